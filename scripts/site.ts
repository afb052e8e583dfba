// Builds the static site in dist/. SITE_URL, if set, is where it will be served: link previews need that.
// SERVER_URL, if set, is its room server.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { addressIn } from "./address.ts";
import { bundleElement, bundleToText, indexPage, inlineScript, readFetched } from "./bundle.ts";
import { compressSite } from "./compress.ts";
import { downloadSizes, gzipBudget } from "./download-size.ts";
import { writeTypes } from "./messages.ts";
import { notices } from "./notices.ts";

writeTypes();

const site = addressIn("SITE_URL") ?? "";
const server = addressIn("SERVER_URL");

const sha256 = (content: Uint8Array | string, encoding: "hex" | "base64"): string =>
  createHash("sha256").update(content).digest(encoding);

// A name made from the content keeps a cached script from meeting a newer engine.
const named = (pattern: string, bytes: Buffer) => ({
  address: `./${pattern.replace("*", sha256(bytes, "hex").slice(0, 12))}`,
  bytes,
});
const { wasm, lateCode, models } = await readFetched();
const fetched = {
  wasm: named("shardwake-*.wasm", wasm),
  lateCode: named("shardwake-later-code-*.wasm", lateCode),
  models: named("shardwake-later-models-*.bin", models),
};
const scripts = await bundleElement(fetched);

await rm("dist", { recursive: true, force: true });
await cp("web/public", "dist", { recursive: true });
for (const { address, bytes } of Object.values(fetched)) await writeFile(`dist/${address}`, bytes);
for (const file of scripts.files) await writeFile(file.path, file.contents);
await cp("web/src/api.ts", "dist/shardwake.d.ts"); // It holds nothing but types.
await writeFile("dist/licences.txt", notices());

const links = `<link rel="icon" href="icon.svg" />
    <link rel="apple-touch-icon" href="icon.png" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="preload" href="${basename(fetched.wasm.address)}" as="fetch" crossorigin />
    ${scripts.first.map((name) => `<link rel="modulepreload" href="${name}" />`).join("")}
    <meta property="og:type" content="website" />
    <meta property="og:title" content="Shardwake" />
    <meta property="og:description" content="Asteroids, where every rock is a weapon." />
    <meta property="og:image" content="${site}preview.jpg" />
    <meta name="twitter:card" content="summary_large_image" />`;
const demoScript = await inlineScript("web/src/site/demo.ts");
const demo = await readFile("web/demo.html", "utf8");
await writeFile(
  "dist/demo.html",
  demo.replace("<!-- scripts -->", () => demoScript),
);

const kept = (await readdir("dist")).sort().filter((file) => !/\.(jpg|txt|ts)$/.test(file));
const hashes: Record<string, string> = {};
for (const file of kept.filter((name) => name.startsWith("shardwake")))
  hashes[file] = `sha256-${sha256(await readFile(`dist/${file}`), "base64")}`;
const build = sha256(JSON.stringify(hashes), "hex").slice(0, 12);

const offline = await inlineScript("web/src/site/offline.ts");
await writeFile(
  "dist/index.html",
  await indexPage(
    `${links}\n    <meta name="generator" content="shardwake-build-${build}" />`,
    `${offline}<script type="module" src="shardwake.js"></script>`,
    server,
  ),
);
const define = {
  FILES: JSON.stringify(hashes),
  OWNERS_FILES: JSON.stringify(["index.html", ...kept.filter((file) => !(file in hashes))]),
  BUILD: JSON.stringify(build),
};
await writeFile(
  "dist/service-worker.js",
  await bundleToText("web/src/site/service-worker.ts", { define, format: "iife" }),
);

await compressSite("dist");

const sizes = await downloadSizes("dist");
const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(1).padStart(7);
console.log("Download up to the first playable frame, gzipped:");
for (const [file, bytes] of sizes) console.log(`${kilobytes(bytes)} KB  ${file}`);
console.log(`${kilobytes([...sizes.values()].reduce((a, b) => a + b))} KB  in all, of ${gzipBudget / 1000}`);
