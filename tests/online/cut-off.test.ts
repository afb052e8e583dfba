// A player whose network goes silent: what each side is told, and what each may claim.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, state, ticks, until, untilPhase, withGame } from "../browser/harness.ts";
import { button, choose, notice } from "../browser/player.ts";
import { survey, watchLetters } from "../browser/screen.ts";
import { forgetFailedSockets, hide, pair, scoresOf, shownAs, standAside, verified } from "./friends.ts";

test("Duel: the one who is cut off claims nothing, and is told the result though the winner has left", async (t) => {
  const { ann, bo } = await pair(t);
  await withGame(ann, (game) => game.start({ mode: "duel", seed: 2 }));
  await until(bo, (now) => now.phase === "playing" && now.tick > 30);

  bo.proxy.silence();
  await shownAs(ann, "Bo", "Reconnecting");
  await bo.getByRole("heading", { name: "Cut off" }).waitFor();
  await bo.setViewportSize({ width: 360, height: 640 });
  const offer = button(bo, "Go on against bots, unranked");
  assert.ok(await offer.evaluate((it) => it.scrollWidth <= it.clientWidth), "its words fit a phone");
  assert.equal(await bo.getByText("relayed").count(), 0, "no ping is claimed");
  await bo.evaluate(() => {
    for (const end = Date.now() + 3000; Date.now() < end; );
  });
  await frames(bo, 10);
  assert.equal((await state(bo)).phase, "paused", "a stall does not close the menu");
  await ann.getByRole("heading", { name: "You win" }).waitFor();
  await shownAs(ann, "Bo", /Reconnecting|Gone/);
  assert.equal((await state(bo)).phase, "paused");
  assert.deepEqual(await scoresOf(bo), []);

  await withGame(ann, (game) => game.leave());
  bo.proxy.restore();
  await bo.getByRole("heading", { name: "Ann wins" }).waitFor();
  await bo.getByText(/ended while you were away/).waitFor();
  await shownAs(bo, "Ann", "Gone");
  const [[hers], [his]] = [await scoresOf(ann), await scoresOf(bo)];
  assert.deepEqual([his.ticks, his.wins, his.won, hers.won], [hers.ticks, hers.wins, false, true]);
  forgetFailedSockets(bo);
});

test("co-op", async (t) => {
  const { ann, bo } = await pair(t);

  await t.test("the lobby says who is away, and who is reconnecting", async () => {
    await hide(bo, true);
    await shownAs(ann, "Bo", "Away");
    await hide(bo, false);
    await shownAs(ann, "Bo", "Away", "detached");
    bo.proxy.silence();
    await shownAs(ann, "Bo", "Reconnecting");
    bo.proxy.restore();
    await shownAs(ann, "Bo", "Reconnecting", "detached");
  });

  await t.test("the menu takes no ship out of harm's way", async () => {
    await withGame(ann, (game) => game.start({ mode: "classic", seed: 2 }));
    await until(bo, (now) => now.phase === "playing" && now.ships.length === 2);
    // In one step, since a ship is safe only for its first seconds.
    const ships = await withGame(bo, async (game) => {
      game.pause();
      for (const end = game.state.tick + 20; game.state.tick < end; )
        await new Promise(requestAnimationFrame);
      return game.state.ships.length;
    });
    assert.equal(ships, 2);
    await shownAs(ann, "Bo", "Away");
    await choose(bo, "Resume");
  });

  await t.test("the mark of a partner who is away covers nothing, on a phone or a desktop", async () => {
    await ann.evaluate(watchLetters);
    await withGame(ann, (game) => game.start({ mode: "voyage", seed: 2 }));
    await standAside(bo);
    await shownAs(ann, "Bo", "Away");
    const before = ann.viewportSize();
    for (const [width, height] of [
      [360, 640],
      [750, 342],
      [1280, 720],
    ]) {
      await ann.setViewportSize({ width, height });
      const { faults, letters } = await survey(ann, ".match-status li, .pause-button, .toast");
      assert.deepEqual(faults, [], `at ${width}x${height}`);
      assert.ok(letters > 5, "the HUD is up");
    }
    await ann.setViewportSize(before);
    await choose(bo, "Resume");
  });

  await t.test("the menu that says so closes by itself when the way is open again", async () => {
    bo.proxy.silence();
    await bo.getByRole("heading", { name: "Cut off" }).waitFor();
    bo.proxy.restore();
    await Promise.all([notice(ann, /Bo is back/), untilPhase(bo, "playing")]);
  });

  await t.test("going on alone outlasts a reload, and ranks nothing", async () => {
    await withGame(ann, (game) => game.start({ mode: "classic", seed: 2 }));
    await until(bo, (now) => now.tick < 200 && now.tick > 30);
    bo.proxy.silence();
    await choose(bo, "Go on alone, unranked");
    const { tick } = await ticks(bo, 60);
    bo.proxy.restore();
    await shownAs(ann, "Bo", "Gone");
    await bo.reload();
    await until(bo, (now, least) => now?.phase === "playing" && now.tick > least, tick);
    await bo.getByText("Alone, unranked").waitFor();
    await bo.keyboard.down("ArrowUp");
    await bo.getByText(/not the match's result/).waitFor();
    await bo.getByText("Not ranked", { exact: true }).waitFor();
    assert.deepEqual(await scoresOf(bo), []);
    assert.equal((await verified(bo)).practice, true);
    forgetFailedSockets(bo);
  });
});
