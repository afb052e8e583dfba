// Scores, settings and Continue in a real browser's storage: across visits, tabs, files and failures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { load, newPage, openGame, state, ticks, untilPhase } from "./harness.ts";
import {
  blankPage,
  button,
  calm,
  choose,
  continueRun,
  finishRun,
  lostRun,
  notice,
  pick,
  saveDownload,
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
    [exported.replace('"wins": 0', '"wins": 9'), /altered/],
    [exported.replace('"version": 1', '"version": 2'), /newer version/],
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
  await page.goto(blankPage);
  await page.evaluate((text) => localStorage.setItem("shardwake", text), newer);
  await load(page);
  await notice(page, /newer version.*kept aside/);
  await choose(page, "Mute", "Settings", "Save");
  assert.equal(readFileSync(await saveDownload(page, "Download"), "utf8"), newer);
  assert.equal((await stored(page)).shardwake, newer);
});

test("with storage full the game plays on, and says so", async (t) => {
  const page = await newPage(t, calm);
  await page.goto(blankPage);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await load(page);
  await choose(page, "Mute");
  await notice(page, /Cannot save/);
  await choose(page, /^Play/);
  await ticks(page, 5);
  await choose(page, "Pause", "Save and quit", /^Continue/);
  await untilPhase(page, "paused");
});
