// shardwake-sim's levels and timed runs. `./build.sh levels` proves every level; these are a few.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { readLevels } from "../../assets/cook/levels.ts";
import { makeLink } from "../../web/src/saves/link.ts";
import { command } from "./program.ts";

const folder = mkdtempSync(join(tmpdir(), "shardwake levels "));
after(() => rmSync(folder, { recursive: true }));
const levels = readLevels(join(import.meta.dirname, "../../assets/levels"));

const sim = (...words: string[]) => spawnSync(...command(...words), { encoding: "utf8" });

function result(...words: string[]) {
  const { stdout, stderr } = sim(...words);
  assert.equal(stderr, "");
  return JSON.parse(stdout);
}

function fileOf(level: object): string {
  const file = join(folder, "level.json");
  writeFileSync(file, JSON.stringify(level));
  return file;
}

test("there are sixty levels, each with a name and an idea of its own", () => {
  assert.deepEqual(
    result("list").levels,
    levels.map(([id]) => id),
  );
  for (const field of ["title", "idea"])
    assert.equal(new Set(levels.map(([, text]) => JSON.parse(text)[field])).size, 60);
});

test("a solution has three stars and a margin, and its replay says so", () => {
  const replay = join(folder, "solved.swrp");
  for (const name of ["two-rivers", "hall-of-mirrors", "20280229"]) {
    const { margin, ...solved } = result("solve", name, "--record", replay);
    assert.ok(margin >= 1);
    assert.deepEqual(
      [solved.stars, solved.level, solved.bot, solved.daily],
      [3, name, true, name === "20280229"],
    );
    assert.deepEqual(result("verify", replay), solved);
  }
  for (const way of ["greedy", "nearest"]) assert.ok(result("solve", "two-rivers", "--way", way).stars < 3);
});

test("a level of 40 rocks, each of them moving, with the longest title, links in 600 characters", () => {
  const pieces = Array.from({ length: 40 }, (_, index) => ({
    x: 4 * index - 79.5,
    y: ((index * 17) % 89) - 44,
    swing: { x: index - 20, y: 30 },
  }));
  const file = fileOf({ ...JSON.parse(levels[0][1]), title: "W".repeat(32), pieces });
  const replay = join(folder, "long.swrp");
  assert.match(
    result("run", "--level", file, "--ticks", "1", "--pilot", "idle", "--record", replay).level,
    /^custom-/,
  );
  const bytes = readFileSync(replay);
  const link = makeLink(
    "https://example.test/games/shardwake/",
    bytes.subarray(52, 52 + bytes.readUInt16LE(50)),
    "level",
  );
  assert.ok(link.length > 300 && link.length <= 600, String(link.length));
});

test("a wrong level, date or limit is named", () => {
  for (const [words, cause] of [
    [["solve", "nowhere"], /nowhere/],
    [["solve", "20270230"], /20270230/],
    [["solve", fileOf({ format: "shardwake-level", version: 1, rules: 3 })], /"ship"/],
    [["solve", "strike", "--way", "luck"], /--way/],
    [["run", "--mode", "trick"], /--level is missing/],
    [["run", "--mode", "dodge", "--seed", "1", "--level", "strike"], /only for trick/],
    [["run", "--mode", "dodge", "--seed", "1", "--seconds", "3601"], /--seconds/],
  ] as const) {
    const { status, stderr } = sim(...words);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
  }
});
