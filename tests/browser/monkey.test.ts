// Seeded random keys, touches, resizes, pauses, mode changes and context losses. The tests run a short slice;
// `./build.sh soak` sets SOAK_MINUTES.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, load, newPage, ticks, withGame } from "./harness.ts";
import { calm } from "./player.ts";
import { watchWasmMemory } from "./wasm-memory.ts";

const minutes = Number(process.env.SOAK_MINUTES ?? 0);
const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter", "KeyP", "Escape", "KeyM"];
const modes = ["classic", "voyage", "dodge", "storm"];

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

async function loseAndRestoreContext(game) {
  const canvas = game.shadowRoot.querySelector("canvas");
  const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const next = (name) =>
    new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
  await Promise.all([next("webglcontextlost"), control.loseContext()]);
  await Promise.all([next("webglcontextrestored"), control.restoreContext()]);
}

test("random use gives no error, hang or growth", async (t) => {
  const page = await newPage(t, { ...calm, drawn: true, hasTouch: true });
  const wasmMemory = await watchWasmMemory(page);
  await load(page, "/?quality=low&no-fullscreen");
  const devtools = await page.context().newCDPSession(page);
  const random = seeded(1);
  const pick = (list) => list[random(list.length)];
  const finger = (id) => ({
    id,
    x: random(page.viewportSize().width),
    y: random(page.viewportSize().height),
  });
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  /** How likely each action is, in a hundred. */
  const actions = [
    [30, () => page.keyboard.down(pick(keys))],
    [30, () => page.keyboard.up(pick(keys))],
    [14, () => frames(page, 1 + random(10))],
    [
      12,
      async () => {
        await touch("touchStart", [finger(0), finger(1)].slice(random(2)));
        await frames(page, 1);
        await touch(pick(["touchEnd", "touchEnd", "touchCancel"]), []);
      },
    ],
    [3, () => page.setViewportSize({ width: 200 + random(400), height: 150 + random(400) })],
    [6, () => withGame(page, (game, method) => game[method](), pick(["pause", "resume", "resume"]))],
    [
      4,
      () => withGame(page, (game, options) => game.start(options), { mode: pick(modes), seed: random(1000) }),
    ],
    [1, () => withGame(page, loseAndRestoreContext)],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  // Measured in one and the same state each time, which also shows that the game still runs.
  const footprint = async () => {
    const inspector = page.locator(".inspector");
    if (await inspector.count()) await inspector.press("Escape");
    await withGame(page, (game) => game.start({ mode: "classic", seed: 1 }));
    await page.keyboard.up("KeyP");
    await ticks(page, 5);
    await page.requestGC();
    const { jsEventListeners, nodes } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { listeners: jsEventListeners, nodes, heap: usedSize, wasm: await wasmMemory() };
  };

  const began = Date.now();
  const samples = [];
  while (samples.length < 2 || Date.now() - began < minutes * 60_000) {
    for (let step = 0; step < 250; step++) await pick(actions)();
    samples.push(await footprint());
    assert.deepEqual(page.errors, []);
  }

  const [first, last] = [samples[0], samples.at(-1)];
  t.diagnostic(`${samples.length * 250} actions: ${JSON.stringify(first)} then ${JSON.stringify(last)}`);
  assert.ok(last.wasm <= 64 << 20, "wasm memory is within 64 MB");
  // The slack is for what is loaded once and kept: the inspector, sounds and compiled code.
  assert.ok(
    last.listeners <= first.listeners + 100 && last.nodes <= first.nodes + 1000,
    "no DOM is left behind",
  );
  assert.ok(last.heap <= first.heap + (8 << 20), "the JavaScript heap is level");
});
