// A whole match through the server, flown by keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { state, ticks, until, untilPhase, withGame } from "../browser/harness.ts";
import { choose, notice } from "../browser/player.ts";
import { flyToTheEnd, hide, reloadInto, seeTurn, serveGame, standAside, stepIn, visitor } from "./friends.ts";

test("Classic: a hidden tab, the host's reload, a watcher, and one result for all", async (t) => {
  const server = await serveGame(t);
  const ann = await visitor(t, server.url);
  await withGame(ann, (game) => game.setAttribute("seed", "2"));
  await choose(ann, "Play online", "Make a room", "Classic");
  await ann.getByLabel("Your name").fill("Ann");
  const link = await ann.getByLabel("The room's link").inputValue();
  const bo = await visitor(t, link);
  await bo.getByText("Waiting for Ann to start.").waitFor();
  await ann.getByText(/\d+ ms relayed/).waitFor();

  await choose(ann, "Start");
  assert.equal((await untilPhase(bo, "playing")).online.seat, 1);
  await seeTurn(bo, 1, [bo, ann]);

  await standAside(ann);
  await hide(bo, true);
  await notice(ann, /P2 has dropped out/);
  await ticks(ann, 150); // Further than anyone may guess.
  await hide(bo, false);
  await notice(ann, /P2 is back/);

  await Promise.all([notice(bo, /Ann is back/), reloadInto(ann, 0).then(() => standAside(ann))]);
  const cy = await visitor(t, link);
  await notice(cy, /Watching/);
  assert.equal((await state(cy)).online.seat, null);

  await stepIn(ann);
  await stepIn(bo);
  await flyToTheEnd([ann, bo], [cy]);
  await cy.getByText("Not ranked").waitFor();
  for (const page of [ann, bo]) assert.equal(await page.getByText("Not ranked").count(), 0);
  const keys = await bo.evaluate(() => Object.keys(localStorage));
  assert.ok(!keys.some((key) => key.includes("#run")), "nothing is left to continue");

  await choose(bo, "Play again");
  await bo.getByText("Waiting for Ann to start.").waitFor();
  await choose(ann, "Play again");
  await until(cy, (now) => now.phase === "playing" && now.online.seat === 2 && now.ships.length === 3);
});
