// The native and wasm builds of shardwake-sim must print the same results, and refuse the same mistakes.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";

interface Outcome {
  status: number | string;
  stdout: string;
  stderr: string;
}

const built = (path: string) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

function run(program: string, words: string[]): Promise<Outcome> {
  return new Promise((resolve) => {
    execFile(program, words, { timeout: 120_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? "killed") : 0, stdout, stderr }),
    );
  });
}

/** Runs both builds, checks that they agree in everything, and gives what they did. */
async function sim(line: string): Promise<Outcome> {
  const words = line.split(" ").filter((word) => word !== "");
  const [native, wasm] = await Promise.all([
    run(built("native/shardwake-sim"), words),
    run(process.execPath, [built("web/shardwake-sim.js"), ...words]),
  ]);
  assert.deepEqual(wasm, native);
  return native;
}

async function play(options: string) {
  const { status, stdout, stderr } = await sim(`run ${options}`);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

describe("native and wasm reach the same state", () => {
  test("in ten seeds of Classic", async () => {
    const hashes = new Set<string>();
    for (let seed = 1; seed <= 10; seed++) {
      const result = await play(`--mode classic --seed ${seed} --ticks 7200`);
      assert.ok(result.score > 0);
      hashes.add(result.hash);
    }
    assert.equal(hashes.size, 10);
  });

  for (const options of [
    "--mode classic --seed 11 --players 4 --pilot novice",
    "--mode voyage --seed 1",
    "--mode voyage --seed 20261225 --pilot novice",
    "--mode voyage --seed 3 --players 3 --ticks 9000",
    "--mode dodge --seed 1",
    "--mode dodge --seed 4294967295 --pilot novice",
    "--mode storm --seed 1 --ticks 900",
    "--mode storm --seed 2 --rocks 700 --pilot novice",
    "--mode storm --seed 3 --rocks 100000 --ticks 30 --threads 8",
  ]) {
    test(`in ${options}`, async () => assert.ok((await play(options)).ticks > 0));
  }
});

describe("the command line", () => {
  test("prints one line of JSON, and stops at --ticks or at the end of the game", async () => {
    const { stdout } = await sim("run --mode=classic --seed=7 --ticks=0");
    assert.match(
      stdout,
      /^\{"mode":"classic","seed":7,"ticks":0,"score":0,"wave":1,"lives":3,"entities":\d+,"over":false,"hash":"[0-9a-f]{16}",.*\}\n$/,
    );
    const idle = await play("--mode classic --seed 7 --pilot idle --ticks 1000000");
    assert.ok(idle.over && idle.lives === 0 && idle.ticks < 1_000_000);
  });

  for (const [line, cause] of [
    ["", "a command is missing"],
    ["fly", "unknown command 'fly'"],
    ["run --seed 1", "--mode is missing"],
    ["run --mode classic", "--seed is missing"],
    ["run --mode pong --seed 1", "--mode must be classic, voyage, dodge or storm, not 'pong'"],
    ["run --mode classic --seed -1", "--seed must be a whole number from 0 to 4294967295, not '-1'"],
    ["run --mode classic --seed 4294967296", "--seed must be a whole number"],
    ["run --mode classic --seed 1 --ticks 1e3", "--ticks must be a whole number"],
    ["run --mode classic --seed --ticks 5", "--seed needs a value"],
    ["run --mode classic --seed 1 --seed 2", "--seed is given twice"],
    ["run --mode classic --seed 1 --fast", "unknown option '--fast'"],
    ["run --mode classic --seed 1 --pilot ace", "--pilot must be idle, novice or expert"],
    ["run --mode classic --seed 1 --players 5", "--players must be a whole number from 1 to 4"],
    ["run --mode dodge --seed 1 --players 2", "only Classic and Voyage take more than one player"],
    ["run --mode voyage --seed 1 --rocks 50", "--rocks is only for storm"],
    ["run --mode storm --seed 1 --rocks 0", "--rocks must be a whole number from 1 to 100000"],
    ["run --mode storm --seed 1 --rules 999", "--rules must be a whole number from 1 to"],
    ["run --mode storm --seed 1 --threads 0", "--threads must be a whole number from 1 to 64"],
  ] as const) {
    test(`refuses "${line}"`, async () => {
      const { status, stdout, stderr } = await sim(line);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
      assert.ok(stderr.includes(cause), stderr);
    });
  }
});
