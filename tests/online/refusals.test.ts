// Each refusal as a player meets it: they do what it says, and get in.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { compressSite } from "../../scripts/compress.ts";
import { readFlags } from "../../web/server/flags.ts";
import { listen, startServer } from "../../web/server/server.ts";
import { Site } from "../../web/server/site.ts";
import { refusalCode } from "../../web/src/online/protocol.ts";
import {
  load,
  newPage,
  servePage,
  state,
  server as staticSite,
  until,
  untilPhase,
  withGame,
} from "../browser/harness.ts";
import { button, calm, choose, cursor, notice, pressKeys } from "../browser/player.ts";
import { codeOf, enter } from "../server/guest.ts";
import {
  forgetFailedSockets,
  needsIsolation,
  seeTurn,
  serveGame,
  untilTogether,
  visitor,
} from "./friends.ts";

const portOf = (server) => Number(new URL(server.url).port);
const linkTo = (server, code) => `${server.url}/#room=${code}`;
const inRoom = async (page, code) =>
  assert.equal((await until(page, (now) => now?.online)).online.code, code);
const reloadBy = (page, name) => Promise.all([page.waitForEvent("load"), choose(page, name)]);

async function typeCode(page, code) {
  await choose(page, "Play online");
  await page.getByLabel("Room code").fill(code);
}

async function untilGone(server, connections = 0) {
  while (server.rooms.size.connections > connections) await new Promise((resolve) => setTimeout(resolve, 5));
}

/** Resolves to the build that a page names when it next greets a server. */
const buildOf = async (page) =>
  new Promise((resolve) =>
    page.once("websocket", (socket) =>
      socket.once("framesent", ({ payload }) => resolve(JSON.parse(payload).build)),
    ),
  );

test("an invitation outlasts the room's emptying and the server's restart, and then expires", async (t) => {
  let ahead = 0;
  const options = { clock: () => performance.now() / 1000 + ahead, limits: { silentSeconds: 1e6 } };
  let server = await serveGame(t, options);
  async function leaveFor(seconds, ...pages) {
    for (const page of pages) await choose(page, "Leave the room");
    await untilGone(server);
    ahead += seconds;
    server.rooms.sweep();
  }
  async function restart() {
    server.close();
    server = await serveGame(t, { ...options, port: portOf(server) });
  }
  const ann = await visitor(t, server.url);
  const { code, link } = await withGame(ann, (game) => game.host({ mode: "duel" }));
  await leaveFor(23 * 3600, ann);

  const bo = await visitor(t, link);
  await notice(bo, /Nobody else is here yet/);
  assert.equal(await button(bo, "Duel").getAttribute("aria-pressed"), "true");
  await leaveFor(3600, bo);

  await restart();
  await withGame(bo, (game, address) => game.join(address), link);
  await typeCode(ann, code);
  await untilTogether(bo, 2);
  await leaveFor(3600, ann, bo);

  await restart();
  await typeCode(ann, code);
  await notice(ann, /no room with that code/);
  await choose(ann, "Open the room");
  await inRoom(ann, code);

  await leaveFor(25 * 3600, ann);
  await typeCode(bo, link);
  await notice(bo, /invitation has expired/);
  await choose(bo, "Make a room");
  await notice(bo, /Send the link/);
});

test("a server that is away, full or wary says so, and lets the player in once that has passed", async (t) => {
  let ahead = 0;
  const limits = { rooms: 1, connectionsPerAddress: 9, attemptsPerAddressPerMinute: 40, silentSeconds: 1e6 };
  const options = { clock: () => ahead, limits };
  const gone = await serveGame(t);
  const page = await visitor(t, gone.url);
  const code = codeOf(1);
  const build = buildOf(page);
  await choose(page, "Play online", "Make a room", "Leave the room");
  const hello = { build: await build };
  const knock = async (words) => {
    await page.evaluate(() => (location.hash = ""));
    await page.evaluate((room) => (location.hash = `room=${room}`), code);
    await notice(page, words);
  };
  const getIn = async (press) => {
    await press?.();
    await inRoom(page, code);
    await withGame(page, (game) => game.leave());
  };
  const tryAgain = () => choose(page, "Try again");

  gone.close();
  await knock(/cannot be reached/);
  forgetFailedSockets(page);
  const server = await serveGame(t, { ...options, port: portOf(gone) });
  await getIn(() => page.reload());
  await untilGone(server);

  const other = await enter(server, codeOf(2), "host", "Other");
  await knock(/server is full/);
  other.say({ type: "leave" });
  await untilGone(server);
  await getIn(tryAgain);
  await untilGone(server);

  const members = [];
  while (members.length < 8) members.push(await enter(server, code, "join", `${members.length}`, hello));
  await knock(/room is full.*Wait here/);
  members.pop().say({ type: "leave" });
  await getIn();
  await untilGone(server, 7);

  const idlers = [0, 1].map(() => new WebSocket(`${server.url}/rooms/${code}`));
  await Promise.all(
    idlers.map((socket) => new Promise((resolve) => socket.addEventListener("open", resolve))),
  );
  await knock(/Too many players on your network/);
  for (const socket of idlers) socket.close();
  await untilGone(server, 7);
  await getIn(tryAgain);

  while ((await (await enter(server, codeOf(3), "join", "Guess")).closed) !== "attempts");
  await knock(/too often. Try again in a minute/);
  ahead += 60;
  await tryAgain();
  await inRoom(page, code);

  const token = await page.evaluate(
    () =>
      Object.values(sessionStorage)
        .join()
        .match(/\b[\da-f]{32}\b/)[0],
  );
  const twin = await enter(server, code, "join", "Twin", { ...hello, token });
  await notice(page, /in another tab/);
  assert.equal(await cursor(page), "Play in this tab");
  await pressKeys(page, "Enter");
  assert.equal(await twin.closed, "replaced");
  await inRoom(page, code);
});

test("a page and a server that do not understand each other meet once one of them is new", async (t) => {
  const server = await serveGame(t);
  const page = await newPage(t, calm);
  let reason: string | undefined;
  await page.routeWebSocket(/rooms/, (socket) => {
    if (reason) socket.onMessage(() => socket.close({ code: refusalCode, reason }));
    else socket.connectToServer();
  });
  await load(page, `${server.url}/?quality=low`);
  const { code } = await withGame(page, (game) => game.host());
  for (const [cause, words, remedy] of [
    ["protocol", /page is too old/, "Load new version"],
    ["malformed", /did not understand/, "Load new version"],
    ["of a later server", /page is too old/, "Load new version"],
    ["old-server", /server is older/, "Try again"],
  ]) {
    await withGame(page, (game) => game.leave());
    reason = cause;
    await typeCode(page, code);
    await notice(page, words);
    reason = undefined;
    await (remedy === "Try again" ? choose : reloadBy)(page, remedy);
    await inRoom(page, code);
  }

  // One who turns back from a refusal is not taken to its room by the next reload.
  await withGame(page, (game) => game.leave());
  reason = "busy";
  await typeCode(page, code);
  await notice(page, /server is full/);
  await choose(page, "Back");
  await page.reload();
  await choose(page, "Play online");
  await button(page, "Make a room").waitFor();
  assert.equal(await button(page, "Try again").count(), 0);

  reason = "taken";
  await choose(page, "Make a room");
  await notice(page, /code is in use/);
  reason = undefined;
  await choose(page, "Try again");
  await notice(page, /Send the link/);
});

test("a page of another site, even a sandboxed frame, names the flag that lets it in", async (t) => {
  let server = await serveGame(t);
  const game = servePage(
    "/embed.html",
    `<script type="module" src="shardwake.js"></script><shardwake-game quality="low" relay-only server="${server.url}" style="height: 250px"></shardwake-game>`,
  );
  const portal = servePage(
    "/portal.html",
    `<iframe sandbox="allow-scripts" src="${game}" width="460" height="270"></iframe>`,
  );
  for (const [path, origin] of [
    [game, staticSite.url],
    [portal, "null"],
  ]) {
    const page = await newPage(t, calm);
    await page.goto(path);
    const frame = page.frames().at(-1);
    await choose(frame, "Play online", "Make a room");
    const advice = await frame.getByText(/does not accept players/).textContent();
    assert.ok(advice.endsWith(`--origin ${origin}`), advice);
    server.close();
    server = await serveGame(t, { ...readFlags(advice.split(" ").slice(-2), {}), port: portOf(server) });
    await choose(frame, "Try again");
    await notice(frame, /Send the link/);
    await choose(frame, "Leave the room");
  }
});

test("a secure page says that it cannot use a plain server", { skip: needsIsolation }, async (t) => {
  const page = await newPage(t, calm);
  // The namespace's own address, since a browser takes loopback for secure.
  await page.route("https://192.0.2.1/**", (route) =>
    route.fulfill({ path: `dist${new URL(route.request().url()).pathname}` }),
  );
  await load(page, "https://192.0.2.1/index.html?quality=low");
  await withGame(page, (game) => game.setAttribute("server", "http://192.0.2.1/"));
  await choose(page, "Play online", "Make a room");
  await notice(page, /must give the server an https address/);
  page.errors = page.errors.filter((error) => !/Mixed Content/.test(error));
});

test("a page that is pinned to the first rules plays online by the latest", async (t) => {
  const server = await serveGame(t);
  const [ann, bo] = [await visitor(t, server.url), await visitor(t, server.url)];
  await withGame(ann, (game) => game.setAttribute("rules", "1"));
  const { code } = await withGame(ann, (game) => game.host({ mode: "duel" }));
  const latest = (await state(bo)).rules;
  await withGame(bo, (game, room) => game.join(room), code);
  await untilTogether(ann, 2);
  await assert.rejects(
    withGame(ann, (game) => game.start({ rules: 1 })),
    /rules must be \d online/,
  );
  await choose(ann, "Start");
  for (const page of [ann, bo]) assert.equal((await untilPhase(page, "playing")).rules, latest);
});

test("a match gets its room back from a page of the next build that was first at the restarted server", async (t) => {
  const server = await serveGame(t);
  const [ann, bo] = [await visitor(t, server.url), await visitor(t, server.url)];
  const { code } = await withGame(ann, (game) => game.host({ mode: "duel" }));
  await withGame(bo, (game, room) => game.join(room), code);
  await untilTogether(ann, 2);
  await choose(ann, "Start");
  for (const page of [ann, bo]) await untilPhase(page, "playing");

  const next = await serveGame(t);
  const early = await enter(next, code, "join", "Cy", { invited: true, build: "next" });
  server.close();
  const sameAddress = createServer().on("upgrade", (...request) => next.rooms.upgrade(...request));
  t.after(() => sameAddress.close());
  await listen(sameAddress, portOf(server), "127.0.0.1");
  assert.equal(await early.closed, "build");
  await untilTogether(ann, 2);
  await seeTurn(bo, 1, [bo, ann]);
  for (const page of [ann, bo]) forgetFailedSockets(page);
});

/** Turns a copy of the site into the next build: its online code has another name, and names another engine. */
async function deploy(folder, build) {
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
  const digest = (text) => hash("sha256", text, "base64");
  const scripts = readdirSync(folder).filter((file) => /^shardwake.*\.js$/.test(file));
  const [name] = /(?<=shardwake-build-)\w+/.exec(read("index.html"));
  const renamed = (text) =>
    text.replace(/(?<=shardwake-[a-z-]+)[A-Z\d]{8}(?=\.js)/g, (id) => [...id].reverse().join(""));
  let worker = renamed(read("service-worker.js")).replaceAll(name, "next");
  for (const file of scripts) {
    const [before, after] = [read(file), renamed(read(file)).replace(build, "next")];
    for (const suffix of ["", ".br", ".gz"]) rmSync(`${folder}/${file}${suffix}`);
    writeFileSync(`${folder}/${renamed(file)}`, after);
    worker = worker.replace(digest(before), digest(after));
  }
  writeFileSync(`${folder}/index.html`, renamed(read("index.html")).replace(name, "next"));
  writeFileSync(`${folder}/service-worker.js`, worker);
  await compressSite(folder);
}

test("after a deployment a room moves on to the new build, with its host and its plan", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/shardwake-deployed-`);
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist", folder, { recursive: true });
  const site = new Site(folder);
  const server = await startServer((request, response) => void site.serve(request, response));
  t.after(server.close);
  async function returningPlayer() {
    const page = await visitor(t, server.url, { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  }
  const [ann, bo] = [await returningPlayer(), await returningPlayer()];
  const build = buildOf(ann);
  const { code } = await withGame(ann, (game) => game.host({ mode: "duel" }));
  await typeCode(bo, code);
  await untilTogether(ann, 2);

  await deploy(folder, await build);
  const cy = await visitor(t, linkTo(server, code));
  await notice(cy, /another version/);
  await notice(ann, /Someone with another version is waiting/);
  await reloadBy(ann, "Load new version");
  await notice(bo, /moving to a new version/);
  await reloadBy(bo, "Load new version");

  for (const page of [ann, bo, cy])
    await until(page, (now) => now?.online?.players.filter(({ connected }) => connected).length === 3);
  assert.equal(await button(ann, "Duel").getAttribute("aria-pressed"), "true");
  assert.equal(await button(ann, "Load new version").count(), 0);
  await choose(ann, "Start");
  assert.equal((await untilPhase(cy, "playing")).online.seat, 2);
});
