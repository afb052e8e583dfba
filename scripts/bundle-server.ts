// Makes build/server/: the server and "shardwake/verify", each one file with its dependencies and their licences
// inside, and shardwake-sim as a command for Node.
import { execFileSync } from "node:child_process";
import { appendFile, copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { verifierWasm } from "../web/server/verifier/wasm.ts";

const folder = "build/server";

const inlineWasm: Plugin = {
  name: "inline-wasm",
  setup({ onLoad }) {
    const base64 = Buffer.from(verifierWasm()).toString("base64");
    onLoad({ filter: /verifier[\\/]wasm\.ts$/ }, () => ({
      contents: `export const verifierWasm = () => Buffer.from("${base64}", "base64");`,
    }));
  },
};

const notice = (name: string, text: string): string =>
  `This file includes ${name}, under this licence:\n\n${text.trim()}\n`.replace(/^/gm, "// ");

/** A package that ships no text of its licence is credited by what its manifest says. */
async function licenceOf(source: string): Promise<string> {
  const { name, license, author } = JSON.parse(await readFile(`${source}/package.json`, "utf8"));
  const file = (await readdir(source)).find((one) => /^licen[cs]e/i.test(one));
  if (!file && !license) throw new Error(`${name} names no licence.`);
  return notice(
    name,
    file ? await readFile(`${source}/${file}`, "utf8") : `${license}, by ${author?.name ?? author}`,
  );
}

const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
const wasmLicences = await Promise.all(
  Object.entries({
    glm: "web/licences/glm.txt",
    "JSON for Modern C++": "web/licences/nlohmann-json.txt",
    Emscripten: `${emscripten}/LICENSE`,
    musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    "libc++": `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
  }).map(async ([name, file]) => notice(name, await readFile(file, "utf8"))),
);

async function bundle(entry: string, outfile: string, banner = ""): Promise<void> {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    metafile: true,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node22",
    external: ["bufferutil", "utf-8-validate", "pg-native"], // Native speed-ups that ws and pg do without.
    banner: { js: banner },
    plugins: [inlineWasm],
  });
  const sources = Object.keys(metafile.inputs).flatMap(
    (input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  const licences = await Promise.all([...new Set(sources)].map(licenceOf));
  await appendFile(outfile, `${[...licences, ...wasmLicences].join("\n")}\n`);
  console.log(outfile);
}

// Some dependencies are CommonJS, and require Node's own modules.
const withRequire =
  'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);';
await bundle("web/server/main.ts", `${folder}/shardwake-server.js`, withRequire);
await bundle("web/server/verifier/verify.ts", `${folder}/verify.js`);
await copyFile("web/server/verifier/api.ts", `${folder}/verify.d.ts`); // It holds nothing but types.

const sim = await readFile("build/web/shardwake-sim.js", "utf8");
await writeFile(`${folder}/shardwake-sim.cjs`, `#!/usr/bin/env node\n${sim}\n${wasmLicences.join("\n")}\n`, {
  mode: 0o755,
});
await copyFile("build/web/shardwake-sim.wasm", `${folder}/shardwake-sim.wasm`);
