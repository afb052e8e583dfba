// The native window, played with real key presses on a virtual display.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  const [file, run] = [`${folder}/run.replay`, ["--mode", "voyage", "--seed", "3", "--rules", "1"]];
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
  assert.equal(played.rules, 1);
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

test("a recording or a help text that cannot be written is an error, and the old file stays", () => {
  const full = mkdtempSync(`${folder}/full-`);
  writeFileSync(`${full}/run.swrp`, "an earlier run");
  // Mesa keeps its shaders in files, and X shares pictures through them.
  const limited = (script, ...flags) =>
    spawnSync(
      "sh",
      ["-c", `ulimit -f 0; exec "$@" ${script}`, "sh", "build/native/shardwake", ...small, ...flags],
      {
        env: { ...env, SDL_VIDEODRIVER: "offscreen", MESA_SHADER_CACHE_DISABLE: "true" },
        encoding: "utf8",
      },
    );
  const run = limited("", "--pilot", "expert", "--ticks", "5", "--record", `${full}/run.swrp`);
  assert.match(run.stderr, /cannot write '.*run\.swrp'/);
  assert.equal(run.status, 1);
  assert.deepEqual(readdirSync(full), ["run.swrp"]);
  assert.equal(readFileSync(`${full}/run.swrp`, "utf8"), "an earlier run");

  const help = limited(`>${folder}/help.txt`, "--help");
  assert.match(help.stderr, /cannot write to standard output/);
  assert.equal(help.status, 1);
});

test("with no display, it says so and leaves no empty recording", () => {
  const empty = mkdtempSync(`${folder}/empty-`);
  const { status, stderr } = spawnSync("build/native/shardwake", ["--record", `${empty}/run.swrp`], {
    env: { XDG_RUNTIME_DIR: empty },
    encoding: "utf8",
    timeout: 30_000,
  });
  assert.match(stderr, /no display/);
  assert.deepEqual([status, readdirSync(empty)], [1, []]);
});
