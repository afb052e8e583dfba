// shardwake-sim's --record and verify. CTest passes the program to test.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import { command, isWasm } from "./program.ts";

const golden = (name: string) => join(import.meta.dirname, name);
const folder = mkdtempSync(join(tmpdir(), "shardwake replays "));
after(() => rmSync(folder, { recursive: true }));

const sim = (...words: string[]) => spawnSync(...command(...words), { encoding: "utf8" });

/** Runs it from a shell, where `"$@"` stands for the command. */
const inShell = (script: string, ...words: string[]) =>
  spawnSync("sh", ["-c", script, "sh", ...command(...words).flat()], { encoding: "utf8", timeout: 60_000 });

function assertRefused(result: ReturnType<typeof sim>, status: number, cause: RegExp) {
  assert.match(result.stderr, cause);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
}

/** A copy of a replay, changed and then given true checksums. */
function forge(replay: Buffer, change: (bytes: Buffer) => void) {
  const bytes = Buffer.from(replay);
  change(bytes);
  bytes.writeUInt32LE(bytes.length - 18, 6);
  bytes.writeUInt32LE(crc32(bytes.subarray(18)), 10);
  bytes.writeUInt32LE(crc32(bytes.subarray(4, 14)), 14);
  return bytes;
}

test("verify prints what the recorded run printed", () => {
  const file = join(folder, "run.swrp");
  for (const ticks of ["0", "450"]) {
    const run = sim(
      "run",
      "--mode",
      "classic",
      "--seed",
      "3",
      "--players",
      "2",
      "--ticks",
      ticks,
      "--record",
      file,
    );
    const verified = sim("verify", file);
    assert.equal(JSON.parse(run.stdout).ticks, Number(ticks));
    assert.deepEqual([verified.status, verified.stdout], [0, run.stdout]);
  }
});

test("a recording keeps its rules, ships, difficulty and build", () => {
  const file = join(folder, "options.swrp");
  for (const options of [
    "--mode voyage --rules 1 --ticks 450",
    "--mode voyage --ship heron --difficulty 0 --players 2 --shop random --ticks 3000",
    "--mode duel --ship wraith --players 3 --ticks 450",
  ]) {
    const run = sim("run", "--seed", "3", ...options.split(" "), "--record", file);
    const verified = sim("verify", file);
    assert.deepEqual([run.status, verified.status, verified.stdout], [0, 0, run.stdout]);
  }
});

test("a bad replay exits with 1 and its cause", () => {
  const good = readFileSync(golden("v1-classic.swrp"));
  const ended = readFileSync(golden("../release-1/replays/dodge-keys.swrp"));
  const cases: [Uint8Array, RegExp][] = [
    [new Uint8Array(), /empty/],
    [Buffer.from("{}"), /not a Shardwake replay/],
    [good.subarray(0, -1), /cut short/],
    [good.map((byte, at) => (at === 50 ? ~byte : byte)), /altered/],
    [forge(good, (bytes) => bytes.writeUInt16LE(999, 4)), /newer version.*format 999/],
    [forge(good, (bytes) => bytes.writeUInt16LE(999, 18)), /newer version.*rules version 999/],
    [forge(good, (bytes) => bytes.writeUInt32LE(2 ** 31, 31)), /too long/],
    [forge(good, (bytes) => bytes.writeUInt32LE(77, 23)), /does not reproduce: by 0:05/],
    [forge(Buffer.concat([good, Buffer.of(0)]), () => {}), /inputs do not end with its last tick/],
    [forge(good, (bytes) => bytes.writeUInt8(8, 22)), /option that its mode does not have/],
    [forge(good, (bytes) => bytes.writeUInt32LE(5, 27)), /option that its mode does not have/],
    [forge(ended, (bytes) => bytes.writeUInt32LE(bytes.readUInt32LE(31) + 1, 31)), /after its game is over/],
    [
      readFileSync(golden("refused/absent-dodge-solo.swrp")),
      /absent from a run that cannot have been online/,
    ],
  ];
  for (const [bytes, cause] of cases) {
    writeFileSync(join(folder, "bad.swrp"), bytes);
    assertRefused(sim("verify", join(folder, "bad.swrp")), 1, cause);
  }
});

test("a file that cannot be read or written exits with 2 and its name", () => {
  const missing = join(folder, "missing", "run.swrp");
  assertRefused(sim("verify", missing), 2, /cannot read '.*run\.swrp'/);
  assertRefused(sim("verify", folder), 2, /cannot read/);
  assertRefused(sim("verify"), 2, /one file/);
  assertRefused(
    sim("run", "--mode", "storm", "--seed", "1", "--record", missing),
    2,
    /cannot write '.*run\.swrp'/,
  );
});

const shortRun = ["run", "--mode", "classic", "--seed", "1", "--players", "4", "--ticks", "3000"];

test("a recording that does not fit leaves the folder as it was", () => {
  const small = mkdtempSync(join(folder, "small "));
  writeFileSync(join(small, "old.swrp"), "an earlier run");
  for (const name of ["old.swrp", "new.swrp"]) {
    // The limit is one block, so the write fails part of the way through.
    const result = inShell('ulimit -f 1; exec "$@"', ...shortRun, "--record", join(small, name));
    assertRefused(result, 2, new RegExp(`cannot write '.*${name}'`));
    assert.deepEqual(readdirSync(small), ["old.swrp"]);
    assert.equal(readFileSync(join(small, "old.swrp"), "utf8"), "an earlier run");
  }
});

test("a recording goes through a link, keeps the file's permissions, and can go to a pipe", () => {
  const [link, file] = [join(folder, "link.swrp"), join(folder, "linked.swrp")];
  const record = (path: string) =>
    sim("run", "--mode=dodge", "--seed=1", "--ticks=9", "--record", path).status;
  symlinkSync("linked.swrp", link);
  assert.equal(record(link), 0);
  chmodSync(file, 0o640);
  assert.equal(record(link), 0);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(statSync(file).mode & 0o777, 0o640);
  assert.equal(sim("verify", file).status, 0);
  assert.equal(record(folder), 2);

  if (isWasm) return; // Emscripten writes to a file at an offset, which a pipe refuses.
  const pipe = join(folder, "pipe");
  const script = `mkfifo "${pipe}"; cat "${pipe}" >"${pipe}.swrp" & "$@"; wait`;
  inShell(script, "run", "--mode=dodge", "--seed=1", "--ticks=9", "--record", pipe);
  assert.deepEqual(readFileSync(`${pipe}.swrp`), readFileSync(file));
});

test("output that cannot be written exits with 2", () => {
  const run = ["run", "--mode=dodge", "--seed=1", "--ticks=1"];
  for (const words of [["verify", golden("v1-dodge.swrp")], run, ["--help"]]) {
    const result = inShell(`ulimit -f 0; exec "$@" >"${join(folder, "out.json")}"`, ...words);
    assertRefused(result, 2, /cannot write to standard output/);
  }
});

test("verify says how a run was played", () => {
  const played = (flags: number, name: string) => {
    const file = join(folder, "flagged.swrp");
    writeFileSync(
      file,
      forge(readFileSync(golden(name)), (bytes) => bytes.writeUInt8(flags, 22)),
    );
    const { rules, players, rocks, endless, assisted, practice, won, best_cascade } = JSON.parse(
      sim("verify", file).stdout,
    );
    assert.ok(best_cascade > 1);
    return { rules, players, rocks, endless, assisted, practice, won };
  };
  const plain = {
    rules: 1,
    players: 1,
    rocks: null,
    endless: false,
    assisted: false,
    practice: false,
    won: false,
  };
  assert.deepEqual(played(0, "v1-storm.swrp"), { ...plain, rocks: 2000 });
  assert.deepEqual(played(0b11100, "v1-co-op.swrp"), {
    ...plain,
    players: 4,
    endless: true,
    assisted: true,
    practice: true,
  });
});
