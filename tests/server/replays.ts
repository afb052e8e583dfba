// Replays for the boards' tests: flown by a bot, then marked as docs/formats.md describes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { crc32 } from "node:zlib";

export const flags = { slow: 4, endless: 8, practice: 16, daily: 32, bot: 64 };

const wrap = (number) => BigInt.asUintN(64, number);

function maskOf(file) {
  const values = [
    file.readUInt16LE(18),
    ...file.subarray(20, 23),
    file.readUInt32LE(23),
    file.readUInt32LE(27),
  ];
  values.push(...file.subarray(43, 48));
  const [seconds, levelBytes] =
    file.readUInt16LE(4) < 3 ? [0, 0] : [48, 50].map((at) => file.readUInt16LE(at));
  if (seconds) values.push(seconds);
  if (levelBytes) values.push(crc32(file.subarray(52, 52 + levelBytes)));
  let state = 0xcbf29ce484222325n;
  for (const value of values)
    state = wrap((wrap((state << 27n) | (state >> 37n)) ^ BigInt(value)) * 0x9e3779b97f4a7c15n);
  const mixed = wrap((state ^ (state >> 32n)) * 0xbf58476d1ce4e5b9n);
  return mixed ^ (mixed >> 29n);
}

/** Gives any body true checksums. */
export function seal(file) {
  file.writeUInt32LE(file.length - 18, 6);
  file.writeUInt32LE(crc32(file.subarray(18)), 10);
  file.writeUInt32LE(crc32(file.subarray(4, 14)), 14);
  return file;
}

/** A copy in today's format, of a file of format 2 or 3, with `change(file)` made and its hashes masked anew. */
export function edited(original, change = (_file) => {}) {
  const gap = Buffer.alloc(original.readUInt16LE(4) < 3 ? 4 : 0);
  const file = Buffer.concat([original.subarray(0, 48), gap, original.subarray(48)]);
  file.writeUInt16LE(3, 4);
  change(file);
  const mask = maskOf(original) ^ maskOf(file);
  file.writeBigUInt64LE(file.readBigUInt64LE(35) ^ mask, 35);
  const first = 52 + file.readUInt16LE(50);
  for (let index = 0; index < Math.floor(original.readUInt32LE(31) / 300); index++) {
    const at = first + 4 * index;
    file.writeUInt32LE(Number(BigInt.asUintN(32, BigInt(file.readUInt32LE(at)) ^ mask)), at);
  }
  return seal(file);
}

export const withFlags = (file, on, off = 0) =>
  edited(file, (copy) => {
    copy[22] = (copy[22] | on) & ~off;
  });

export const unmarked = (file) => withFlags(file, 0, flags.bot);

export const released = (name) => readFileSync(`tests/release-2/replays/${name}.swrp`);
export const golden = (name) => readFileSync(`tests/replays/${name}.swrp`);

const recorded = new Map();

/** What `shardwake-sim WORDS` records, as if a person had flown it, and the result that it prints. */
export function fly(words) {
  if (recorded.has(words)) return recorded.get(words);
  const folder = mkdtempSync(`${tmpdir()}/shardwake-run-`);
  try {
    const command = ["build/web/shardwake-sim.js", ...words.split(" "), "--record", `${folder}/run.swrp`];
    const result = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
    recorded.set(words, { replay: unmarked(readFileSync(`${folder}/run.swrp`)), result });
    return recorded.get(words);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const shortBoard = "classic-r3-s20";

/** Short runs for `shortBoard`, each with a lower score than the one before. */
export function shortRuns(count) {
  const runs = new Map();
  for (let seed = 1; runs.size < count; seed++) {
    const { replay, result } = fly(`run --mode classic --seconds 20 --seed ${seed}`);
    runs.set(result.score, { replay, score: result.score });
  }
  return [...runs.values()].sort((a, b) => b.score - a.score);
}
