// What the results tell of a Voyage, and offer next.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, newPage, state, ticks, until, untilPhase, withGame } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  finishRun,
  lostRun,
  seedStorage,
  simulate,
  verify,
} from "./player.ts";

const figure = (text) => Number(text.replace(/\D/g, ""));

test("Endless goes on from the victory with its build", async (t) => {
  const flags = ["--mode", "voyage", "--seed", "1", "--difficulty", "0"];
  const won = simulate(...flags);
  assert.ok(won.won);
  const page = await newPage(t, calm);
  // The last boss is dead, and the ending has yet to begin.
  await continueRun(page, { ...won, almost: simulate(...flags, "--ticks", String(won.ticks - 560)).replay });
  await finishRun(page);

  await page.locator(".breakdown").waitFor();
  const parts = await page.locator(".breakdown b").allInnerTexts();
  assert.equal(
    parts.map(figure).reduce((a, b) => a + b),
    won.score,
  );

  await choose(page, "Go endless");
  await untilPhase(page, "playing");
  await until(page, (now, end) => now.score >= end, won.score);
  await ticks(page, 5);
  const flown = verify(Uint8Array.from(await withGame(page, (game) => [...game.exportReplay()])));
  assert.deepEqual([flown.endless, flown.over, flown.build], [true, false, won.build]);
  assert.equal((await state(page)).wave, 12);
});

test("after two early losses the results offer Gentle, which starts it", async (t) => {
  const page = await newPage(t, calm);
  const records = [3, 4].map((seed) => {
    const lost = lostRun("voyage", seed, "--pilot", "spin");
    assert.ok(lost.wave <= 4);
    const id = String(seed).padStart(16, "0");
    const run = { id, board: "voyage", score: 0, ticks: 0, practice: false, savedAt: seed, ghost: "" };
    const base64 = lost.almost.toString("base64");
    return [`shardwake#run-${id}-v2`, JSON.stringify({ version: 2, run: { ...run, base64 } })];
  });
  await seedStorage(page, Object.fromEntries(records));
  await load(page);
  for (const offers of [0, 1]) {
    await button(page, /^Continue/)
      .first()
      .click();
    await untilPhase(page, "paused");
    await finishRun(page);
    await button(page, "Play again").waitFor();
    assert.equal(await button(page, "Try Gentle").count(), offers);
    await choose(page, offers ? "Try Gentle" : "Menu");
  }
  await untilPhase(page, "playing");
  assert.equal(
    verify(Uint8Array.from(await withGame(page, (game) => [...game.exportReplay()]))).difficulty,
    0,
  );
});
