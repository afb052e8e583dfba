// The site offline, and how a new build of it arrives.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { frames, load, newPage, routes, untilPhase } from "./harness.ts";
import { button, calm, choose, fillStorage, repeat } from "./player.ts";

const read = (file) => readFileSync(`dist/${file}`, "utf8");
const digest = (text) => createHash("sha256").update(text).digest("base64");
const files = readdirSync("dist");
const path = "/?quality=low";
const lateFile = files.find((file) => file.includes("inspector"));

function serve(file, body) {
  const type = file.endsWith(".js") ? "text/javascript" : "text/html";
  routes.set(`/${file}`, (_request, response) => response.writeHead(200, { "Content-Type": type }).end(body));
}

function goOffline() {
  for (const file of ["", ...files]) routes.set(`/${file}`, (_request, response) => response.destroy());
}

/** The next build, with a new page and script, and without one of this build's late files. */
function nextBuild() {
  const [build] = /(?<=shardwake-build-)\w+/.exec(read("index.html"));
  const page = read("index.html").replace("<title>", "<title>New ").replace(build, "next");
  const script = `${read("shardwake.js")};window.isNew=true`;
  const worker = read("service-worker.js")
    .replace(digest(read("shardwake.js")), digest(script))
    .replace(new RegExp(`"${lateFile}":"[^"]+",`), "")
    .replaceAll(build, "next");
  assert.ok(!worker.includes(lateFile));
  return { page, script, worker };
}

test("it plays offline, and a new build arrives whole, by the title's offer or by reloading", async (t) => {
  const page = await load(await newPage(t, { ...calm, serviceWorkers: "allow" }), path);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await load(await page.context().newPage(), path);
  const isNew = (tab) => tab.evaluate(() => [document.title.startsWith("New"), "isNew" in window]);
  const offer = (tab) => button(tab, /new version/i);
  const next = nextBuild();

  serve("service-worker.js", next.worker);
  serve("index.html", next.page);
  const halfway = await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    while (worker?.state === "installing")
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker?.state ?? "redundant";
  });
  assert.equal(halfway, "redundant", "half a deployment is refused");
  assert.deepEqual(await isNew(await load(page, path)), [false, false]);
  assert.equal(await offer(page).count(), 0);

  // A tab looks for a new build when it is returned to. One tab is in a run, and the other at its title.
  await choose(page, /^Play/);
  await untilPhase(page, "playing");
  serve("shardwake.js", next.script);
  while (!(await offer(other).count())) {
    await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await frames(other, 10);
  }
  goOffline();
  await other.reload();
  assert.deepEqual(await isNew(other), [true, true]);
  await other.close();

  await page.keyboard.press("KeyP");
  await untilPhase(page, "paused");
  assert.deepEqual([await isNew(page), await offer(page).count()], [[false, false], 0]);
  await choose(page, "Inspector", "Close", "Save and quit"); // The old build's late file is still there.
  await Promise.all([page.waitForEvent("load"), offer(page).click()]);
  assert.deepEqual(await isNew(page), [true, true]);
  await button(page, /^Continue/).waitFor();
  assert.equal(await offer(page).count(), 0);
  while ((await page.evaluate(() => caches.keys())).length > 1) await frames(page, 2);
});

async function returningPlayer(t) {
  t.after(() => routes.clear());
  routes.clear();
  const page = await load(await newPage(t, { ...calm, serviceWorkers: "allow" }), path);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

const untilOffered = (page) =>
  repeat(
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    async () => (await frames(page, 5)) ?? (await button(page, /new version/i).count()) > 0,
  );

const loadNewVersion = (page) => Promise.all([page.waitForEvent("load"), choose(page, /new version/i)]);

test("an owner's edits reach returning players, offline too, and keep no later build from them", async (t) => {
  const page = await returningPlayer(t);
  const edited = (html, tag) => html.replace("<shardwake-game ", `<shardwake-game data-tag="${tag}" `);
  const tag = () => page.locator("shardwake-game").getAttribute("data-tag");

  serve("index.html", edited(read("index.html"), "first"));
  await repeat(
    () => load(page, path),
    async () => (await tag()) === "first",
  );

  // The next deployment has its page edited too, its manifest changed and its demo page deleted.
  const next = nextBuild();
  serve("index.html", edited(next.page, "second"));
  serve("manifest.webmanifest", "{}");
  routes.set("/demo.html", (_request, response) => response.writeHead(404).end());
  serve("shardwake.js", next.script);
  serve("service-worker.js", next.worker);
  await untilOffered(page);
  goOffline();
  await loadNewVersion(page);
  assert.deepEqual([await tag(), await page.evaluate(() => "isNew" in window)], ["second", true]);
});

test("an owner who keeps the page of an earlier build still deploys the new game, once", async (t) => {
  const page = await returningPlayer(t);
  const next = nextBuild();
  serve("shardwake.js", next.script);
  serve("service-worker.js", next.worker);
  await untilOffered(page);
  await loadNewVersion(page);
  assert.ok(await page.evaluate(() => "isNew" in window));
  await page.waitForFunction(() => document.querySelector("shardwake-game").state?.hash !== "0".repeat(16));
  while ((await page.evaluate(() => caches.keys())).length > 1) await frames(page, 2);
  assert.equal(await button(page, /new version/i).count(), 0);
});

test("the new version does not load over what is not saved, until the player says so", async (t) => {
  const page = await returningPlayer(t);
  await fillStorage(page);
  await choose(page, "Mute");
  const next = nextBuild();
  serve("shardwake.js", next.script);
  serve("service-worker.js", next.worker);
  await untilOffered(page);
  await choose(page, /new version/i);
  const question = page.getByRole("dialog", { name: /lose what is not saved/ });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    question.getByText("Export", { exact: true }).click(),
  ]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).data.settings.muted, true);
  assert.ok(await page.evaluate(() => !("isNew" in window)));
  await choose(page, /new version/i);
  await Promise.all([page.waitForEvent("load"), choose(page, "Reload anyway")]);
  assert.ok(await page.evaluate(() => "isNew" in window));
});
