// A match is not lost to a reload, another page, a killed tab or a server that has gone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, state, until, untilPhase, withGame } from "../browser/harness.ts";
import { button, choose, notice } from "../browser/player.ts";
import {
  flyToTheEnd,
  forgetFailedSockets,
  hide,
  pair,
  reloadInto,
  scoresOf,
  serveGame,
  shownAs,
  standAside,
  stepIn,
} from "./friends.ts";

const untilFlyingPast = (page, tick) =>
  until(page, (now, least) => now?.phase === "playing" && now.tick > least + 150, tick);

test("one match", async (t) => {
  const { server, ann, bo } = await pair(t);
  await withGame(ann, (game) => game.start({ mode: "classic", seed: 2 }));
  await until(bo, (now) => now.phase === "playing" && now.tick > 120);

  await t.test("it goes on after both reload, even from a server that has restarted", async () => {
    const { tick } = await state(ann);
    server.close();
    await serveGame(t, { port: Number(new URL(server.url).port) });
    await Promise.all([ann.reload(), bo.reload()]);
    for (const page of [ann, bo]) await untilFlyingPast(page, tick);
    await standAside(bo);
  });

  await t.test("the title offers to rejoin after another page and Back", async () => {
    await ann.goto("about:blank");
    await shownAs(bo, "Ann", "Reconnecting");
    // Until Bo has gone on without her, she could return without ever having been out.
    await until(bo, (now, tick) => now.tick > tick + 150, (await state(bo)).tick);
    await ann.goBack();
    await Promise.all([notice(bo, /Ann is back/), choose(ann, /^Rejoin/)]);
  });

  await t.test("it goes on after the last player reloads", async () => {
    await choose(bo, "Quit to the lobby");
    await shownAs(ann, "Bo", "Gone");
    await untilFlyingPast(ann, (await state(ann)).tick);
    await reloadInto(ann, 0);
    await untilFlyingPast(ann, (await state(ann)).tick);
    await standAside(ann);
    await Promise.all([notice(ann, /Bo is back/), choose(bo, "Rejoin the match")]);
    await stepIn(ann);
  });

  await t.test("it has one result, which a reload does not enter twice", async () => {
    const { score } = await flyToTheEnd([ann, bo]);
    await bo.reload();
    await bo.getByLabel("The room's link").waitFor();
    for (const page of [ann, bo]) {
      assert.deepEqual(
        (await scoresOf(page)).map((entry) => entry.score),
        [score],
      );
      forgetFailedSockets(page);
    }
  });
});

test("one who is away at the end is told the result, though the next match has begun", async (t) => {
  const { ann, bo } = await pair(t);
  await withGame(ann, (game) => game.start({ mode: "duel", seed: 2 }));
  await until(bo, (now) => now.phase === "playing" && now.tick > 30);
  await hide(bo, true);
  await untilPhase(ann, "over");
  await Promise.all([notice(bo, /ended while you were away. Ann won/), choose(ann, "Play again")]);
  assert.equal((await scoresOf(bo))[0].ticks, (await scoresOf(ann))[0].ticks);
});

test("a new tab takes the seat of one that was closed, and with no server goes on alone", async (t) => {
  const { ann, bo } = await pair(t);
  await withGame(ann, (game) => game.start({ mode: "classic", seed: 2 }));
  await standAside(ann);
  const { tick } = await until(bo, (now) => now.phase === "playing" && now.tick > 200);

  const tab = await load(await bo.context().newPage(), bo.proxy.url);
  assert.equal(await button(tab, /^Rejoin/).count(), 0, "the seat is in use");
  await bo.goto("about:blank");
  await load(tab, bo.proxy.url);
  await Promise.all([notice(ann, /Bo is back/), choose(tab, /^Rejoin/)]);
  assert.equal((await state(tab)).online.seat, 1);

  await tab.addInitScript(() => Reflect.deleteProperty(window, "WebSocket"));
  await tab.reload();
  await choose(tab, "Go on alone, unranked");
  await untilFlyingPast(tab, tick);
  await tab.keyboard.press("Escape");
  await choose(tab, "Quit to the title");
  await button(tab, /^Play /)
    .first()
    .waitFor();
  assert.equal(await button(tab, /^Rejoin/).count(), 0);
  forgetFailedSockets(ann);
});
