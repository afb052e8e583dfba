// dist/ as a site of its own: its size, its query string, its demo page, and playing offline.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { downloadSizes, gzipBudget } from "../../scripts/download-size.ts";
import { load, newPage, openGame, requests, routes, state, ticks, untilPhase, withGame } from "./harness.ts";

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
  assert.deepEqual(
    requests.filter((path) => !sizes.has(path.slice(1)) && !path.includes("-later-")),
    [],
  );
  assert.equal(requests.filter((path) => path.endsWith(".wasm")).length, 1);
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

test("the demo page drives the game, logs its events and shows the snippet", async (t) => {
  const page = await openGame(t, "/demo.html", { viewport: { width: 360, height: 640 } });
  await page.getByRole("button", { name: "Start Classic" }).click();
  await untilPhase(page, "playing");
  assert.match(await page.locator("#log").textContent(), /shardwake:start +classic/);
  assert.match(
    await page.locator("#snippet").textContent(),
    /^<script type="module" src="http.*\/shardwake\.js">/,
  );
});

test("it plays offline after one visit, and takes an update whole or not at all", async (t) => {
  t.after(() => routes.clear());
  const page = await newPage(t, { serviceWorkers: "allow" });
  const path = "/?quality=low";
  await load(page, path);
  await page.evaluate(() => navigator.serviceWorker.ready);

  const serve = (file, type, body) =>
    routes.set(`/${file}`, (_request, response) =>
      response.writeHead(200, { "Content-Type": type }).end(body),
    );
  const digest = (text) => createHash("sha256").update(text).digest("base64");
  const [oldPage, oldScript] = [read("index.html"), read("shardwake.js")];
  const [newerPage, newerScript] = [
    oldPage.replace("<title>", "<title>New "),
    `${oldScript};window.isNew=true`,
  ];
  const newerWorker = read("service-worker.js")
    .replace(digest(oldPage), digest(newerPage))
    .replace(digest(oldScript), digest(newerScript))
    .replace(/"[0-9a-f]{12}"|\b[0-9a-f]{12}(?=[`"])/, (build) => build.replace(/[0-9a-f]/g, "0"));
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing")
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      return worker?.state ?? "redundant";
    });
  const build = () => page.evaluate(() => [document.title.startsWith("New"), "isNew" in window]);

  serve("service-worker.js", "text/javascript", newerWorker);
  serve("index.html", "text/html", newerPage);
  assert.equal(await update(), "redundant", "half a deployment is refused");
  await load(page, path);
  assert.deepEqual(await build(), [false, false]);

  serve("shardwake.js", "text/javascript", newerScript);
  while ((await update()) !== "installed"); // The page's own check may still have been at the half deployment.
  assert.deepEqual(await build(), [false, false]);

  // From here on the server is gone. The update takes over once the old page has closed.
  for (const file of ["", "index.html", "shardwake.js", ...(await downloadSizes("dist")).keys()])
    routes.set(`/${file}`, (_request, response) => response.destroy());
  for (let visits = 0; !(await build())[0]; visits++) {
    assert.ok(visits < 5, "the update takes over");
    await page.goto("about:blank");
    await load(page, path);
    const [newPageSeen, newScriptSeen] = await build();
    assert.equal(newPageSeen, newScriptSeen);
  }
  await page.keyboard.press("Enter");
  await untilPhase(page, "playing");
  assert.equal((await state(page)).mode, "voyage");
});
