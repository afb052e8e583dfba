// Runs clang-tidy over the native build, in the batches that it compiles in, and over the files that only
// the web build has. With paths as arguments, it checks only the batches that hold them.
// A batch that has passed is not checked again until it, a header of it, its flags or the checks change.
import { execFile, execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { promisify } from "node:util";

type Job = { command: string; directory: string; arguments: string[] };
type Entry = { file: string; command: string; directory: string };

const run = promisify(execFile);

function batches(build: string): (Entry & { sources: string[] })[] {
  const database = `${build}/compile_commands.json`;
  const entries: Entry[] = existsSync(database) ? JSON.parse(readFileSync(database, "utf8")) : [];
  return entries.map(({ file, command, directory }) => {
    const members = file.includes("/Unity/")
      ? [...readFileSync(file, "utf8").matchAll(/#include "(.+)"/g)].map((match) => match[1] ?? "")
      : [file];
    return {
      file,
      command,
      directory,
      sources: members.filter((source) => !source.startsWith(resolve("build"))),
    };
  });
}

function webFlags(): string[] {
  const sysroot = `${execFileSync("em-config", ["CACHE"], { encoding: "utf8" }).trim()}/sysroot`;
  const includes = ["include/c++/v1", "include/compat", "include/SDL2"].map((path) => `${sysroot}/${path}`);
  return [
    ...["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-std=c++20", "-msimd128", "-Isrc"],
    "-isystembuild/native/assets/words",
    ...[...includes, process.env.SHARDWAKE_HEADERS ?? "."].map((path) => `-isystem${path}`),
  ];
}

const wanted = process.argv.slice(2).map((path) => resolve(path));
const isWanted = (source: string): boolean =>
  !wanted.length || wanted.some((path) => source.startsWith(path));

const checked = new Set<string>();
const jobs: Job[] = [];
for (const { file, command, directory, sources } of batches("build/native")) {
  if (sources.some((source) => isWanted(source) && !checked.has(source)))
    jobs.push({
      command,
      directory,
      arguments: ["-p", "build/native", "--extra-arg=-Wno-unknown-warning-option", file],
    });
  for (const source of sources) checked.add(source);
}
for (const { command, directory, sources } of batches("build/web"))
  for (const source of sources) {
    if (isWanted(source) && !checked.has(source))
      jobs.push({ command, directory, arguments: [source, "--", ...webFlags()] });
    checked.add(source);
  }

const passed = `${process.env.SHARDWAKE_CACHE}/tidy`;
mkdirSync(passed, { recursive: true });
const checks = readFileSync(".clang-tidy", "utf8") + execFileSync("clang-tidy", ["--version"]);

/** Of the job's own compile command, and of every file that the compiler says it reads. */
async function fingerprint(job: Job): Promise<string> {
  const listing = `${job.command.replace(/ -o \S+ -c/, "")} -M`;
  const { stdout } = await run("sh", ["-c", listing], { cwd: job.directory, maxBuffer: 1 << 26 });
  const files = stdout
    .replaceAll("\\\n", " ")
    .trim()
    .split(/(?<!\\)\s+/)
    .slice(1);
  const texts = files.map((file) =>
    readFileSync(resolve(job.directory, file.replaceAll("\\ ", " ")), "utf8"),
  );
  return hash(
    "sha256",
    [checks, job.command, ...job.arguments, ...texts].join("\0").replaceAll(resolve(), ""),
  );
}

async function work(): Promise<void> {
  for (let job = jobs.pop(); job; job = jobs.pop()) {
    try {
      const stamp = `${passed}/${await fingerprint(job)}`;
      if (existsSync(stamp)) continue;
      await run("clang-tidy", ["--quiet", ...job.arguments], { maxBuffer: 1 << 26 });
      writeFileSync(stamp, "");
    } catch (error) {
      const { stdout, message } = error as Error & { stdout?: string };
      console.error(stdout || message);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
