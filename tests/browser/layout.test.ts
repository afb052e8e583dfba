// Nothing covers anything else: the HUD, the pads, notices and menus, on phones and a desktop, for one to four
// players. tests/unit/view/layout_test.cpp does the same for the HUD's own parts.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { frames, load, newPage, until, untilPhase, withGame } from "./harness.ts";
import { button, calm, choose, fillStorage, repeat, simulate } from "./player.ts";
import { survey, watchLetters } from "./screen.ts";

const devices = {
  phone: {
    options: { hasTouch: true, isMobile: true },
    sizes: [
      [390, 664],
      [360, 640],
      [750, 342],
    ],
  },
  desktop: {
    options: {},
    sizes: [
      [1280, 720],
      [1024, 600],
    ],
  },
};

const overRun = ".pad, .pause-button, .toast, .ghost-score, .unsaved, .bar, .replay .badge";
const inMenu = ".toast, .unsaved, .screen :is(button, h2, p, dt, kbd, .seat b, .aside):not(.aside *)";

/** By the number of players, a tick soon after the cards of seed 3's first shop have arrived. */
const shopTicks = [908, 917, 997, 892];
const shops = shopTicks.map((ticks, index) =>
  simulate(...`--rules 2 --mode voyage --seed 3 --players ${index + 1} --ticks ${ticks}`.split(" ")),
);

/** Drops a file that is no replay on the game, which says so in a notice. */
const raiseNotice = (page: Page) =>
  withGame(page, (game) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["A shopping list"], "list.swrp"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true });
    game.shadowRoot.querySelector("canvas").dispatchEvent(drop);
  });

async function watchToEnd(page: Page, { replay, ticks }): Promise<void> {
  await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)), [...replay]);
  await page.getByRole("slider").fill(String(ticks - 1));
  await until(page, (now, last) => now.tick >= last, ticks - 1);
}

/** The bar takes no press while it rests. */
async function pressOnBar(page: Page, name: string): Promise<void> {
  await button(page, name).press("Enter");
  await untilPhase(page, "playing");
}

for (const [device, { options, sizes }] of Object.entries(devices)) {
  async function open(t): Promise<Page> {
    const [[width, height]] = sizes;
    const page = await newPage(t, { ...calm, ...options, viewport: { width, height } });
    await page.addInitScript(watchLetters);
    return load(page);
  }

  /** At each size, with a notice up. Returns what was seen at the last. */
  async function check(page: Page, scene: string, parts: string) {
    let seen: Awaited<ReturnType<typeof survey>>;
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      assert.deepEqual((await survey(page, parts)).faults, [], `${scene} at ${width}x${height}`);
      await repeat(
        async () => {
          await raiseNotice(page);
          seen = await survey(page, parts);
        },
        async () => seen?.shown.includes("toast") && seen.width === width,
      );
      assert.deepEqual(seen.faults, [], `${scene} at ${width}x${height}, with a notice`);
    }
    return seen;
  }

  test(`on a ${device}, nothing lies over a shop, and its pause menu fits, for one to four players`, async (t) => {
    const page = await open(t);
    for (const [index, shop] of shops.entries()) {
      await watchToEnd(page, shop);
      await check(page, `a replay's shop for ${index + 1}`, overRun);
      await pressOnBar(page, "Take over");
      if (device === "phone") await page.touchscreen.tap(20, 300);
      const { letters, shown } = await check(page, `the shop for ${index + 1}`, overRun);
      assert.ok(letters > 200, "the cards are up");
      assert.equal(shown.includes("pad rest"), device === "phone");
      await withGame(page, (game) => game.pause());
      await button(page, /^Build/).waitFor();
      await check(page, `the pause menu for ${index + 1}`, inMenu);
      if (index === 0) continue;
      await choose(page, "How to play");
      await page
        .getByRole("dialog")
        .getByText(`P${index + 1}`)
        .waitFor();
    }
  });

  test(`on a ${device}, nothing lies over the HUD in any mode`, async (t) => {
    const page = await open(t);
    const runs = [
      ...[1, 2, 3, 4].map((players) => ({ mode: "voyage", players })),
      ...[2, 3, 4].map((players) => ({ mode: "duel", players })),
      ...["classic", "dodge", "storm"].map((mode) => ({ mode })),
    ];
    for (const run of runs) {
      await withGame(page, (game, chosen) => game.start({ seed: 3, pilot: "expert", ...chosen }), run);
      const { letters } = await check(page, JSON.stringify(run), overRun);
      assert.ok(letters > 5, "the HUD is up");
    }
  });

  test(`on a ${device}, a ghost's score and "Not saved" cover neither the wallet nor the map`, async (t) => {
    const page = await open(t);
    await fillStorage(page);
    await page.keyboard.press("m");
    for (const run of [shops[0], simulate("--mode", "storm", "--seed", "1", "--ticks", "60")]) {
      await watchToEnd(page, run);
      await pressOnBar(page, "Race ghost");
      const { shown } = await check(page, `a race in ${run.mode}`, overRun);
      assert.ok(shown.includes("unsaved") && shown.includes("ghost-score caps"), String(shown));
    }
  });
}

test("a run that was taken over is marked in the HUD as practice, and still is when continued", async (t) => {
  const page = await newPage(t, { ...calm, viewport: { width: 750, height: 342 } });
  await page.addInitScript(watchLetters);
  await load(page);
  /** In Classic that corner has nothing else. */
  const lettersByPauseButton = async () => {
    await frames(page, 3);
    return page.evaluate(() => window.letters.filter(({ left, top }) => left > 550 && top < 50).length);
  };
  await withGame(page, (game) => game.start({ mode: "classic", seed: 1 }));
  assert.equal(await lettersByPauseButton(), 0);
  await watchToEnd(page, simulate("--mode", "classic", "--seed", "1", "--ticks", "60"));
  await pressOnBar(page, "Take over");
  assert.equal(await lettersByPauseButton(), "PRACTICE".length);

  await choose(page, "Pause", "Save and quit", /^Continue/, "Resume");
  assert.equal(await lettersByPauseButton(), "PRACTICE".length);
});
