// The part of the engine that only the inspector and online play need: no run or replay asks for it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { openGame, requests, routes, ticks, untilPhase, withGame } from "./harness.ts";
import { calm, choose } from "./player.ts";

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
