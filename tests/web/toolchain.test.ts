// build.sh on other people's machines. Each is a folder of stand-in programs, which download nothing.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";

const root = mkdtempSync(`${tmpdir()}/shardwake-machines-`);
after(() => rmSync(root, { recursive: true }));

const basics = "bash dirname grep sed sort awk tr mkdir mktemp rm mv sleep tail cat cp cmp".split(" ");
const real = (name: string) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** `programs` gives each one's script. A program whose script is "fetch" writes its arguments down and fails. */
function machine(programs: Record<string, string>) {
  const home = mkdtempSync(`${root}/`);
  mkdirSync(`${home}/bin`);
  for (const name of basics) symlinkSync(real(name), `${home}/bin/${name}`);
  for (const [name, script] of Object.entries({ uname: "echo Linux x86_64", ...programs })) {
    const body = script === "fetch" ? `echo "${name} $*" >>"${home}/fetched"; exit 1` : script;
    writeFileSync(`${home}/bin/${name}`, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const env = { PATH: `${home}/bin`, HOME: home, TMPDIR: home };
  const bash = (...words: string[]) => spawnSync(`${home}/bin/bash`, words, { env, encoding: "utf8" });
  return {
    home,
    build: (...words: string[]) => bash("build.sh", ...words),
    call: (script: string) =>
      bash(
        "--norc",
        "-euc",
        `source scripts/env.sh; for part in scripts/toolchain/*; do source $part; done; ${script}`,
      ),
    fetched: () => (existsSync(`${home}/fetched`) ? readFileSync(`${home}/fetched`, "utf8") : ""),
  };
}

const cmake = `exec "${real("cmake")}" "$@"`;

test("all that is missing is named at once, with the least version, before any download", () => {
  const bare = machine({
    curl: "fetch",
    node: "echo v18.19.0",
    cmake: "echo cmake version 3.22.1",
    "c++": "echo 14 4",
  });
  const { status, stderr } = bare.build("test");
  for (const need of [
    /CMake 3\.25/,
    /Ninja/,
    /Node 22\.18/,
    /Clang 16/,
    /SDL2/,
    /Python 3/,
    /Firefox/,
    /ShellCheck/,
  ])
    assert.equal(stderr.split("\n").filter((line) => need.test(line)).length, 1, `${need} in ${stderr}`);
  assert.deepEqual([status, bare.fetched()], [1, ""]);
  assert.doesNotMatch(bare.build("site").stderr, /Clang 16|Firefox/);
});

test("a Node that came without npm is named as such", () => {
  assert.match(machine({ node: "echo v24.0.0" }).build("site").stderr, /npm, which this Node came without/);
});

test("the compiler must be GCC 12 or Clang 16, or later", () => {
  const accepts = (macros: string) => machine({ "c++": `echo ${macros}` }).call("need_compiler").status === 0;
  assert.deepEqual(["14 4", "16 4", "__clang_major__ 11", "__clang_major__ 12", ""].map(accepts), [
    false,
    true,
    false,
    true,
    false,
  ]);
});

test("Emscripten comes from conda-forge where that has it, and from emsdk on Arm Linux", () => {
  const route = (kind: string) => {
    const host = machine({ uname: `echo ${kind}`, micromamba: "fetch", curl: "fetch", python3: "", xz: "" });
    const { stderr } = host.call("need_emscripten_compiler");
    return host.fetched() || stderr;
  };
  assert.match(route("Linux x86_64"), /^micromamba .*emscripten=/);
  assert.match(route("Linux aarch64"), /^curl .*emsdk/);
  assert.match(route("Linux riscv64"), /no ready-made build for Linux riscv64/);
});

test("a download is unpacked only if its checksum is right", () => {
  mkdirSync(`${root}/library-1.0`);
  writeFileSync(`${root}/library-1.0/header.h`, "whole");
  execFileSync("tar", ["czf", "archive.tgz", "library-1.0"], { cwd: root });
  const sum = createHash("sha256")
    .update(readFileSync(`${root}/archive.tgz`))
    .digest("hex");
  const host = machine({ cmake, curl: `cp "${root}/archive.tgz" "$3"` });
  const unpack = (checksum: string) =>
    host.call(`unpack_github "$HOME/library" some/library v1.tar.gz ${checksum}`);

  assert.match(unpack("0".repeat(64)).stderr, /fails its checksum/);
  assert.ok(!existsSync(`${host.home}/library`));
  assert.equal(unpack(sum).stderr, "");
  assert.equal(readFileSync(`${host.home}/library/header.h`, "utf8"), "whole");
});
