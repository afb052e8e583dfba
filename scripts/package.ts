// Packs dist/ three ways into build/package/: for npm, for game portals, and as one file that plays from disk.
import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { zipSync } from "fflate";
import { addressIn } from "./address.ts";
import { bundleWhole, indexPage, inlineScript, scriptElement } from "./bundle.ts";

const folder = "build/package";
await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });

execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder]);

const icon = `<link rel="icon" href="data:image/svg+xml;base64,${await readFile("dist/icon.svg", "base64")}" />`;

// A portal serves each upload from a folder of its own, inside a frame, so the zip has no service worker.
// It has a fullscreen button of its own, and may forbid the game's.
const portalScripts = `${await inlineScript("web/src/site/portal.ts")}<script type="module" src="shardwake.js"></script>`;
const portalPage = await indexPage(icon, portalScripts, addressIn("SERVER_URL"));
const portal: Record<string, Uint8Array> = {
  "index.html": Buffer.from(portalPage.replace("<shardwake-game standalone", "$& no-fullscreen")),
};
for (const file of await readdir("dist"))
  if (/^shardwake(\.js$|-)|^licences/.test(file) && !/\.(br|gz)$/.test(file))
    portal[file] = await readFile(`dist/${file}`);
await writeFile(`${folder}/shardwake.zip`, zipSync(portal, { level: 9 }));

const script = await bundleWhole();
const licences = `<script type="text/plain" id="licences">\n${await readFile("dist/licences.txt", "utf8")}</script>`;
await writeFile(`${folder}/shardwake.html`, await indexPage(icon, scriptElement(script) + licences));

for (const file of await readdir(folder)) console.log(`${folder}/${file}`);
