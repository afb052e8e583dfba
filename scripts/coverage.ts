// Sums what gcov counted in build/coverage. It prints each line of the rules that never ran and the totals
// by folder, and writes the lines with a branch that was never taken to build/coverage/branches.txt.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";

interface Report {
  files: { file: string; lines: { line_number: number; count: number; branches: { count: number }[] }[] }[];
}
type Line = { ran: boolean; taken: boolean[] };

// A header's lines are counted once for each batch and each template instance, and any of them will do.
const lines = new Map<string, Line>();
for (const notes of globSync("build/coverage/src/game/**/*.gcno")) {
  const json = execFileSync("gcov", ["--json-format", "--branch-probabilities", "--stdout", notes], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  for (const { file, lines: counted } of (JSON.parse(json) as Report).files) {
    const path = relative(".", resolve(file.replace(/^(\.\.\/)+/, "")));
    // The rest of src/game only watches a run or checks its options.
    if (!/^src\/game\/(mechanics|content|modes|rules|past)\//.test(path)) continue;
    for (const { line_number, count, branches } of counted) {
      const line = lines.get(`${path}:${line_number}`) ?? { ran: false, taken: [] };
      line.ran ||= count > 0;
      for (const [index, branch] of branches.entries()) line.taken[index] ||= branch.count > 0;
      lines.set(`${path}:${line_number}`, line);
    }
  }
}

function listing(wanted: (line: Line) => boolean): string {
  const places = [...lines].filter(([, line]) => wanted(line)).map(([place]) => place);
  places.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return places
    .map((place) => {
      const [path = "", number] = place.split(":");
      return `${place}: ${readFileSync(path, "utf8").split("\n")[Number(number) - 1]?.trim()}\n`;
    })
    .join("");
}

function total(flags: boolean[]): string {
  const count = flags.filter(Boolean).length;
  return `${count} of ${flags.length} (${((100 * count) / flags.length).toFixed(1)}%)`;
}

if (lines.size === 0) throw new Error("gcov counted nothing in build/coverage. Run ./build.sh coverage.");
writeFileSync(
  "build/coverage/branches.txt",
  listing((line) => line.ran && line.taken.includes(false)),
);
console.log(`Never run:\n${listing((line) => !line.ran)}`);
const versionOf = (place: string) => /\/(past\/\w+)\//.exec(place)?.[1] ?? "Today's rules";
for (const version of new Set([...lines.keys()].map(versionOf))) {
  const own = [...lines].filter(([place]) => versionOf(place) === version).map(([, line]) => line);
  const [ran, taken] = [own.map((line) => line.ran), own.flatMap((line) => line.taken)];
  console.log(`${version}: lines ${total(ran)}, branches ${total(taken)}`);
}
console.log("The branches that were never taken are in build/coverage/branches.txt.");
