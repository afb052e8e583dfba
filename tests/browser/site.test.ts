// dist/ as a site of its own: its size, its query string, and its demo page.
import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { downloadSizes, gzipBudget } from "../../scripts/download-size.ts";
import { openGame, requests, ticks, withGame } from "./harness.ts";

const read = (file) => readFileSync(`dist/${file}`, "utf8");

test("all that the first playable frame needs fits the budget, and the query string sets attributes", async (t) => {
  const page = await openGame(
    t,
    "/index.html?quality=low&mode=dodge&seed=12&autostart&muted=1&no-fullscreen=0",
  );
  const { phase, mode, seed } = await ticks(page, 1);
  assert.deepEqual([phase, mode, seed], ["playing", "dodge", 12]);
  assert.deepEqual(await withGame(page, (game) => [game.muted, game.hasAttribute("no-fullscreen")]), [
    true,
    false,
  ]);

  const sizes = await downloadSizes("dist");
  const lateScripts = globSync("shardwake-later-*.js", { cwd: "dist" }).map(read).join("");
  const isLate = (file) => file.includes("-later-") || lateScripts.includes(`from"./${file}"`);
  assert.deepEqual(
    requests.map((path) => path.slice(1)).filter((file) => !sizes.has(file) && !isLate(file)),
    [],
  );
  assert.equal(requests.filter((path) => path.endsWith(".wasm") && !isLate(path)).length, 1);
  const total = [...sizes.values()].reduce((a, b) => a + b);
  assert.ok(total <= gzipBudget, `${total} bytes is over the budget`);
});

test("the icons, the manifest and the link preview exist", () => {
  const linked = [...read("index.html").matchAll(/(?:href|og:image" content)="(?:[^"]*\/)?([^"]+)"/g)].map(
    ([, file]) => file,
  );
  const icons = JSON.parse(read("manifest.webmanifest")).icons.map(({ src }) => src);
  assert.ok(linked.includes("preview.jpg") && linked.includes("manifest.webmanifest"));
  assert.deepEqual(
    [...linked, ...icons].filter((file) => !existsSync(`dist/${file}`)),
    [],
  );
});

test("the demo page has its three games, each beside its markup, and hears the contest's result", async (t) => {
  const page = await openGame(t, "/demo.html", { viewport: { width: 360, height: 640 } });
  assert.match(
    await page.locator("#snippet").textContent(),
    /^<script type="module" src="http.*\/shardwake\.js">/,
  );
  await page.locator("#article").getByRole("heading", { name: "Nautilus" }).waitFor();
  assert.match(await page.locator("#article pre").textContent(), /level="nautilus"/);
  await page
    .locator("#theme")
    .getByRole("button", { name: /^Jugar/ })
    .waitFor();
  assert.match(await page.locator("#theme pre").textContent(), /lang="es"[^>]*--shardwake-accent/);

  await page.locator("#no-board").waitFor();
  await page.locator("#contest").getByRole("button", { name: /^Play/ }).click();
  await page.locator("#contest shardwake-game").evaluate((game) => game.end());
  await page.getByText(/The page heard: \d+ points/).waitFor();
});
