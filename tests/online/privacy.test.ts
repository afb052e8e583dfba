// Who gets to see a player's address. A page that makes no RTCPeerConnection gathers, sends and contacts none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until, untilPhase, withGame } from "../browser/harness.ts";
import { choose, notice } from "../browser/player.ts";
import { flyToTheEnd, needsIsolation, serveGame, untilTogether, visitor } from "./friends.ts";

/** Counts the page's peer connections, and the offers and candidates that it sends or is sent. */
async function observed(t, server) {
  const page = await visitor(t, server.url, { direct: true });
  let signals = 0;
  page.on("websocket", (socket) => {
    for (const way of ["framesent", "framereceived"])
      socket.on(way, ({ payload }) => {
        if (String(payload).startsWith('{"type":"signal"')) signals++;
      });
  });
  await page.evaluate(() => {
    window.made = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(options) {
        super(options);
        window.made.push(this);
      }
    };
  });
  page.exposure = async () => signals + (await page.evaluate(() => window.made.length));
  return page;
}

const join = (page, code) => withGame(page, (game, room) => game.join(room), code);
const untilDirect = (page, seat) => until(page, ({ online }, at) => online.players[at]?.direct, seat);
const untilPinged = (page) => until(page, ({ online }) => online.players.every(({ ping }) => ping !== null));
const hideSwitch = (page) => page.getByRole("switch", { name: "Hide my address" });

test("one who comes late to a match of two exchanges no address, during it or after it", {
  skip: needsIsolation,
}, async (t) => {
  const server = await serveGame(t);
  const [ann, bo, cy] = [await observed(t, server), await observed(t, server), await observed(t, server)];
  const { code } = await withGame(ann, (game) => game.host({ mode: "classic" }));
  await join(bo, code);
  await untilDirect(ann, 1);
  await withGame(ann, (game) => game.start({ seed: 2 }));
  await untilPhase(bo, "playing");
  await join(cy, code);
  await notice(cy, /Watching/);
  await untilPinged(cy);
  assert.equal(await cy.exposure(), 0);
  await flyToTheEnd([ann, bo], [cy]);
  assert.equal(await cy.exposure(), 0);

  await withGame(ann, (game) => game.start());
  await untilDirect(cy, 0);
  assert.ok((await cy.exposure()) > 0);
});

test("relay-only, or a player's own choice, keeps every address of theirs to the server", {
  skip: needsIsolation,
}, async (t) => {
  const server = await serveGame(t);
  const [ann, bo, cy] = [await observed(t, server), await observed(t, server), await observed(t, server)];
  await withGame(ann, (game) => game.setAttribute("relay-only", ""));
  const { code } = await withGame(ann, (game) => game.host({ mode: "classic" }));
  await ann.getByText("Only the server sees your IP address").waitFor();
  assert.equal(await hideSwitch(ann).count(), 0);
  await choose(bo, "Play online");
  await hideSwitch(bo).click();
  await bo.getByLabel("Room code").fill(code);
  await join(cy, code);
  for (const page of [ann, bo, cy]) {
    await untilTogether(page, 3);
    await untilPinged(page);
  }
  assert.deepEqual([await ann.exposure(), await bo.exposure(), await cy.exposure()], [0, 0, 0]);

  await hideSwitch(bo).click();
  await until(bo, ({ online }) => online.players.some(({ direct }) => direct));
  await hideSwitch(bo).click();
  await bo.getByText("Those who were here may have seen it").waitFor();
  for (const page of [bo, cy])
    await page.waitForFunction(() => window.made.every(({ signalingState }) => signalingState === "closed"));

  await choose(ann, "Start");
  await until(ann, ({ phase, tick }) => phase === "playing" && tick > 60);
  assert.equal(await ann.exposure(), 0);

  await withGame(bo, (game) => game.leave());
  await bo.reload();
  await choose(bo, "Play online");
  assert.equal(await hideSwitch(bo).getAttribute("aria-checked"), "true");
});
