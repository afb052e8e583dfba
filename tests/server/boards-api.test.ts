// What the boards refuse, and how they speak HTTP. None of it depends on the database.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { sqliteFiles } from "./databases.ts";
import { openServer } from "./guest.ts";
import { clientOf, keyOf, openBoards, temporaryFolder } from "./poster.ts";
import {
  edited,
  flags,
  fly,
  golden,
  released,
  seal,
  shortBoard,
  shortRuns,
  unmarked,
  withFlags,
} from "./replays.ts";

const files = sqliteFiles();
after(files.stop);
const open = async (t, options) => openBoards(t, await files.create(), options);

test("without a database it says so, to any site", async (t) => {
  const server = clientOf((await openServer(t)).url);
  const { status, boards, headers } = await server.get("/api");
  assert.deepEqual([status, boards, headers.get("Access-Control-Allow-Origin")], [200, false, "*"]);
  for (const answer of [await server.get("/api/boards"), await server.post("Ann", released("classic"))])
    assert.deepEqual([answer.status, answer.error], [404, "no-boards"]);
});

test("each run that no board takes is refused by its cause", async (t) => {
  const server = await open(t);
  const classic = released("classic");
  const falseHash = Buffer.from(classic);
  falseHash[35] ^= 1;
  const cases = [
    [Buffer.alloc(0), "replay", /empty/],
    [Buffer.from("<html>Not a replay at all</html>"), "replay", /not a/],
    [classic.subarray(0, 100), "replay", /cut short/],
    [seal(falseHash), "replay", /reproduce/],
    [edited(classic, (file) => file.writeUInt16LE(99, 18)), "replay", /99/],
    [withFlags(classic, flags.bot), "bot"],
    [withFlags(classic, flags.practice), "practice"],
    [released("duel-2"), "no-board"],
    [fly("run --mode storm --seed 1 --rocks 10 --seconds 5").replay, "no-board"],
    [fly("run --mode classic --seed 1 --ticks 600").replay, "unfinished"],
    [fly("run --level needle --pilot idle --seconds 2").replay, "unfinished", /not cleared/],
    [Buffer.alloc((1 << 20) + 1), "too-large"],
    [new Blob([Buffer.alloc(2 << 20)]).stream(), "too-large"],
  ];
  for (const [replay, reason, words = /./] of cases) {
    const { error, message, headers } = await server.post("Ann", replay);
    assert.equal(error, reason, message);
    assert.match(message, words);
    assert.deepEqual([headers.get("Retry-After"), headers.get("Access-Control-Allow-Origin")], [null, "*"]);
  }
  assert.deepEqual((await server.get("/api/boards")).boards, []);
});

test("a Daily ranks on its day, and for its length and a quarter of an hour after", async (t) => {
  const server = await open(t, { time: "2026-12-11T23:59:59Z" });
  const [daily, shot] = [released("daily-2"), fly("solve 20261212").replay]; // The first lasts 2:26.
  assert.equal((await server.post("Ann", daily)).error, "closed");
  server.setTime("2026-12-13T00:17:27Z");
  for (const replay of [daily, shot]) assert.equal((await server.post("Ann", replay)).error, "closed");
  server.setTime("2026-12-13T00:17:26Z");
  const { id } = await server.taken("Ann", daily);
  server.setTime("2026-12-20T00:00Z");
  assert.equal((await server.taken("Ann", daily)).id, id, "a lost answer can still be had");
});

test("a cleared custom level gets a link and no rank, even if it calls itself the day's", async (t) => {
  const server = await open(t);
  const file = `${temporaryFolder(t)}/mine.json`;
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync("assets/levels/01-strike.json")), title: "Mine" }),
  );
  const { replay } = fly(`solve ${file}`);
  const { id, ranks } = await server.taken("Ann", replay);
  assert.deepEqual([ranks, (await server.get(`/api/runs/${id}`)).bytes], [[], replay]);
  const dated = withFlags(fly(`run --level ${file} --seed 20261212`).replay, flags.daily);
  assert.deepEqual((await server.taken("Ann", dated)).ranks, []);
});

test("a wrong key, name, board or page is refused", async (t) => {
  const server = await open(t);
  const replay = unmarked(golden("v3-trick-needle"));
  for (const Authorization of ["", "Bearer short", `Basic ${keyOf("A")}`, `Bearer ${"k".repeat(129)}`]) {
    const { status, error } = await server.post("Ann", replay, { headers: { Authorization } });
    assert.deepEqual([status, error], [401, "key"]);
  }
  assert.equal((await server.post("Ann", replay, { name: "x".repeat(41) })).error, "name");
  await server.taken("Ann", replay, { name: `\u202e${"x".repeat(38)}\0\r\ny` });
  assert.deepEqual(await server.names("level-needle-r3"), [`${"x".repeat(38)} y`]);

  const empty = [
    "classic-r1",
    "voyage-d0-r3-endless-p4-s3600-assisted",
    "daily-20280229-r3",
    "shot-20270101-r3",
  ];
  for (const id of empty) assert.deepEqual((await server.get(`/api/boards/${id}`)).entries, [], id);
  const unknown =
    "duel-r3 classic-r9 classic-r03 classic-r3-p1 dodge-r3-p2 storm-r3-endless voyage-d7-r3 voyage-d2-r1 " +
    "daily-20270229-r3 level-nowhere-r3 level-needle-r2 level-20270101-r3 classic-r3-s3601 weekend %00 %ff a/b";
  for (const id of unknown.split(" "))
    assert.equal((await server.get(`/api/boards/${id}`)).error, "not-found", id);
  for (const path of ["/api/runs/%00", "/api/runs/0123456789", "/api/runs", "/api/other"])
    assert.equal((await server.get(path)).error, "not-found", path);
  for (const query of ["limit=0", "limit=x", "after=%00"])
    for (const path of ["/api/boards", "/api/boards/classic-r3"])
      assert.equal((await server.get(`${path}?${query}`)).error, "request", query);
});

test("any site may read, and only the server's own and those it names may write", async (t) => {
  const server = await open(t, { origins: ["https://friend.example"] });
  const from = (Origin) => ({ who: "Ann", headers: { Origin } });
  const [first, second] = shortRuns(2);
  const { headers: allowed } = await server.ask("OPTIONS", "/api/runs", from("https://other.example"));
  assert.match(allowed.get("Access-Control-Allow-Headers"), /Authorization/);
  assert.match(allowed.get("Access-Control-Allow-Methods"), /DELETE/);

  assert.equal((await server.post("Ann", first.replay, from("https://other.example"))).error, "origin");
  await server.taken("Ann", first.replay, from(server.url));
  const { id } = await server.taken("Ann", second.replay, from("https://friend.example"));
  assert.equal((await server.ask("DELETE", `/api/runs/${id}`, from("null"))).error, "origin");
  const { status, headers } = await server.ask("GET", `/api/runs/${id}`, from("https://other.example"));
  assert.deepEqual(
    [status, headers.get("Access-Control-Expose-Headers")],
    [200, "Retry-After, Shardwake-Name"],
  );
});

test("a short link is the game, with a preview in which a name is only text", async (t) => {
  const site = temporaryFolder(t);
  const index = readFileSync("web/index.html", "utf8")
    .replace("standalone", 'standalone server="https://elsewhere.example/"')
    .replace(
      "<!-- site links -->",
      '<meta property="og:title" content="Shardwake" /><meta property="og:image" content="preview.jpg" />',
    );
  writeFileSync(`${site}/index.html`, index);
  const server = await open(t, { site });
  const { id } = await server.taken("Ann", released("classic"), { name: `"><b>$&</title><shardwake-game>` });

  const headers = { Host: "play.example", "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/game/" };
  const page = await text((await once(get(`${server.url}/r/${id}?from=chat`, { headers }), "response"))[0]);
  const title =
    "&#34;&#62;&#60;b&#62;$&#38;&#60;/title&#62;&#60;shardwake-game&#62; scored 1,160 in Shardwake";
  const all = (pattern) => [...page.matchAll(pattern)].map((found) => found[1]);
  assert.match(page, /<head><base href="\.\.\/">/);
  assert.deepEqual(all(/<title>(.*?)<\/title>/g), [title]);
  assert.deepEqual(all(/(?:og|twitter):title" content="(.*?)"/g), [title, title]);
  assert.deepEqual(all(/og:image" content="(.*?)"/g), ["https://play.example/game/preview.jpg"]);
  assert.deepEqual(all(/<shardwake-game (.*?)>/g), ['server="./" link-base="./" standalone lang=""']);

  const { status, bytes } = await server.get("/r/0123456789");
  assert.equal(status, 404);
  assert.match(
    String(bytes),
    /<base href.*<title>Shardwake<.*og:title" content="Shardwake".*link-base="\.\/"/s,
  );
});

test("its log and metrics count what happens, and hold no name, key, address or run", async (t) => {
  const server = await open(t);
  const request = [shortRuns(1)[0].replay, { headers: { "X-Forwarded-For": "192.0.2.77" } }];
  const { id } = await server.taken("Annabel", ...request);
  await server.post("Boris", ...request);
  await server.get(`/api/boards/${shortBoard}`, "Annabel");
  await server.ask("DELETE", `/api/runs/${id}`, { who: "Annabel" });
  assert.deepEqual(
    server.log.map(({ msg, reason }) => reason ?? msg),
    ["run posted", "duplicate", "run deleted"],
  );
  const metrics = await server.metrics();
  for (const line of [
    'posts_total{outcome="taken"} 1',
    'posts_total{outcome="duplicate"} 1',
    "queued_posts 0",
  ])
    assert.ok(metrics.includes(`\nshardwake_${line}\n`), line);
  for (const secret of ["Annabel", "Boris", keyOf("Annabel"), "192.0.2.77", id])
    assert.ok(!(JSON.stringify(server.log) + metrics).includes(secret), secret);
});
