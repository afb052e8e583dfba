// What players do out of habit, and what other browsers and small screens do to the menus.
import assert from "node:assert/strict";
import { test } from "node:test";
import jpeg from "jpeg-js";
import type { Page } from "playwright-core";
import { frames, load, newPage, openGame, state, ticks, untilPhase, withGame } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  cursor,
  finishRun,
  lostRun,
  notice,
  pressKeys,
} from "./player.ts";

/** Sizes at which the top screen cannot be seen whole without scrolling. */
async function sizesThatScroll(page: Page): Promise<string[]> {
  const found = [];
  for (const [width, height] of [
    [375, 553],
    [320, 480],
    [667, 300],
    [568, 260],
    [667, 375],
    [390, 780],
  ]) {
    await page.setViewportSize({ width, height });
    const cut = (pane) =>
      pane.scrollHeight > pane.clientHeight + 1 ||
      [...pane.querySelectorAll("button")].some((each) => each.scrollWidth > each.clientWidth + 1);
    if (await page.locator(".screen .scroll").evaluate(cut))
      found.push(`${await cursor(page)} at ${width}x${height}`);
  }
  return found;
}

test("the title, the pause menu and the results fit a phone, and the results take a name as it is typed", async (t) => {
  const page = await newPage(t, calm);
  await continueRun(page, lostRun("classic", 1));
  assert.deepEqual(await sizesThatScroll(page), []);
  await withGame(page, (game) => game.setAttribute("server", "/"));
  await choose(page, "Save and quit");
  await button(page, "Play online").waitFor();
  assert.deepEqual(await sizesThatScroll(page), []);
  await choose(page, /^Continue/);
  // However slow the machine, what follows comes within the moment in which a flight's keys are ignored.
  await withGame(page, (game) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + (game.state.phase === "over" ? 60_000 : 0);
  });
  await finishRun(page);
  assert.deepEqual(await sizesThatScroll(page), []);

  const name = page.getByRole("textbox", { name: "Your name" });
  await page.keyboard.type("mfw Sam");
  assert.deepEqual([await name.inputValue(), await withGame(page, (game) => game.muted)], ["mfw Sam", false]);
  await page.keyboard.press("Escape");
  assert.deepEqual([await name.inputValue(), await cursor(page)], ["", "Play again"]);
  await page.keyboard.type("Zoe\n");
  await choose(page, "Scores");
  await page.getByText("Zoe").waitFor();
  await pressKeys(page, "Escape", "ArrowUp", "Enter");
  await untilPhase(page, "playing");
  await pressKeys(page, "p");
  await choose(page, "Quit without saving");
  await button(page, "Play online").waitFor();
  assert.deepEqual(await sizesThatScroll(page), []);
});

test("a double click presses one button, and a click keeps the place where buttons take no focus", async (t) => {
  const page = await openGame(t, "/?quality=low&mode=dodge", {
    ...calm,
    viewport: { width: 700, height: 500 },
  });
  assert.match(await page.locator(".legend").innerText(), /^steer.*thrust\s+Up\s+dash\s+Down/is);
  await choose(page, "Modes", "Back");
  await button(page, "Modes").dblclick();
  await frames(page, 2);
  assert.equal((await state(page)).phase, "menu");
  await choose(page, "Back");

  // As in Safari, where a click focuses the nearest thing around a button that can take focus.
  await page.locator(".ui").evaluate((layer) =>
    layer.addEventListener("mousedown", (event) => {
      event.preventDefault();
      event.target.closest(".screen").focus();
    }),
  );
  await choose(page, "Settings", "Picture");
  assert.equal(await cursor(page), "Picture");
  await page.keyboard.press("Escape");
  assert.equal(await cursor(page), "Settings");
});

test("rebinding says what it refused, and with Pause on Enter the pause menu still works", async (t) => {
  const page = await openGame(t, "/?quality=low&mode=classic", calm);
  await choose(page, "Settings", "Controls", "Thrust: W");
  await page.keyboard.press("Control");
  await notice(page, /Control is left to the browser/);
  await page.keyboard.press("KeyA");
  await notice(page, /A was taken from Turn left\./);
  await choose(page, "P1", "Fire: Add");
  await page.keyboard.press("ArrowUp");
  await notice(page, /Up is the only control for P2's Thrust/);

  await choose(page, "Solo", "Pause: P");
  await page.keyboard.press("Enter");
  await choose(page, "Back", /^Play/);
  await ticks(page, 2);
  await page.keyboard.press("Enter");
  await untilPhase(page, "paused");
  await pressKeys(page, "ArrowDown", "ArrowDown", "Enter");
  await choose(page, "Back");
  await button(page, "Resume").press("Enter");
  await untilPhase(page, "playing");
});

test("a slider's thumb shows in forced colours", async (t) => {
  const page = await openGame(t, undefined, { ...calm, deviceScaleFactor: 1, forcedColors: "active" });
  await choose(page, "Settings");
  const shot = await page.getByRole("slider", { name: "Music" }).screenshot({ type: "jpeg", quality: 100 });
  const { width, height, data } = jpeg.decode(shot);
  // A row that crosses the thumb, and not the track.
  const row = Math.round(height * 0.32) * width;
  const greens = Array.from({ length: width - 8 }, (_, x) => data[4 * (row + x + 4) + 1]);
  assert.ok(Math.max(...greens) - Math.min(...greens) > 150);
});

test("if the later screens cannot be downloaded it says so, and the game still plays", async (t) => {
  const page = await newPage(t, calm);
  await page.route(/-later-.*\.js$/, (route) => route.abort());
  await load(page);
  await choose(page, "Settings");
  await page.getByRole("dialog", { name: /could not be downloaded/ }).waitFor();
  await choose(page, "Not now", "Modes", /^Dodge/);
  await ticks(page, 2);
  assert.match(page.errors.splice(0).join(), /Failed to load/);
});
