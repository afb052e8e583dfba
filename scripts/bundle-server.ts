// Makes the room server one file, with its dependencies and their licences inside.
import { appendFile, readdir, readFile } from "node:fs/promises";
import { build } from "esbuild";

const outfile = "build/server/shardwake-server.js";

const { metafile } = await build({
  entryPoints: ["web/server/main.ts"],
  outfile,
  metafile: true,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node22",
  external: ["bufferutil", "utf-8-validate"], // Native speed-ups that ws does without.
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
  },
});

/** A package that ships no text of its licence is credited by what its manifest says. */
async function licenceOf(folder: string): Promise<string> {
  const { name, license, author } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const file = (await readdir(folder)).find((one) => /^licen[cs]e/i.test(one));
  if (!file && !license) throw new Error(`${name} names no licence.`);
  const text = file
    ? await readFile(`${folder}/${file}`, "utf8")
    : `${license}, by ${author?.name ?? author}`;
  return `This file includes ${name}, under this licence:\n\n${text.trim()}\n`.replace(/^/gm, "// ");
}

const folders = Object.keys(metafile.inputs).flatMap(
  (input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
);
await appendFile(outfile, `${(await Promise.all([...new Set(folders)].map(licenceOf))).join("\n")}\n`);
console.log(outfile);
