// Runs the benchmark programs that ./build.sh bench has built, writes build/bench.json and prints a table.
// Arguments name the workloads to run; without any, all run.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

interface Row {
  target: "wasm" | "native";
  workload: string;
  baseline: string;
  ours_ns: number;
  baseline_ns: number;
}

/** The most that ours / baseline should be as wasm. */
const goals: Record<string, number> = {
  iterate: 1.05,
  iterate_small: 1.2,
  iterate_fragmented: 1.15,
  systems: 0.5,
  get: 1,
  add_remove: 1,
  churn: 0.5,
  storm_tick: 60,
  storm_frame: 30,
  storm_scaling: 12,
};

const build = join(import.meta.dirname, "..", "build");

function measure(program: string, ...args: string[]): Row[] {
  const output = execFileSync(program, [...args, ...process.argv.slice(2)], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return output
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line) as Row);
}

function cells({ target, workload, baseline, ours_ns, baseline_ns }: Row): string[] {
  const ratio = ours_ns / baseline_ns;
  const goal = target === "wasm" ? goals[workload] : undefined;
  const verdict = goal === undefined ? "" : `${goal} ${ratio <= goal ? "met" : "MISSED"}`;
  return [target, workload, baseline, ours_ns.toFixed(2), baseline_ns.toFixed(2), ratio.toFixed(2), verdict];
}

function printTable(lines: string[][]): void {
  const width = (column: number) => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  const isNumber = (column: number) => column >= 3 && column <= 5;
  for (const line of lines) {
    const padded = line.map((cell, i) => (isNumber(i) ? cell.padStart(width(i)) : cell.padEnd(width(i))));
    console.log(padded.join("  ").trimEnd());
  }
}

console.log("Measuring as wasm...");
const rows = measure(process.execPath, join(build, "web", "shardwake-bench.js"));
console.log("Measuring natively...");
rows.push(...measure(join(build, "native", "shardwake-bench")));

writeFileSync(join(build, "bench.json"), `${JSON.stringify(rows, null, 2)}\n`);
printTable([
  ["target", "workload", "baseline", "ours ns", "baseline ns", "ratio", "goal"],
  ...rows.map(cells),
]);
