// Every menu, checked by axe-core and for reach by keyboard, and the settings that menus control.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { frames, load, newPage, openGame, servePage, state, ticks, untilPhase, withGame } from "./harness.ts";
import { button, calm, choose, continueRun, cursor, finishRun, lostRun, repeat } from "./player.ts";

const axe = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

async function violations(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const report = await Reflect.get(window, "axe").run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
    });
    return report.violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
  });
}

/** Searches the screen by arrow keys, and returns the controls that they cannot reach or that lie outside it. */
function strandedControls(page: Page): Promise<string[]> {
  return withGame(page, (game) => {
    const root = game.shadowRoot;
    const first = root.activeElement;
    const reached = new Set([first]);
    const outside = [];
    for (const from of reached) {
      for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
        if (from.type === "range" && /Left|Right/.test(key)) continue;
        from.focus();
        // A press may be spent on scrolling.
        for (let press = 0; press < 12 && root.activeElement === from; press++) {
          from.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
        }
        const { top, right, bottom, left } = root.activeElement.getBoundingClientRect();
        if (Math.min(top, left, innerWidth - right, innerHeight - bottom) < -1)
          outside.push(root.activeElement);
        reached.add(root.activeElement);
      }
    }
    first.focus();
    const missed = [...root.querySelectorAll(".screen :is(button, input)")].filter(
      (control) => !reached.has(control),
    );
    return [...missed, ...outside].map((control) => control.outerHTML);
  });
}

test("on every menu axe-core finds nothing, and the arrow keys reach every control at every size", async (t) => {
  const page = await newPage(t, { ...calm, viewport: { width: 320, height: 180 } });
  await page.addInitScript(axe);
  await continueRun(page, lostRun("dodge", 1));

  async function check(...path: (string | RegExp)[]): Promise<void> {
    await choose(page, ...path);
    assert.deepEqual(await violations(page), [], String(path));
    for (const [width, height] of [
      [320, 180],
      [360, 640],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await strandedControls(page), [], `${path} at ${width}x${height}`);
    }
    await page.setViewportSize({ width: 320, height: 180 });
  }

  await check();
  await check("Restart");
  await check("Cancel", "Save and quit");
  await check("Unfinished runs");
  await choose(page, /^Continue/);
  await finishRun(page);
  await repeat(
    () => page.keyboard.press("ArrowUp"),
    async () => (await cursor(page)) === "Your name",
  );
  await check();
  await check("Share");
  await check("Replay");
  await check("Close", "Close", "Scores");
  await check("Lifetime");
  await check("Daily");
  await choose(page, "Back", "Watch");
  await untilPhase(page, "replay");
  await check("Pause");
  await check("Close the replay", "Menu");
  await check("Modes", "4");
  await check("Hangar");
  await check("Back", /^Duel/);
  await check("Back", "Back", "Achievements");
  await check("Back", "How to play");
  await check("Back", "Settings");
  for (const tab of ["Picture", "Assists", "Save", "Controls"]) await check(tab);
  await check("Gamepad");
  await choose(page, "Solo", "Fire: Space");
  assert.deepEqual(await violations(page), []);
});

test("the demo can be paused, and stands still for a system that asks for less motion", async (t) => {
  const page = await openGame(t);
  async function assertStill(): Promise<void> {
    await button(page, "Run the demo").waitFor();
    const { tick } = await state(page);
    await frames(page, 5);
    assert.equal((await state(page)).tick, tick);
  }
  await ticks(page, 3);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertStill();
  await choose(page, "Run the demo");
  await ticks(page, 3);
  await choose(page, "Pause the demo");
  await assertStill();

  await choose(page, "Mute");
  assert.equal(await withGame(page, (game) => game.muted), true);
  await page.keyboard.press("m");
  assert.equal(await withGame(page, (game) => game.muted), false);
  await choose(page, "Fullscreen", "Leave fullscreen");
  await button(page, "Fullscreen").waitFor();

  await choose(page, "Modes");
  const today = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));
  const days = [today()];
  await choose(page, /^Daily/);
  const { mode, seed } = await untilPhase(page, "playing");
  assert.equal(mode, "voyage");
  assert.ok([...days, today()].includes(seed));
});

test("in a page, the menus never take focus, and Tab passes through them both ways", async (t) => {
  const path = servePage(
    "/form.html",
    `<script type="module" src="/shardwake.js"></script><input id="before" autofocus>
     <shardwake-game quality="low" mode="classic" no-fullscreen></shardwake-game><input id="after">`,
  );
  const page = await load(await newPage(t, calm), path);
  const focused = () => page.evaluate(() => document.activeElement?.id);
  await withGame(page, (game) => game.start());
  await page.focus("#before");
  await withGame(page, (game) => game.pause());
  await button(page, "Resume").waitFor();
  assert.equal(await focused(), "before");

  const visited = [];
  for (await page.keyboard.press("Tab"); (await focused()) !== "after"; await page.keyboard.press("Tab")) {
    assert.ok(visited.push(await cursor(page)) < 20);
  }
  assert.deepEqual(visited, [
    "Resume",
    "Restart",
    "How to play",
    "Settings",
    "Inspector",
    "Save and quit",
    "Quit without saving",
    "Mute",
  ]);
  for (let left = visited.length; left >= 0; left--) await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(), "before");
});
