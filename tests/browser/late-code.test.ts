// The part of the engine that only the inspector, online play and past rules need.
import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { openGame, requests, routes, state, ticks, until, untilPhase, withGame } from "./harness.ts";
import { calm, choose, notice } from "./player.ts";

const path = `/${readdirSync("dist").find((name) => name.includes("-later-code-"))}`;

test("every mode plays without it, a wrong file is refused, and asking again works", async (t) => {
  const page = await openGame(t, undefined, calm);
  for (const mode of ["storm", "dodge", "classic", "voyage"]) {
    await withGame(page, (game, chosen) => game.start({ mode: chosen, pilot: "expert" }), mode);
    await ticks(page, 5);
  }
  await withGame(page, (game) => game.loadReplay(game.exportReplay()));
  await untilPhase(page, "replay");
  await withGame(page, (game) => [game.start(), game.pause()]);
  assert.ok(!requests.includes(path));

  routes.set(path, (_request, response) => response.end("<!doctype html><title>Not found</title>"));
  await choose(page, "Inspector");
  await page.getByRole("dialog", { name: /could not be downloaded/ }).waitFor();
  assert.match(page.errors.splice(0).join(), /integrity/);
  routes.delete(path);
  await choose(page, "Not now", "Inspector", "Step");
});

const fetches = () => requests.filter((asked) => asked === path).length;

test("a page that is pinned to past rules has them once it is ready", async (t) => {
  const page = await openGame(t, "/?quality=low&rules=1", calm);
  const { phase, rules } = await withGame(page, (game) => [game.start(), game.state][1]);
  assert.deepEqual({ phase, rules }, { phase: "playing", rules: 1 });
});

test("a run by past rules waits for them, says if they do not come, and gives way to a later call", async (t) => {
  const page = await openGame(t, undefined, calm);
  routes.set(path, (_request, response) => response.end("<!doctype html><title>Not found</title>"));
  await withGame(page, (game) => game.start({ rules: 1 }));
  await notice(page, /earlier rules could not be downloaded/);
  assert.match(page.errors.splice(0).join(), /integrity/);
  assert.equal((await state(page)).phase, "menu");
  routes.delete(path);

  await withGame(page, (game) => [
    game.start({ rules: 1, seed: 1 }),
    game.start({ rules: 1, seed: 2 }),
    game.pause(),
  ]);
  const { rules, seed } = await untilPhase(page, "paused");
  assert.deepEqual({ rules, seed }, { rules: 1, seed: 2 });
});

test("a replay by past rules fetches them, and every mode of theirs plays", async (t) => {
  const page = await openGame(t, undefined, calm);
  const before = fetches();
  const replay = [...readFileSync("tests/release-1/replays/voyage-keys.swrp")];
  await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)), replay);
  await until(page, (now) => now.phase === "replay" && now.rules === 1);
  assert.equal(fetches(), before + 1);
  for (const mode of ["storm", "dodge", "classic", "voyage"]) {
    await withGame(page, (game, chosen) => game.start({ mode: chosen, rules: 1, pilot: "expert" }), mode);
    await ticks(page, 5);
  }
});

test("no golden run by today's rules reaches it, however rare its case", async (t) => {
  const page = await openGame(t, undefined, calm);
  const before = fetches();
  const runs = globSync("tests/replays/**/v2-*.swrp").map((file) => readFileSync(file));
  assert.ok(runs.length > 30);
  // Loading a replay plays all of it.
  for (const run of runs)
    await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)), [...run]);
  assert.equal(fetches(), before);
});
