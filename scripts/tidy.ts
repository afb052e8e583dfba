// Runs clang-tidy over the native build, in the batches that it compiles in, and over the files that only
// the web build has. With paths as arguments, it checks only the batches that hold them.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { promisify } from "node:util";

type Job = { sources: string[]; arguments: string[] };

function batches(build: string): { file: string; command: string; sources: string[] }[] {
  const database = `${build}/compile_commands.json`;
  const entries: { file: string; command: string }[] = existsSync(database)
    ? JSON.parse(readFileSync(database, "utf8"))
    : [];
  return entries.map(({ file, command }) => {
    const members = file.includes("/Unity/")
      ? [...readFileSync(file, "utf8").matchAll(/#include "(.+)"/g)].map((match) => match[1] ?? "")
      : [file];
    return { file, command, sources: members.filter((source) => !source.startsWith(resolve("build"))) };
  });
}

function webFlags(): string[] {
  const sysroot = `${execFileSync("em-config", ["CACHE"], { encoding: "utf8" }).trim()}/sysroot`;
  const includes = ["include/c++/v1", "include/compat", "include/SDL2"].map((path) => `${sysroot}/${path}`);
  return [
    ...["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-std=c++20", "-msimd128", "-Isrc"],
    ...[...includes, process.env.SHARDWAKE_HEADERS ?? "."].map((path) => `-isystem${path}`),
  ];
}

const wanted = process.argv.slice(2).map((path) => resolve(path));
const isWanted = (source: string): boolean =>
  !wanted.length || wanted.some((path) => source.startsWith(path));

const checked = new Set<string>();
const jobs: Job[] = [];
for (const { file, sources } of batches("build/native")) {
  if (sources.some((source) => isWanted(source) && !checked.has(source)))
    jobs.push({
      sources,
      arguments: ["-p", "build/native", "--extra-arg=-Wno-unknown-warning-option", file],
    });
  for (const source of sources) checked.add(source);
}
for (const source of batches("build/web").flatMap((batch) => batch.sources)) {
  if (isWanted(source) && !checked.has(source))
    jobs.push({ sources: [source], arguments: [source, "--", ...webFlags()] });
  checked.add(source);
}

async function work(): Promise<void> {
  for (let job = jobs.pop(); job; job = jobs.pop()) {
    try {
      await promisify(execFile)("clang-tidy", ["--quiet", ...job.arguments], { maxBuffer: 1 << 26 });
    } catch (error) {
      const { stdout, message } = error as Error & { stdout?: string };
      console.error(stdout || message);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
