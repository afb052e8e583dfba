// Makes the room server one file, with its one dependency inside.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";

const outfile = "build/server/shardwake-server.js";
const licence = await readFile("node_modules/ws/LICENSE", "utf8");

await build({
  entryPoints: ["web/server/main.ts"],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node22",
  external: ["bufferutil", "utf-8-validate"], // Native speed-ups that ws does without.
  // ws is CommonJS, and requires Node's own modules.
  banner: {
    js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
  },
  footer: { js: `/* This file includes ws, under this licence:\n\n${licence}*/` },
});
console.log(outfile);
