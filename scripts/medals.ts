// Writes assets/medals.json from what three pilots score on keys. docs/balance.md gives the method.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { latestRules, topDifficulty } from "../web/src/engine/bridge.ts";

const seeds = Number(process.argv[2] ?? 25);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error("medals takes a number of seeds.");
const firstSeed = 20_001;
const pilots = ["novice", "person", "expert"];
const limits = [30, 60, 120, 300];
/** In Classic the expert earns ships faster than it loses them. */
const longestTicks = 15 * 60 * 60;
/** Each medal takes at least this many times the one before. */
const leastStep = 1.25;

async function medianScore(flags: string[]): Promise<number> {
  const scores: number[] = [];
  const hands = flags.includes("dodge") ? [] : ["--hands", "keys"]; // Its ship does not turn.
  let next = 0;
  async function work(): Promise<void> {
    while (next < seeds) {
      const run = [
        "run",
        ...flags,
        ...hands,
        "--seed",
        `${firstSeed + next++}`,
        "--ticks",
        `${longestTicks}`,
      ];
      scores.push(JSON.parse((await promisify(execFile)("build/native/shardwake-sim", run)).stdout).score);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return scores.sort((a, b) => a - b)[seeds >> 1] ?? 0;
}

async function marksOf(...flags: string[]): Promise<number[]> {
  const marks: number[] = [];
  const medians: number[] = [];
  for (const pilot of pilots) medians.push(await medianScore([...flags, "--pilot", pilot]));
  for (const median of medians.toSorted((a, b) => a - b))
    marks.push(Number(Math.max(median, leastStep * (marks.at(-1) ?? 8)).toPrecision(2)));
  console.log(`${flags.join(" ")}: medians ${medians.join(", ")}; marks ${marks.join(", ")}`);
  return marks;
}

const whole: Record<string, number[]> = {};
const timed: Record<string, Record<number, number[]>> = {};
for (let difficulty = 0; difficulty <= topDifficulty; difficulty++)
  whole[`voyage-${difficulty}`] = await marksOf("--mode", "voyage", "--difficulty", `${difficulty}`);
for (const mode of ["classic", "dodge", "storm"]) whole[mode] = await marksOf("--mode", mode);
for (const mode of ["voyage", "classic", "dodge", "storm"]) {
  const marks: Record<number, number[]> = {};
  timed[mode] = marks;
  // A Storm lasts three minutes.
  for (const seconds of limits.filter((limit) => mode !== "storm" || limit < 120))
    marks[seconds] = await marksOf("--mode", mode, "--seconds", `${seconds}`);
  if (mode === "storm") marks[180] = whole.storm ?? [];
}
writeFileSync("assets/medals.json", `${JSON.stringify({ rules: latestRules, whole, timed })}\n`);
