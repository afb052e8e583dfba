// The part of the engine that only sound, bots, levels, the inspector, online play and past rules need.
import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { frames, openGame, requests, routes, state, ticks, until, untilPhase, withGame } from "./harness.ts";
import { calm, choose, notice, repeat, simulate } from "./player.ts";

const path = `/${readdirSync("dist").find((name) => name.includes("-later-code-"))}`;

/** A game whose every try for it gets a wrong file, until `mend` is called. */
async function openWithout(t) {
  routes.set(path, (_request, response) => response.end("<!doctype html><title>Not found</title>"));
  const page = await openGame(t, undefined, calm);
  t.after(() => routes.delete(path));
  async function mend() {
    routes.delete(path);
    await repeat(
      () => frames(page, 1),
      () => page.errors.length > 0,
    );
    assert.ok(
      page.errors.every((error) => /integrity/.test(error)),
      page.errors.join(),
    );
    page.removeAllListeners("console");
    page.errors.length = 0;
  }
  return { page, mend };
}

test("every mode plays without it, a wrong file is refused, and asking again works", async (t) => {
  const { page, mend } = await openWithout(t);
  for (const mode of ["storm", "dodge", "classic", "voyage"]) {
    await withGame(page, (game, chosen) => game.start({ mode: chosen }), mode);
    await ticks(page, 5);
  }
  await withGame(page, (game) => game.loadReplay(game.exportReplay()));
  await untilPhase(page, "replay");
  await withGame(page, (game) => [game.start(), game.pause()]);

  await choose(page, "Inspector");
  await page.getByRole("dialog", { name: /could not be downloaded/ }).waitFor();
  await mend();
  await choose(page, "Not now", "Inspector", "Step");
});

test("a bot's run begins at once, says if the bot does not come, and stands still until it has", async (t) => {
  const { page, mend } = await openWithout(t);
  assert.equal(
    await withGame(page, (game) => [game.start({ pilot: "expert" }), game.state.phase][1]),
    "playing",
  );
  await notice(page, /this needs could not be downloaded/);
  await frames(page, 5);
  assert.equal((await state(page)).tick, 0);
  await mend();
  await withGame(page, (game) => game.start({ pilot: "expert" }));
  await ticks(page, 5);
});

test("a page that is pinned to past rules has them once it is ready", async (t) => {
  const page = await openGame(t, "/?quality=low&rules=1", calm);
  const { phase, rules } = await withGame(page, (game) => [game.start(), game.state][1]);
  assert.deepEqual({ phase, rules }, { phase: "playing", rules: 1 });
});

test("a run by past rules waits for them, says if they do not come, and gives way to a later call", async (t) => {
  const { page, mend } = await openWithout(t);
  await withGame(page, (game) => game.start({ rules: 1 }));
  await notice(page, /this needs could not be downloaded/);
  assert.equal((await state(page)).phase, "menu");
  await mend();

  await withGame(page, (game) => [
    game.start({ rules: 1, seed: 1 }),
    game.start({ rules: 1, seed: 2 }),
    game.pause(),
  ]);
  const { rules, seed } = await untilPhase(page, "paused");
  assert.deepEqual({ rules, seed }, { rules: 1, seed: 2 });
});

test("a replay by past rules waits for them, and every mode of theirs plays", async (t) => {
  const before = requests.length;
  const page = await openGame(t, undefined, calm);
  const replay = [...readFileSync("tests/release-1/replays/voyage-keys.swrp")];
  await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)), replay);
  await until(page, (now) => now.phase === "replay" && now.rules === 1);
  assert.equal(requests.slice(before).filter((asked) => asked === path).length, 1);
  for (const mode of ["storm", "dodge", "classic", "voyage"]) {
    await withGame(page, (game, chosen) => game.start({ mode: chosen, rules: 1, pilot: "expert" }), mode);
    await ticks(page, 5);
  }
});

test("no run by today's rules reaches it, but for a level", async (t) => {
  const { page, mend } = await openWithout(t);
  const runs = globSync("tests/replays/**/v3-*.swrp")
    .filter((file) => !/trick|daily-shot/.test(file))
    .map((file) => readFileSync(file));
  for (let seed = 1; seed <= 20; seed++) {
    const flags = `--mode voyage --seed ${seed} --difficulty ${seed % 7} --hands keys --pilot person --ticks 15000`;
    runs.push(simulate(...flags.split(" ")).replay);
  }
  assert.ok(runs.length > 30);
  // Loading a replay plays all of it.
  for (const run of runs)
    await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)), [...run]);
  await mend();
});
