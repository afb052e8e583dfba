// What a post can cost the server is bounded: in work, in waiting, in rate and in memory.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { getPriority } from "node:os";
import { after, test } from "node:test";
import { Worker } from "node:worker_threads";
import { costOf, defaultBoardLimits } from "../../web/server/boards/limits.ts";
import { Referees } from "../../web/server/boards/referees.ts";
import { openRemoteBoards } from "../../web/server/boards/remote.ts";
import { sqliteFiles } from "./databases.ts";
import { keyOf, openBoards, runBoards } from "./poster.ts";
import { flags, golden, released, seal, shortBoard, shortRuns, withFlags } from "./replays.ts";

const files = sqliteFiles();
after(files.stop);
const open = async (t, limits) => openBoards(t, await files.create(), { limits });
const from = (number) => ({ headers: { "X-Forwarded-For": `192.0.2.${number}` } });
const storm100k = readFileSync("tests/server/storm100k.swrp");

/** `instead(worker, send)` gets each replay that is handed to a worker to be played. */
function interceptPlays(t, instead) {
  const { postMessage } = Worker.prototype;
  return t.mock.method(Worker.prototype, "postMessage", function (message) {
    const send = () => postMessage.call(this, message);
    if (message.name === "play") instead(this, send);
    else send();
  }).mock;
}

async function queued(server, count) {
  while (!(await server.metrics()).includes(`queued_posts ${count}\n`)) await server.get("/api");
}

test("what no board takes is refused without being played, even while the workers are busy", async (t) => {
  const server = await open(t);
  const [first, second] = shortRuns(2);
  await server.taken("Ann", first.replay);
  const held = Promise.withResolvers();
  interceptPlays(t, (_worker, send) => held.resolve(send));
  const slow = server.taken("Bo", second.replay);
  const release = await held.promise;
  for (const [replay, reason] of [
    [storm100k, "too-costly"],
    [withFlags(released("storm"), flags.bot), "bot"],
    [released("daily-1"), "closed"],
    [first.replay, "duplicate"],
  ])
    assert.equal((await server.post("Cy", replay)).error, reason);
  release();
  await slow;
});

test("a run that costs more than its header told is stopped", async (t) => {
  const replay = released("dodge");
  const server = await open(t, { cost: costOf(replay.readUInt32LE(31), 1) });
  assert.equal((await server.post("Ann", replay)).error, "too-costly");
  await server.taken("Ann", released("classic"));
});

test("the queue is bounded, in all and for each address", async (t) => {
  const server = await open(t, { queue: 3, queuePerAddress: 2 });
  const runs = shortRuns(4).map(({ replay }) => replay);
  const held = Promise.withResolvers();
  const plays = interceptPlays(t, (_worker, send) => held.resolve(send));
  const posts = [server.taken("A", runs[0], from(1)), server.taken("B", runs[1], from(1))];
  await queued(server, 2);
  const { status, error, headers } = await server.post("C", runs[2], from(1));
  assert.deepEqual([status, error, headers.get("Retry-After")], [503, "busy", "10"]);
  posts.push(server.taken("C", runs[2], from(2)));
  await queued(server, 3);
  assert.equal((await server.post("D", runs[3], from(3))).error, "busy");

  const release = await held.promise;
  plays.restore();
  release();
  await Promise.all(posts);
  await server.taken("D", runs[3], from(1));
  assert.deepEqual(await server.names(shortBoard), ["A", "B", "C", "D"]);
});

function openReferees(t, limits) {
  const referees = new Referees({ ...defaultBoardLimits, workers: 1, niceness: 0, ...limits });
  t.after(() => referees.close());
  return referees;
}

test("addresses take turns", async (t) => {
  const referees = openReferees(t);
  const order = [];
  await Promise.all(
    [..."aaaabc"].map((who) => referees.play(released("classic"), who).then(() => order.push(who))),
  );
  assert.equal(order.join(""), "aabcaa");
});

test("a wait and a play each have a time limit, and the worker is replaced", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const referees = openReferees(t, { cost: Number.POSITIVE_INFINITY });
  const endless = referees.play(storm100k, "a");
  const waiting = referees.play(released("classic"), "b");
  t.mock.timers.tick(defaultBoardLimits.waitSeconds * 1000);
  await assert.rejects(waiting, { reason: "busy" });
  t.mock.timers.tick(defaultBoardLimits.playSeconds * 1000);
  await assert.rejects(endless, { reason: "busy", message: /out of time/ });
  assert.equal((await referees.play(released("classic"), "b")).score, 1160);
});

test("a worker that dies costs one post a retry", async (t) => {
  const server = await open(t);
  const plays = interceptPlays(t, (worker) => worker.terminate());
  assert.equal((await server.post("Ann", released("classic"))).error, "unavailable");
  plays.restore();
  await server.taken("Ann", released("classic"));
});

test("SQLite's thread dying in the middle of a post leaves no part of it", async (t) => {
  const server = await open(t);
  const { postMessage } = Worker.prototype;
  const { mock } = t.mock.method(Worker.prototype, "postMessage", function (message) {
    if (/^insert into "entries"/.test(message.given[0])) this.terminate();
    else postMessage.call(this, message);
  });
  assert.equal((await server.post("Ann", released("classic"))).error, "unavailable");
  mock.restore();
  assert.equal((await server.taken("Bo", released("classic"))).ranks[0].place, 1);
});

test("each key and each address has its rates, which refill", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const limits = { postsPerKeyPerMinute: 2, postsPerAddressPerMinute: 3, bytesPerAddressPerHour: 1000 };
  const server = await open(t, { ...limits, readsPerAddressPerMinute: 1 });
  const tried = async (who, address, bytes = 1) =>
    (await server.post(who, Buffer.alloc(bytes), from(address))).error;
  assert.deepEqual(
    [await tried("Ann", 1), await tried("Ann", 2), await tried("Ann", 3)],
    ["replay", "replay", "rate"],
  );
  assert.deepEqual(
    [await tried("Bo", 1), await tried("Cy", 1), await tried("Di", 1)],
    ["replay", "replay", "rate"],
  );
  assert.deepEqual([await tried("Ed", 4, 600), await tried("Fay", 4, 600)], ["replay", "rate"]);
  assert.deepEqual(
    [(await server.get("/api/boards")).status, (await server.get("/api/boards")).status],
    [200, 429],
  );

  const { headers } = await server.post("Ann", "x", from(5));
  now += Number(headers.get("Retry-After")) * 1000;
  assert.equal(await tried("Ann", 1), "replay");
});

test("uploads under way share a bound, and one that breaks off gives its part back", async (t) => {
  const server = await open(t, { bufferedBytes: 1000 });
  const headers = { Authorization: `Bearer ${keyOf("Slow")}`, "Content-Length": 900, Expect: "100-continue" };
  const slow = request(`${server.url}/api/runs`, { method: "POST", headers }).on("error", () => {});
  await once(slow, "continue");
  assert.equal((await server.post("Ann", released("classic"))).error, "busy");
  slow.destroy();
  while (!server.log.some(({ reason }) => reason === "request")) await server.get("/api");
  await server.taken("Ann", released("classic"));
});

test("replays are played in threads that give way to the rooms", {
  skip: process.platform !== "linux",
}, async (t) => {
  const server = await runBoards(t, await files.create());
  await server.taken("Ann", released("classic"));
  const { pid } = server.child;
  const nicer = readdirSync(`/proc/${pid}/task`).filter(
    (thread) => getPriority(Number(thread)) === Math.min(getPriority() + 10, 19),
  );
  assert.deepEqual([nicer.length >= 2, getPriority(pid)], [true, getPriority()]);
});

test("an upload in chunks is charged for the bytes that it had", async (t) => {
  const server = await open(t, { bytesPerAddressPerHour: 1.5 * defaultBoardLimits.replayBytes });
  for (const { replay } of shortRuns(2)) await server.taken("Ann", new Blob([replay]).stream());
});

test("a worker gives a run the same result whatever it played before", async (t) => {
  const referees = openReferees(t);
  const results = JSON.parse(readFileSync("tests/replays/results.json", "utf8"));
  for (const name of ["v3-trick-prism", "v1-classic", "v3-timed", "v2-dodge", "v3-trick-prism"]) {
    const forged = golden(name);
    forged[35] ^= 1;
    await assert.rejects(referees.play(seal(forged), "a"), { reason: "replay" });
    assert.partialDeepStrictEqual(await referees.play(golden(name), "a"), results[`${name}.swrp`]);
  }
});

test("the boards' own thread is replaced if it dies, and its refusals cross whole", async (t) => {
  const boards = await openRemoteBoards({
    database: await files.create(),
    limits: { niceness: 0, storageBytes: 5000 },
  });
  t.after(boards.close);
  const { id } = await boards.post(released("classic"), "Ann", "player", "address");
  const { mock } = t.mock.method(Worker.prototype, "postMessage", Worker.prototype.terminate);
  await assert.rejects(boards.run(id), /worker ended/);
  mock.restore();
  assert.equal((await boards.run(id)).name, "Ann");
  await assert.rejects(boards.post(released("dodge"), "", "player", "address"), {
    reason: "full",
    status: 507,
    retryAfter: 3600,
  });
});
