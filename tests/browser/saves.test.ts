// Scores, settings and Continue in a real browser's storage: across visits, tabs, files and failures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { exportSave, oneRun, openTab, replay, score, unfinishedRun } from "../web/fixtures.ts";
import { frames, load, newPage, openGame, state, ticks, untilPhase } from "./harness.ts";
import {
  blankPage,
  button,
  calm,
  choose,
  continueRun,
  fillStorage,
  finishRun,
  lostRun,
  notice,
  pick,
  saveDownload,
  seedStorage,
} from "./player.ts";

const pilots = (page: Page) => page.locator("tbody bdi").allTextContents();
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

test("two tabs keep both their scores, names show as typed, and an export carries all to another browser", async (t) => {
  const runs = [lostRun("dodge", 1), lostRun("dodge", 2)];
  const names = ["<img src=x onerror=alert(1)>", "明日香  نور wasd m"];
  const first = await newPage(t, calm);
  const tabs = [first, await first.context().newPage()];
  for (const [index, tab] of tabs.entries()) await continueRun(tab, runs[index]);
  for (const [index, tab] of tabs.entries()) {
    await finishRun(tab);
    assert.equal((await state(tab)).hash, runs[index].hash, "the run went on exactly where it had stopped");
    await tab.getByRole("textbox", { name: "Your name" }).fill("");
    await tab.keyboard.type(names[index]);
  }
  const ranked = runs[0].score >= runs[1].score ? names : names.toReversed();
  await tabs[1].close();
  await choose(first, "Scores");
  await first.getByText(names[1]).waitFor();
  assert.deepEqual(await pilots(first), ranked);

  await load(first);
  await choose(first, "Settings", "Picture");
  await first.getByRole("switch", { name: "High contrast" }).click();
  await choose(first, "Save");
  const exported = readFileSync(await saveDownload(first, "Export save"), "utf8");
  await first.close();

  const other = await openGame(t, undefined, calm);
  await choose(other, "Settings", "Save");
  const before = await stored(other);
  for (const [contents, message] of [
    [exported.slice(0, 900), /cut short/],
    [exported.replace('"wins": 0', '"wins": 9'), /do not match its checksum/],
    [exported.replace('"version": 2', '"version": 3'), /newer version/],
    [runs[0].replay, /a replay, not a save/],
    ["", /empty/],
  ] as const) {
    await pick(other, "Import save", contents);
    await notice(other, message);
  }
  assert.deepEqual(await stored(other), before);

  await pick(other, "Import save", `\ufeff${exported.replaceAll("\n", "\r\n")}`);
  await notice(other, /imported/);
  assert.equal(await other.locator(".high-contrast").count(), 1);
  await choose(other, "Back", "Scores", "Dodge");
  assert.deepEqual(await pilots(other), ranked);
  await choose(other, "Watch run 2");
  assert.equal((await untilPhase(other, "replay")).mode, "dodge");
});

test("closing the tab in mid-run offers Continue, and the run keeps its assists", async (t) => {
  const page = await openGame(t, "/?quality=low&mode=dodge&seed=2", calm);
  await choose(page, "Settings", "Assists");
  await page.getByRole("switch", { name: "Auto-fire" }).click();
  await choose(page, "Back", /^Play/);
  await page.keyboard.down("ArrowLeft");
  const flown = await ticks(page, 30);
  await page.goto(blankPage);

  await load(page);
  await choose(page, /^Continue Dodge/);
  const continued = await untilPhase(page, "paused");
  assert.ok(continued.tick >= flown.tick && continued.seed === 2);
  await choose(page, "Save and quit", /^Continue/);
  assert.deepEqual(await untilPhase(page, "paused"), continued);

  await choose(page, "Resume");
  await page.keyboard.down("ArrowUp");
  await untilPhase(page, "over");
  await page.getByRole("dialog", { name: "Results" }).getByText("Assisted").waitFor();
  await page.keyboard.press("Escape");
  await button(page, /^Play/).waitFor();
});

test("a save from a newer version is kept aside, untouched", async (t) => {
  const newer = '{"format":"shardwake-save","version":7}';
  const page = await newPage(t, calm);
  await seedStorage(page, { shardwake: newer });
  await load(page);
  await notice(page, /newer version.*kept aside/);
  await choose(page, "Mute", "Settings", "Save");
  assert.equal(readFileSync(await saveDownload(page, "Download"), "utf8"), newer);
  assert.equal((await stored(page)).shardwake, newer);
});

/** A browser's save with these scores in Classic. */
async function saveWith(...points: number[]) {
  const tab = openTab(undefined, "shardwake");
  for (const each of points) tab.store.record(score(each), oneRun, replay);
  await tab.store.replays.settled();
  return { ...tab, file: await exportSave(tab.store) };
}

test("with storage full each failure shows where it happens, and a notice stays until there is room", async (t) => {
  const page = await newPage(t, calm);
  const run = lostRun("dodge", 1);
  await continueRun(page, run);
  await fillStorage(page);
  const before = await stored(page);
  await finishRun(page);
  await page.getByRole("dialog", { name: "Results" }).getByText("Not saved").waitFor();
  await choose(page, "Play again");
  await ticks(page, 5);
  await choose(page, "Pause", "Save and quit");
  await page.getByRole("dialog", { name: "This run is not saved" }).waitFor();
  await choose(page, "Leave it anyway", "Unfinished runs");
  await page.getByRole("dialog").getByText("Not saved").waitFor();
  await choose(page, "Back", "Settings", "Save");
  await pick(page, "Import save", (await saveWith(5)).file);
  await notice(page, /Nothing was imported/);
  assert.deepEqual(await stored(page), before);

  const strip = page.getByRole("alert").getByText(/storage is full/);
  await strip.waitFor();
  const { data } = JSON.parse(readFileSync(await saveDownload(page, "Export"), "utf8"));
  assert.deepEqual([data.scores.map((entry) => entry.score), data.unfinished.length], [[run.score], 1]);

  const other = await page.context().newPage();
  await other.goto(blankPage);
  await other.evaluate(() => localStorage.removeItem("filler4194304"));
  await strip.waitFor({ state: "hidden" });
  await load(page);
  await button(page, /^Continue Dodge/).waitFor();
  await choose(page, "Scores", "Dodge");
  assert.equal((await pilots(page)).length, 1);
});

test("an import asks before it pushes scores out, and the browser is asked to keep a save that has any", async (t) => {
  const page = await newPage(t, calm);
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => "asked" in window;
    navigator.storage.persist = async () => Reflect.set(window, "asked", true);
  });
  await load(page);
  await choose(page, "Mute", "Settings", "Save");
  await page.getByText(/Safari does after seven days/).waitFor();
  assert.equal(await page.evaluate(() => "asked" in window), false, "a setting is not worth it");
  await pick(page, "Import save", (await saveWith(1, 2, 3)).file);
  await notice(page, /3 new scores/);
  await choose(page, "Back", "Settings", "Save");
  await page.getByText(/agreed to keep your save/).waitFor();

  const before = await stored(page);
  const { file } = await saveWith(10, 20, 30, 40, 50, 60, 70, 80, 90, 100);
  await pick(page, "Import save", file);
  await page.getByText(/these 3 of yours/).waitFor();
  assert.match((await page.getByRole("listitem").allTextContents()).join(), /Classic · 3 .*· 2 .*· 1 /);
  await page.keyboard.press("Enter");
  await button(page, "Import save").waitFor();
  assert.deepEqual(await stored(page), before);

  await pick(page, "Import save", file);
  assert.equal(await page.locator("input[type=file]").count(), 1, "iOS needs it to be in the page");
  await choose(page, "Import", "Back", "Scores", "Lifetime");
  assert.match(await page.locator(".lifetime").innerText(), /runs\s+13\s/i);
});

test("a run that is continued in a second tab leaves the first, and scores once", async (t) => {
  const first = await newPage(t, calm);
  await continueRun(first, lostRun("dodge", 1));
  const second = await load(await first.context().newPage());
  await choose(second, /^Continue/);
  await notice(first, /another tab/);
  assert.equal((await state(first)).phase, "menu");
  await finishRun(second);
  await button(first, /^Play/).waitFor();
  await first.goto(blankPage);
  await load(second);
  await button(second, /^Play/).waitFor();
  await choose(second, "Scores", "Dodge");
  assert.equal((await pilots(second)).length, 1);
});

test("unfinished runs are listed, and none goes unless the player says so", async (t) => {
  const page = await newPage(t, calm);
  const { store, storage } = await saveWith();
  for (const points of [1, 2, 3]) store.unfinished.put(unfinishedRun({ score: points }));
  await seedStorage(page, Object.fromEntries(storage.items));
  await continueRun(page, lostRun("dodge", 1));
  const kept = async () => Object.keys(await stored(page)).filter((key) => key.includes("#run-")).length;

  await choose(page, "Restart", "Cancel", "Quit without saving", "Cancel");
  await choose(page, "Restart", "Save it and restart");
  await ticks(page, 5);
  await choose(page, "Pause");
  assert.equal(await kept(), 5);
  await choose(page, "Quit without saving");
  await untilPhase(page, "menu");
  await frames(page, 2);
  assert.equal(await kept(), 4, "a run of a few seconds goes without a question");

  await choose(page, "Unfinished runs", "Continue Storm · 2");
  await notice(page, /replay/);
  await choose(page, "Discard Storm · 3", "Cancel", "Discard Storm · 1", "Discard");
  assert.equal(await page.getByRole("button", { name: /^Continue Storm · [23]/ }).count(), 2);
  await choose(page, /^Continue Dodge/, "Restart", "Restart");
  await untilPhase(page, "playing");
  assert.equal(await kept(), 2);
});
