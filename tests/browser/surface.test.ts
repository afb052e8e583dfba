// The engine under a changing canvas and a long visit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, load, newPage, openGame, servePage, ticks, withGame } from "./harness.ts";
import { calm, choose, untilFacing } from "./player.ts";
import { watchWasmMemory } from "./wasm-memory.ts";

test("the ship faces the pointer after the game is scrolled, resized, transformed and made fullscreen", async (t) => {
  const path = servePage(
    "/pointer.html",
    `<script type="module" src="/shardwake.js"></script>
    <body style="height: 2000px"><div style="margin: 120px 0 0 70px; width: 400px; transform-origin: 0 0">
    <shardwake-game quality="low" mode="classic" seed="1"></shardwake-game></div>`,
  );
  const page = await openGame(t, path, { ...calm, viewport: { width: 560, height: 420 } });
  await choose(page, /^Play/);

  const changes = [
    () => scrollTo(0, 60),
    (game) => game.parentElement.style.setProperty("width", "300px"),
    (game) => game.parentElement.style.setProperty("transform", "scale(1.4)"),
    (game) => game.requestFullscreen(),
  ];
  for (const [index, change] of changes.entries()) {
    await withGame(page, change);
    await withGame(page, (game) => game.start());
    await ticks(page, 2);
    // The ship rests in the middle. So near to it, a few pixels of error would be a wrong heading.
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    const heading = 0.8 + index * 1.5;
    await page.mouse.move(x + 0.1 * width, y + height / 2); // A short move would be a nudge.
    await page.mouse.move(x + width / 2 + 30 * Math.cos(heading), y + height / 2 - 30 * Math.sin(heading));
    await untilFacing(page, heading);
  }

  // The pointer lies to the right of the ship on the screen.
  await page.evaluate(() => document.exitFullscreen());
  const transforms = { "rotate(90deg)": Math.PI / 2, "scaleX(-1)": Math.PI, "rotate(-30deg)": -Math.PI / 6 };
  for (const [transform, heading] of Object.entries(transforms)) {
    await withGame(
      page,
      (game, value) => game.style.setProperty("transform", value) || game.start(),
      transform,
    );
    await ticks(page, 2);
    const { x, y, width, height } = await page.locator("canvas").boundingBox();
    await page.mouse.move(x + width / 2 - 60, y + height / 2);
    await page.mouse.move(x + width / 2 + 40, y + height / 2);
    await untilFacing(page, heading);
  }
});

test("wasm memory stays within 64 MB in every mode, and is level over 100 restarts", async (t) => {
  const page = await newPage(t, { ...calm, viewport: { width: 160, height: 90 } });
  const wasmMemory = await watchWasmMemory(page);
  await load(page);
  const restart = (times, ticksEach) =>
    withGame(
      page,
      async (game, [rounds, wanted]) => {
        for (let round = 0; round < rounds; round++) {
          game.start({
            mode: ["classic", "voyage", "dodge", "storm"][round % 4],
            seed: round,
            pilot: "expert",
          });
          while (game.state.tick < wanted) await new Promise(requestAnimationFrame);
        }
      },
      [times, ticksEach],
    ).then(wasmMemory);
  const warm = await restart(8, 40);
  assert.ok(warm <= 64 << 20, `${warm} bytes`);
  assert.equal(await restart(100, 1), warm);
  t.diagnostic(`${warm >> 20} MB`);
});

for (const [where, provoke] of [
  ["a frame", (page) => withGame(page, (game) => game.resume())],
  ["a call", (page) => page.setViewportSize({ width: 400, height: 240 })],
]) {
  test(`a trap in ${where} is reported as a crash, and the last good checkpoint is kept`, async (t) => {
    const page = await openGame(t, "/?quality=low&autostart", calm);
    await ticks(page, 10);
    await withGame(page, (game) => game.pause());
    await frames(page, 3);
    const checkpoints = () =>
      page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("#run-")));
    const kept = await checkpoints();
    assert.equal(kept.length, 1);

    await page.evaluate(() => {
      const { clear } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.clear = () => {
        WebGL2RenderingContext.prototype.clear = clear;
        throw new WebAssembly.RuntimeError("unreachable");
      };
      addEventListener("shardwake:error", ({ detail }) => {
        window.reported = detail.code;
      });
    });
    await provoke(page);
    assert.equal(await (await page.waitForFunction(() => window.reported)).jsonValue(), "crash");
    assert.deepEqual(await checkpoints(), kept);
    assert.match(page.errors.splice(0).join(), /unreachable/);

    await choose(page, "Try again");
    await ticks(page, 2);
  });
}
