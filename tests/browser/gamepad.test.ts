// Playing and using the menus by a gamepad alone. No browser can be handed a real one, so this stands in for
// the Gamepad API.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { frames, load, newPage, state, until, untilPhase } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  cursor,
  lostRun,
  repeat,
  ship,
  untilMoved,
  untilTurned,
} from "./player.ts";

const buttons = { a: 0, b: 1, x: 2, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };
type Button = keyof typeof buttons;

function installPad(): void {
  const pad = {
    id: "Test pad (STANDARD GAMEPAD)",
    index: 0,
    mapping: "standard",
    connected: false,
    timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 })),
  };
  navigator.getGamepads = () => [
    pad.connected ? ({ ...pad, timestamp: performance.now() } as unknown as Gamepad) : null,
  ];
  Object.assign(window, { pad });
}

const plug = async (page: Page, connected: boolean) => {
  await page.evaluate((now) => {
    const gamepad = Object.assign(Reflect.get(window, "pad"), { connected: now });
    dispatchEvent(Object.assign(new Event(now ? "gamepadconnected" : "gamepaddisconnected"), { gamepad }));
  }, connected);
  await frames(page, 2);
};

const hold = (page: Page, name: Button, pressed: boolean) =>
  page.evaluate(
    ([index, down]) =>
      Object.assign(Reflect.get(window, "pad").buttons[index], { pressed: down, value: Number(down) }),
    [buttons[name], pressed] as const,
  );

/** Each is down for one frame, so that a direction cannot begin to repeat. */
const tap = (page: Page, ...names: Button[]) =>
  page.evaluate(
    async (indices) => {
      for (const index of indices) {
        for (const pressed of [true, false]) {
          Object.assign(Reflect.get(window, "pad").buttons[index], { pressed, value: Number(pressed) });
          await new Promise(requestAnimationFrame);
        }
      }
    },
    names.map((name) => buttons[name]),
  );

const tilt = (page: Page, x: number) =>
  page.evaluate((value) => Reflect.get(window, "pad").axes.splice(0, 1, value), x);

async function pageWithPad(t: TestContext): Promise<Page> {
  const page = await newPage(t, calm);
  await page.addInitScript(installPad);
  return page;
}

test("a pad plugged in at the title rebinds itself, flies, and pauses when it is pulled out", async (t) => {
  const page = await load(await pageWithPad(t), "/?quality=low&mode=classic&seed=1");
  await plug(page, true);
  await tap(page, "down", "down", "down", "right");
  assert.equal(await cursor(page), "Settings");
  assert.match(await page.locator(".legend").innerText(), /Stick.*RT/s);

  await tap(page, "a");
  await button(page, "Sound").waitFor();
  await tap(page, "down", "left", "left");
  assert.equal(await page.getByRole("slider", { name: "Music" }).inputValue(), "50");
  await tap(page, "up");
  await repeat(
    async () => tap(page, /Save|Language/.test(await cursor(page)) ? "left" : "right"),
    async () => (await cursor(page)) === "Controls",
  );
  await tap(page, "a");
  await repeat(
    () => tap(page, "down"),
    async () => (await cursor(page)).startsWith("Fire"),
  );
  await tap(page, "left", "a", "b");
  assert.equal(await cursor(page), "Fire: B", "B was bound, and did not also go back");
  await tap(page, "b", "start");
  await untilPhase(page, "playing");

  const start = await ship(page);
  await tilt(page, 0.1);
  const resting = await until(page, (now) => now.tick > 20);
  assert.equal(resting.ships[0].heading, start.heading, "inside the dead zone");
  await tilt(page, -1);
  assert.ok((await untilTurned(page, start)) > 0);
  await tilt(page, 0);
  await tap(page, "b");
  await until(page, (now, before) => now.entities > before, resting.entities);
  await hold(page, "trigger", true);
  await untilMoved(page, start);
  await hold(page, "trigger", false);

  await tap(page, "start");
  await frames(page, 3);
  assert.equal((await state(page)).phase, "paused");

  // The inspector needs a pointer, so a pad that opens it must be able to leave, and press nothing unseen.
  await tap(page, "down", "down", "right", "a");
  await page.getByRole("region", { name: "Inspector" }).waitFor();
  await tap(page, "a", "b");
  assert.equal(await cursor(page), "Resume");
  await tap(page, "start");
  await frames(page, 3);
  assert.equal((await state(page)).phase, "playing");
  await plug(page, false);
  await untilPhase(page, "paused");
});

test("a raw Xbox pad is idle until it is used, then starts, thrusts and pauses", async (t) => {
  const page = await load(await pageWithPad(t), "/?quality=low&mode=classic&seed=1");
  const push = (axis: number, value: number) =>
    page.evaluate(([index, to]) => Reflect.get(window, "pad").axes.splice(index, 1, to), [axis, value]);
  await page.evaluate(() => {
    const pad = Reflect.get(window, "pad");
    Object.assign(pad, { mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: pad.buttons.slice(0, 11) });
  });
  const before = await cursor(page);
  await plug(page, true);
  await frames(page, 5);
  assert.equal(await cursor(page), before);

  const rawStart = "trigger"; // Button 7.
  await tap(page, rawStart);
  await untilPhase(page, "playing");
  const start = await ship(page);
  await push(5, 1);
  await untilMoved(page, start);
  await tap(page, rawStart);
  await untilPhase(page, "paused");
});

test("a pad spells a name on the results, and restarts", async (t) => {
  const page = await pageWithPad(t);
  await continueRun(page, lostRun("dodge", 1));
  await plug(page, true);
  await tap(page, "start");
  await untilPhase(page, "over");
  await repeat(
    () => tap(page, "up"),
    async () => (await cursor(page)) === "Your name",
  );
  await tap(page, "a", "up", "up", "right", "right", "down", "left", "a", "down");
  assert.equal(await page.getByRole("textbox").inputValue(), "BA");
  await tap(page, "a");
  assert.equal((await untilPhase(page, "playing")).mode, "dodge");
});

test("a wheel and its pedal are bound apart from the standard pad, and fly the ship", async (t) => {
  const page = await load(await pageWithPad(t), "/?quality=low&mode=classic&seed=1");
  const pedal = async (value: number) => {
    await page.evaluate((to) => Reflect.get(window, "pad").axes.splice(2, 1, to), value);
    await frames(page, 2);
  };
  await page.evaluate(() => Object.assign(Reflect.get(window, "pad"), { id: "Test <wheel>", mapping: "" }));
  await pedal(1);
  await plug(page, true);
  await choose(page, "Settings", "Controls", "Gamepad");
  await tap(page, "x");
  await choose(page, "Test <wheel>", "Thrust: Button 8");
  await pedal(-1);
  await pedal(1);
  await choose(page, "Turn left: Axis 10-");
  await tilt(page, -1);
  await button(page, "Turn left: Axis 1-").waitFor();
  await tilt(page, 0);
  await button(page, "Thrust: Axis 3-").waitFor();
  await choose(page, "Standard");
  await button(page, "Thrust: RT").waitFor();

  await choose(page, "Back");
  await tap(page, "x");
  assert.match(await page.locator(".legend").innerText(), /Axis 1-.*Axis 3-/s);
  await choose(page, /^Play/);
  const start = await ship(page);
  await pedal(-1);
  await untilMoved(page, start);
});
