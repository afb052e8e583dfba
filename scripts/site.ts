// Builds the static site in dist/.
import { createHash } from "node:crypto";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { bundleElement, engine, indexPage } from "./bundle.ts";

const wasm = await readFile(`${engine}.wasm`);
// A name made from the content keeps a cached script from meeting a newer engine.
const wasmName = `shardwake-${createHash("sha256").update(wasm).digest("hex").slice(0, 12)}.wasm`;
const scripts = await bundleElement(`./${wasmName}`, wasm, true);

await rm("dist", { recursive: true, force: true });
await cp("web/public", "dist", { recursive: true });
await writeFile(`dist/${wasmName}`, wasm);
for (const file of scripts) await writeFile(file.path, file.contents);
await writeFile("dist/index.html", await indexPage("", '<script type="module" src="shardwake.js"></script>'));
