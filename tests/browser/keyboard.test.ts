// Playing by real keys and a real mouse, from the title to the results and round again.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { frames, load, openGame, servePage, state, ticks, until, untilPhase } from "./harness.ts";
import {
  button,
  calm,
  choose,
  cursor,
  notice,
  pressKeys,
  repeat,
  ship,
  untilFacing,
  untilMoved,
  untilTurned,
} from "./player.ts";

const classic = "/?quality=low&mode=classic&seed=1";

/** How many colours a screenshot holds, and what share of it is lit. */
async function picture(page: Page) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0);
    // Below the HUD and the pause button, so that only the scene counts.
    const pixels = new Uint32Array(context.getImageData(0, 60, image.width, image.height - 60).data.buffer);
    return {
      colours: new Set(pixels).size,
      lit: pixels.filter((pixel) => (pixel & 0xff) > 64).length / pixels.length,
    };
  }, png);
}

test("Classic by keyboard: start, break a rock, lose every ship, and start again", async (t) => {
  const page = await openGame(t, classic, { drawn: true });
  assert.match(
    await page.locator(".legend").innerText(),
    /turn\s+Left\s+Right\s+thrust\s+Up\s+fire\s+Space/i,
  );
  await page.keyboard.press("Enter");
  const first = await untilPhase(page, "playing");
  assert.deepEqual([first.mode, first.score, first.lives], ["classic", 0, 3]);

  await ticks(page, 60);
  const { colours, lit } = await picture(page);
  assert.ok(colours > 200 && lit > 0.002 && lit < 0.5, `${colours} colours, ${lit} lit`);

  await page.keyboard.down("ArrowLeft");
  const shoot = async () => {
    await page.keyboard.press("Space");
    await ticks(page, 6);
  };
  await repeat(shoot, async () => (await state(page)).score > 0);
  assert.equal((await state(page)).lives, 3, "a shot scored, not a crash");
  await page.keyboard.up("ArrowLeft");

  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("Space");
  await page.keyboard.down("Enter");
  const last = await untilPhase(page, "over");
  assert.equal(last.lives, 0);

  // Keys held from the flight repeat, and then come up, on the results.
  for (const key of ["Space", "Enter", "ArrowUp"]) await page.keyboard.down(key);
  for (const key of ["Space", "Enter", "ArrowUp"]) await page.keyboard.up(key);
  await frames(page, 3);
  assert.equal((await state(page)).phase, "over");
  assert.equal(await cursor(page), "Play again");
  const results = await page.getByRole("dialog", { name: "Results" }).innerText();
  assert.ok(results.includes(last.score.toLocaleString("en")), results);
  assert.match(results, /accuracy\s+\d+%\s+time\s+\d:\d\d/i);

  await page.keyboard.press("Enter");
  const again = await untilPhase(page, "playing");
  assert.deepEqual([again.mode, again.lives], ["classic", 3]);
  assert.ok(again.tick < last.tick);
});

test("pausing by key and by lost focus, which also lets go of held keys", async (t) => {
  const page = await openGame(t, classic, calm);
  await page.keyboard.press("Space");
  await untilPhase(page, "playing");
  for (const key of ["KeyP", "Escape"]) {
    await page.keyboard.down(key);
    const paused = await untilPhase(page, "paused");
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await frames(page, 3);
    assert.deepEqual(await state(page), paused, "the key's repeat does not resume");
    await page.keyboard.press(key);
    await untilPhase(page, "playing");
  }

  const before = await ship(page);
  await page.keyboard.down("ArrowLeft");
  await untilTurned(page, before);
  await page.evaluate(() => document.body.append(document.createElement("input")));
  await page.keyboard.press("Tab");
  await untilPhase(page, "paused");
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "INPUT");
  await page.keyboard.up("ArrowLeft");

  await choose(page, "Resume");
  const { ships } = await ticks(page, 10);
  assert.equal((await ticks(page, 5)).ships[0].heading, ships[0].heading);
});

test("keys go by position on a French layout, are named by it, and can be rebound for good", async (t) => {
  const page = await openGame(t, classic, calm);
  const session = await page.context().newCDPSession(page);
  const send = (type: "keyDown" | "keyUp", code: string, key: string) =>
    session.send("Input.dispatchKeyEvent", {
      type,
      code,
      key,
      windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0),
    });

  await choose(page, "Settings", "Controls", "Turn right: Right");
  await send("keyDown", "Semicolon", "m");
  await send("keyUp", "Semicolon", "m");
  assert.equal(await cursor(page), "Turn right: M");
  await choose(page, "Thrust: Up");
  await page.keyboard.press("Space");
  await button(page, "Fire: Up").waitFor();
  await notice(page, /Space was taken from Fire, which now has Up/);
  assert.equal(await cursor(page), "Thrust: Space", "the key that was bound does not also press the button");

  await load(page, classic);
  await page.keyboard.press("Enter");
  await untilPhase(page, "playing");
  for (const [code, key, way] of [
    ["KeyA", "q", 1],
    ["Semicolon", "m", -1],
  ] as const) {
    await ticks(page, 10);
    const before = await ship(page);
    await send("keyDown", code, key);
    assert.equal(Math.sign(await untilTurned(page, before)), way);
    await send("keyUp", code, key);
  }
  assert.equal(
    await page.evaluate(() => document.querySelector("shardwake-game")?.muted),
    false,
    "M is bound, so it does not mute",
  );
  const before = await ship(page);
  await page.keyboard.down("Space");
  await untilMoved(page, before);
  await page.keyboard.up("Space");

  await page.keyboard.press("Escape");
  await choose(page, "Settings", "Controls");
  await button(page, "Turn left: Q").waitFor();
  await choose(page, "Restore defaults");
  await button(page, "Fire: Space").waitFor();
});

test("two players share the keyboard, having chosen co-op by it", async (t) => {
  const page = await openGame(t, classic, { ...calm, viewport: { width: 640, height: 360 } });
  await pressKeys(page, "ArrowDown", "Enter", "ArrowDown", "ArrowDown", "ArrowRight", "Enter");
  assert.equal(await cursor(page), "2");
  await choose(page, /^Classic/);
  await until(page, (now) => now.phase === "playing" && now.ships.length === 2);
  const [one, two] = [await ship(page, 0), await ship(page, 1)];
  await page.keyboard.down("ArrowRight");
  assert.ok((await untilTurned(page, two, 1)) < 0);
  assert.equal((await ship(page, 0)).heading, one.heading);
  await page.keyboard.down("KeyA");
  assert.ok((await untilTurned(page, one, 0)) > 0);

  await choose(page, "Pause", "How to play");
  assert.match(
    await page.locator(".sheet .crew").innerText(),
    /P1.*A\s+D.*P2.*Left\s+Right.*Enter\s+hyperspace/is,
  );
});

test("the mouse steers, thrusts and fires with no setting, until a turn key takes the aim back", async (t) => {
  const page = await openGame(t, classic, calm);
  await choose(page, /^Play/);

  await page.mouse.move(20, 135, { steps: 4 });
  await untilFacing(page, Math.PI);
  await page.mouse.move(240, 260);
  await untilFacing(page, -Math.PI / 2);
  const { entities } = await state(page);
  await page.mouse.click(240, 260);
  await until(page, (now, before) => now.entities > before, entities);
  const before = await ship(page);
  await page.mouse.down({ button: "right" });
  assert.ok((await untilMoved(page, before)).ships[0].y < before.y);
  await page.mouse.up({ button: "right" });

  await choose(page, "Pause");
  await untilPhase(page, "paused");
  assert.equal(await cursor(page), "Resume");
  await choose(page, "Resume");
  await page.mouse.move(460, 135, { steps: 4 });
  await ticks(page, 2);
  await page.keyboard.press("ArrowLeft");
  await ticks(page, 5);
  const { heading } = await ship(page);
  await page.mouse.move(462, 137);
  await ticks(page, 5);
  assert.equal((await ship(page)).heading, heading);
});

test("the click that gives a flying game its focus fires nothing, and the next one does", async (t) => {
  const path = servePage(
    "/autostart.html",
    `<script type="module" src="/shardwake.js"></script>
    <shardwake-game quality="low" mode="classic" seed="1" autostart></shardwake-game>`,
  );
  const page = await openGame(t, path, calm);
  await untilPhase(page, "playing");
  const { entities } = await ticks(page, 40);
  await page.mouse.click(300, 135);
  assert.equal((await ticks(page, 5)).entities, entities);
  await page.mouse.click(300, 135);
  await until(page, (now, before) => now.entities > before, entities);
});
