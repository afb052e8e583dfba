// shardwake-sim's --record and verify. CTest passes the program to test.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import { command } from "./program.ts";

const golden = (name: string) => join(import.meta.dirname, name);
const folder = mkdtempSync(join(tmpdir(), "shardwake replays "));
after(() => rmSync(folder, { recursive: true }));

const sim = (...words: string[]) => spawnSync(...command(...words), { encoding: "utf8" });

function assertRefused(result: ReturnType<typeof sim>, status: number, cause: RegExp) {
  assert.match(result.stderr, cause);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
}

/** A copy of a replay, changed and then given true checksums. */
function forge(replay: Buffer, change: (bytes: Buffer) => void) {
  const bytes = Buffer.from(replay);
  change(bytes);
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

test("a bad replay exits with 1 and its cause", () => {
  const good = readFileSync(golden("v1-classic.swrp"));
  const cases: [Uint8Array, RegExp][] = [
    [new Uint8Array(), /empty/],
    [Buffer.from("{}"), /not a Shardwake replay/],
    [good.subarray(0, -1), /cut short/],
    [good.map((byte, at) => (at === 50 ? ~byte : byte)), /altered/],
    [forge(good, (bytes) => bytes.writeUInt16LE(2, 4)), /newer version.*format 2/],
    [forge(good, (bytes) => bytes.writeUInt16LE(999, 18)), /newer version.*rules version 999/],
    [forge(good, (bytes) => bytes.writeUInt32LE(2 ** 31, 31)), /too long/],
    [forge(good, (bytes) => bytes.writeUInt32LE(77, 23)), /does not reproduce: by 0:05/],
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
