// The native window, played with real key presses on a virtual display.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";

const folder = mkdtempSync(`${tmpdir()}/shardwake-`);
after(() => rmSync(folder, { recursive: true }));

const small = ["--size", "320x180", "--quality", "low", "--muted"];
const env = { ...process.env, SDL_AUDIODRIVER: "dummy" };
const window = (...flags) =>
  spawnSync("build/native/shardwake", [...small, ...flags], { env, encoding: "utf8" });
const sim = (...words) => JSON.parse(execFileSync("build/native/shardwake-sim", words, { encoding: "utf8" }));

test("keys fly the ship, and the recording verifies and plays", async () => {
  const [file, run] = [`${folder}/run.replay`, ["--mode", "voyage", "--seed", "3"]];
  const game = spawn("build/native/shardwake", [...small, ...run, "--ticks", "180", "--record", file], {
    timeout: 120_000,
    env,
  });
  const exit = once(game, "exit");
  while (game.exitCode === null && game.signalCode === null) {
    spawnSync("xdotool", ["search", "--onlyvisible", "--name", "Shardwake", "windowfocus"]);
    spawnSync("xdotool", ["key", "Return", "space"]);
    await setTimeout(100);
  }
  assert.deepEqual(await exit, [0, null]);

  const played = sim("verify", file);
  assert.ok(played.ticks >= 180);
  assert.notEqual(played.hash, sim("run", ...run, "--pilot", "idle", "--ticks", String(played.ticks)).hash);
  assert.equal(window("--replay", file, "--ticks", "30").status, 0);
});

test("bad flags and files are refused with their cause", () => {
  const refusals = [
    [["--size", "big"], 2, /--size must be like 1280x720/],
    [["--mode", "pong"], 2, /--mode must be classic/],
    [["--replay", "package.json"], 1, /not a Shardwake replay/i],
  ];
  for (const [flags, status, cause] of refusals) {
    const result = window(...flags);
    assert.equal(result.status, status);
    assert.match(result.stderr, cause);
  }
});
