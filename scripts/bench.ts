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
  iterate_2d: 1.1,
  iterate_small: 1.2,
  iterate_fragmented: 1.15,
  spawn_many: 1.5,
  systems: 0.5,
  get: 1,
  add_remove: 1,
  add_remove_table: 1.5,
  despawn_all: 0.7,
  churn: 0.5,
  storm_tick: 60,
  storm_frame: 30,
  storm_scaling: 11,
  rollback_frame: 25,
};

const build = join(import.meta.dirname, "..", "build");

const chosen = process.argv.slice(2);

function measure(preset: "web" | "web-scalar" | "native", workloads: string[]): Row[] {
  const program = join(build, preset, "shardwake-bench");
  const [command, args] = preset === "native" ? [program, []] : [process.execPath, [`${program}.js`]];
  const output = execFileSync(command, [...args, ...workloads], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return output
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line) as Row);
}

/** The two builds cannot share a process, so they take turns. Gives the turn with the median ratio. */
function measureAgainstScalar(workload: string): Row[] {
  const time = (preset: "web" | "web-scalar") => measure(preset, [workload])[0]?.ours_ns ?? Number.NaN;
  const turns = Array.from(
    { length: 9 },
    (): Row => ({
      target: "wasm",
      workload: `${workload}_simd`,
      baseline: "no_simd",
      ours_ns: time("web"),
      baseline_ns: time("web-scalar"),
    }),
  );
  return turns.sort((a, b) => a.ours_ns / a.baseline_ns - b.ours_ns / b.baseline_ns).slice(4, 5);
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
const rows = measure("web", chosen);
if (chosen.length === 0) rows.push(...["storm_tick", "storm_frame"].flatMap(measureAgainstScalar));
console.log("Measuring natively...");
rows.push(...measure("native", chosen));

writeFileSync(join(build, "bench.json"), `${JSON.stringify(rows, null, 2)}\n`);
printTable([
  ["target", "workload", "baseline", "ours ns", "baseline ns", "ratio", "goal"],
  ...rows.map(cells),
]);
