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

  const inEveryVersion = [
    "--mode classic --seed 11 --players 4 --pilot novice",
    "--mode voyage --seed 1",
    "--mode voyage --seed 20261225 --pilot novice",
    "--mode voyage --seed 3 --players 3 --ticks 9000",
    "--mode dodge --seed 1",
    "--mode dodge --seed 4294967295 --pilot novice",
    "--mode storm --seed 1 --ticks 900",
    "--mode storm --seed 2 --rocks 700 --pilot novice",
    "--mode storm --seed 3 --rocks 100000 --ticks 30 --threads 8",
  ];
  for (const options of [
    ...inEveryVersion.flatMap((each) => [1, 2, 3].map((rules) => `${each} --rules ${rules}`)),
    "--mode voyage --seed 8 --pilot person --hands keys",
    "--mode storm --seed 4 --rocks 700 --pilot nearest --hands keys",
    "--mode duel --seed 1",
    "--mode duel --seed 2 --players 4 --ship heron --pilot novice",
    "--mode duel --seed 3 --players 3 --ship swift --pilot spray",
    "--mode voyage --seed 4 --ship heron --difficulty 0 --shop iron",
    "--mode voyage --seed 5 --ship wraith --difficulty 0 --shop frost",
    "--mode voyage --seed 6 --ship swift --difficulty 0 --shop ember",
    "--mode voyage --seed 7 --difficulty 0 --shop swarm --pilot weave",
    "--mode voyage --seed 8 --difficulty 0 --shop shatter",
    "--mode voyage --seed 9 --difficulty 6 --shop random --pilot spin",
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

  test("plays by the latest rules unless one is named, and Classic is the same in both", async () => {
    const [latest, first] = [
      await play("--mode classic --seed 2 --ticks 30000"),
      await play("--mode classic --seed 2 --ticks 30000 --rules 1"),
    ];
    assert.deepEqual([latest.rules, first.rules], [3, 1]);
    assert.deepEqual({ ...latest, rules: 1 }, first);
  });

  test("stops a run that would not end, and says so", async () => {
    const { status, stdout, stderr } = await sim("run --mode classic --seed 2");
    const { ticks, over } = JSON.parse(stdout);
    assert.deepEqual([status, ticks, over], [0, 60 * 60 * 60, false]);
    assert.match(stderr, /stopped after an hour/);
  });

  test("lists the content by id", async () => {
    const { status, stdout } = await sim("list");
    const content: Record<string, string[]> = JSON.parse(stdout);
    const { modifiers = 0, ...counts } = Object.fromEntries(
      Object.entries(content).map(([kind, ids]) => [kind, new Set(ids).size]),
    );
    assert.deepEqual(counts, {
      upgrades: 50,
      families: 5,
      ships: 4,
      bosses: 6,
      achievements: 30,
      levels: 60,
    });
    assert.ok(modifiers >= 10);
    for (const [kind, ids] of Object.entries(content))
      for (const id of ids) assert.match(id, kind === "levels" ? /^[a-z-]+$/ : /^[a-z_]+$/);
    assert.deepEqual([status, stdout.split("\n").length], [0, 2]);
  });

  test("gives a Voyage's ship, difficulty, build and route", async () => {
    const { upgrades, bosses, modifiers } = JSON.parse((await sim("list")).stdout);
    const run = await play("--mode voyage --seed 1 --ship wraith --difficulty 0 --ticks 20000");
    assert.deepEqual([run.ship, run.difficulty, run.route.length], ["wraith", 0, run.wave]);
    assert.ok(run.wave > 4 && run.build.length > 2);
    for (const id of run.build) assert.ok(upgrades.includes(id), id);
    for (let wave = 2; wave <= run.wave; wave++)
      assert.ok((wave % 4 === 0 ? bosses : modifiers).includes(run.route[wave - 1]), run.route.join());
  });

  test("gives no ship, build or route where there is none, and seats two in a Duel", async () => {
    const storm = await play("--mode storm --seed 1 --rocks 9 --ticks 1");
    assert.deepEqual([storm.ship, storm.build, storm.route], [null, [], []]);
    assert.equal((await play("--mode voyage --seed 1 --rules 1 --ticks 1")).ship, null);
    const duel = await play("--mode duel --seed 1 --ship swift");
    assert.deepEqual([duel.players, duel.ship, duel.over], [2, "swift", true]);
    assert.equal(duel.won, duel.score === 5);
  });

  test("--shop decides what is bought", async () => {
    const build = async (way: string): Promise<string[]> =>
      (await play(`--mode voyage --seed 2 --difficulty 0 --ticks 16000 --shop ${way}`)).build;
    assert.deepEqual(await build("none"), []);
    const [frost, iron] = [await build("frost"), await build("iron")];
    assert.ok(frost.length > 0 && iron.length > 0 && !frost.some((id) => iron.includes(id)));
    assert.notDeepEqual(await build("best"), await build("random"));
  });

  test("each pilot flies in its own way", async () => {
    const pilots = ["idle", "novice", "expert", "spray", "spin", "weave", "person", "nearest"];
    const hashes = new Set<string>();
    for (const pilot of pilots)
      hashes.add((await play(`--mode voyage --seed 1 --ticks 900 --pilot ${pilot}`)).hash);
    assert.equal(hashes.size, pilots.length);
  });

  for (const [line, cause] of [
    ["", "a command is missing"],
    ["fly", "unknown command 'fly'"],
    ["run --seed 1", "--mode is missing"],
    ["run --mode classic", "--seed is missing"],
    ["run --mode pong --seed 1", "--mode must be classic, voyage, dodge, storm, duel or trick, not 'pong'"],
    ["run --mode classic --seed -1", "--seed must be a whole number from 0 to 4294967295, not '-1'"],
    ["run --mode classic --seed 4294967296", "--seed must be a whole number"],
    ["run --mode classic --seed 1 --ticks 1e3", "--ticks must be a whole number"],
    ["run --mode classic --seed --ticks 5", "--seed needs a value"],
    ["run --mode classic --seed 1 --seed 2", "--seed is given twice"],
    ["run --mode classic --seed 1 --fast", "unknown option '--fast'"],
    [
      "run --mode classic --seed 1 --pilot ace",
      "--pilot must be idle, novice, person, expert, nearest, spray",
    ],
    ["run --mode classic --seed 1 --hands feet", "--hands must be stick or keys"],
    ["run --mode dodge --seed 1 --hands keys", "--hands keys is not for dodge"],
    ["run --mode storm --seed 1 --endless", "--endless is only for voyage"],
    ["run --mode voyage --seed 1 --endless=yes", "--endless takes no value"],
    ["run --mode classic --seed 1 --players 5", "--players must be a whole number from 1 to 4"],
    ["run --mode dodge --seed 1 --players 2", "only Classic and Voyage take more than one player"],
    ["run --mode voyage --seed 1 --rocks 50", "--rocks is only for storm"],
    ["run --mode storm --seed 1 --rocks 0", "--rocks must be a whole number from 1 to 100000"],
    ["run --mode storm --seed 1 --rules 999", "--rules must be a whole number from 1 to"],
    ["run --mode storm --seed 1 --threads 0", "--threads must be a whole number from 1 to 64"],
    ["run --mode storm --seed 1 --rules 0", "--rules must be a whole number from 1 to"],
    ["run --mode duel --seed 1 --rules 1", "rules version 1 has no Duel"],
    ["run --mode duel --seed 1 --players 1", "a Duel takes 2 to 4 players"],
    ["run --mode voyage --seed 1 --ship dodo", "--ship must be kestrel, heron, wraith or swift, not 'dodo'"],
    ["run --mode voyage --seed 1 --ship=", "--ship must be"],
    ["run --mode storm --seed 1 --ship heron", "--ship is only for voyage and duel"],
    ["run --mode voyage --seed 1 --ship heron --rules 1", "from rules version 2"],
    ["run --mode voyage --seed 1 --difficulty 7", "--difficulty must be a whole number from 0 to 6, not '7'"],
    ["run --mode duel --seed 1 --difficulty 2", "--difficulty is only for voyage"],
    ["run --mode voyage --seed 1 --difficulty 1 --rules 1", "from rules version 2"],
    ["run --mode voyage --seed 1 --shop all", "--shop must be best, random, none or one of the families"],
    ["run --mode classic --seed 1 --shop best", "--shop is only for voyage"],
    ["run --mode voyage --seed 1 --shop frost --rules 1", "rules version 1 has no families"],
    ["list upgrades", "list takes no more words"],
  ] as const) {
    test(`refuses "${line}"`, async () => {
      const { status, stdout, stderr } = await sim(line);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
      assert.ok(stderr.includes(cause), stderr);
    });
  }
});
