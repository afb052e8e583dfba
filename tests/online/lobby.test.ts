// Getting into a room and out of it, by the screens and by the element's methods.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { roomSize } from "../../web/src/online/protocol.ts";
import { frames, load, newPage, state, server as staticSite, until, withGame } from "../browser/harness.ts";
import { button, calm, choose, cursor, notice, pressKeys, repeat } from "../browser/player.ts";
import { codeOf, enter } from "../server/guest.ts";
import { forgetFailedSockets, serveGame, untilTogether, visitor } from "./friends.ts";

const failure = (page, method, argument) =>
  withGame(
    page,
    async (game, [name, value]) => {
      try {
        await game[name](value);
      } catch (error) {
        return `${error.code ?? error.name}: ${error.message}`;
      }
    },
    [method, argument],
  );

test("without a server there is no button, no socket and no online code, whatever the address says", async (t) => {
  const page = await newPage(t, calm);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await load(page, `/?quality=low&server=${staticSite.url}#room=${codeOf(1)}`);
  await frames(page, 5);
  assert.equal(await button(page, "Play online").count(), 0);
  assert.deepEqual(
    asked.filter((url) => /online|rooms/.test(url)),
    [],
  );
  assert.equal((await state(page)).online, null);
  assert.match(await failure(page, "host"), /^online: .*needs a server/);

  await withGame(page, (game) => game.setAttribute("server", "./"));
  await choose(page, "Play online", "Make a room");
  await notice(page, /server cannot be reached/);
  forgetFailedSockets(page);
});

test("a room by keys and by touch: each failure is named, names stay text, and the host removes", async (t) => {
  let now = 0;
  const server = await serveGame(t, {
    clock: () => performance.now() / 1000 + now,
    limits: { silentSeconds: 1e6 },
  });
  await enter(server, codeOf(1), "host", "Old build");
  (await enter(server, codeOf(2), "host", "Gone")).say({ type: "leave" });

  const ann = await visitor(t, server.url);
  let thisBuild = "";
  ann.on("websocket", (socket) =>
    socket.once("framesent", ({ payload }) => {
      thisBuild = JSON.parse(payload).build;
    }),
  );
  await withGame(ann, (game) => {
    window.heard = [];
    game.addEventListener("shardwake:room", ({ detail }) =>
      window.heard.push(detail.online?.players.length ?? 0),
    );
  });
  now += 86_401;
  server.rooms.sweep();
  await repeat(
    () => pressKeys(ann, "ArrowDown"),
    async () => (await cursor(ann)) === "Play online",
  );
  await pressKeys(ann, "Enter");
  await button(ann, "Make a room").waitFor();
  for (const [number, words] of [
    [1, /another version/],
    [2, /has expired/],
    [3, /no room with that code/],
  ]) {
    await ann.getByLabel("Room code").fill("");
    await ann.keyboard.type(codeOf(number));
    await notice(ann, words);
  }
  await pressKeys(ann, "Escape", "Enter");
  const { code } = (await until(ann, (current) => current.online)).online;
  assert.equal(await cursor(ann), "Copy link");

  const bo = await visitor(t, server.url, {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 360, height: 640 },
  });
  await button(bo, "Play online").tap();
  await bo.getByLabel("Room code").fill(code.replace(/\d{4}\B/g, "$& – "));
  await bo.getByLabel("Your name").fill("<img src=x>");
  await ann.getByRole("listitem").getByText("<img src=x>").waitFor();
  const { online } = await until(bo, (current) => current.online.players[0].ping !== null);
  assert.deepEqual([online.seat, online.players.map(({ name }) => name)], [1, ["P1", "<img src=x>"]]);
  assert.match(await failure(bo, "start"), /^online: Only the room's host/);
  assert.match(await failure(ann, "start", { mode: "storm" }), /^RangeError: mode must be/);
  assert.match(await failure(ann, "join", "123"), /twelve digits/);

  await ann.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await ann.evaluate(() => window.axe.run("shardwake-game"));
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );

  await withGame(bo, (game) => game.leave());

  const strangers = [];
  while (strangers.length < roomSize - 1)
    strangers.push(await enter(server, code, "join", String(strangers.length), { build: thisBuild }));
  assert.match(await failure(bo, "join", code), /room is full/);
  for (const stranger of strangers) stranger.say({ type: "leave" });
  await untilTogether(ann, 1);
  assert.equal(await failure(bo, "join", code), undefined);

  await choose(ann, "Remove <img src=x>", "Remove");
  await notice(bo, /host has removed you/);
  assert.match(await failure(bo, "join", code), /host has removed you/);
  await untilTogether(ann, 1);
  await withGame(ann, (game) => game.leave());
  await button(ann, "Play online").waitFor();
  assert.deepEqual([...new Set(await ann.evaluate(() => window.heard))].sort(), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
});

/** As a browser's translator does: it rewrites each text that it may, and again whenever the page puts a new one. */
function translate(game) {
  const root = game.shadowRoot;
  window.translated = [];
  function run() {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (!data.trim() || data.startsWith("«") || !parentElement?.translate || parentElement.matches("style"))
        continue;
      texts.currentNode.data = `«${data}»`;
      window.translated.push(data);
    }
  }
  new MutationObserver(run).observe(root, { subtree: true, childList: true, characterData: true });
  run();
}

test("a code is typed in Arabic digits, and a translator keeps its work and changes no name", async (t) => {
  const server = await serveGame(t);
  const [ann, bo] = [await visitor(t, server.url), await visitor(t, server.url)];
  const { code } = await withGame(ann, (game) => game.host());
  await ann.getByLabel("Your name").fill("Rose");
  await choose(bo, "Play online");
  await button(bo, "Make a room").waitFor();
  const keyboard = await bo.context().newCDPSession(bo);
  for (const digit of code) {
    const key = "٠١٢٣٤٥٦٧٨٩"[digit];
    for (const type of ["keyDown", "keyUp"])
      await keyboard.send("Input.dispatchKeyEvent", { type, key, text: key, code: `Digit${digit}` });
  }
  await bo.getByLabel("Your name").fill("Hope");
  await ann.getByRole("listitem").getByText("Hope", { exact: true }).waitFor();
  await bo.getByText("Waiting for Rose to start.").waitFor();
  for (const page of [ann, bo]) await page.getByText("relayed").waitFor();

  const translated = (page) => page.evaluate(() => window.translated.splice(0));
  await withGame(bo, translate);
  const first = await translated(bo);
  assert.ok(first.includes("Waiting for ") && first.includes("relayed"), first.join("|"));
  await frames(bo, 20);
  assert.deepEqual(await translated(bo), []);

  await withGame(ann, translate);
  await ann.getByRole("button", { name: /Remove.*Hope/ }).click();
  await ann.getByText(/Hope.*will be out of the room/).waitFor();
  for (const text of [...first, ...(await translated(ann))])
    assert.doesNotMatch(text, /Rose|Hope|\d{4} \d{4}/);
});

test("a gamepad spells a code on a keypad", async (t) => {
  const server = await serveGame(t);
  const page = await visitor(t, server.url, { everyFrame: true });
  await choose(page, "Play online");
  await button(page, "Make a room").waitFor();
  const tap = (...indices) =>
    page.evaluate(async (all) => {
      const pad = { id: "Pad", index: 0, mapping: "standard", connected: true, axes: [0, 0, 0, 0] };
      for (const held of all.flatMap((index) => [-1, index, -1])) {
        const buttons = Array.from({ length: 17 }, (_, at) => ({
          pressed: at === held,
          value: +(at === held),
        }));
        navigator.getGamepads = () => [{ ...pad, buttons, timestamp: performance.now() }];
        await new Promise(requestAnimationFrame);
      }
    }, indices);
  const [accept, down] = [0, 13];
  await repeat(
    () => tap(down),
    async () => /^\d$/.test(await cursor(page)),
  );
  await tap(...Array(12).fill(accept));
  await notice(page, /no room with that code/);
});
