// The renderer, seen from outside: the page wraps WebGL, and records the calls of whole frames.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { load, newPage, state, ticks, until, untilPhase, withGame } from "./harness.ts";

/** Runs in the page before the game loads. */
function spyOnWebGl({ hideFloatTargets }) {
  const prototype = WebGL2RenderingContext.prototype;
  const real = {};
  let calls = [];
  let waiting = null;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || name === "constructor") continue;
    real[name] = value;
    prototype[name] = function (...parameters) {
      window.gl = this;
      // The frame is over when the script that draws it returns.
      if (calls.push([name, parameters]) === 1) queueMicrotask(endFrame);
      const result = value.apply(this, parameters);
      if (!hideFloatTargets) return result;
      if (name === "getSupportedExtensions")
        return result.filter((extension) => !extension.includes("color_buffer"));
      return result;
    };
  }
  if (hideFloatTargets) {
    const spied = prototype.getExtension;
    prototype.getExtension = function (name) {
      return name.includes("color_buffer") ? null : spied.call(this, name);
    };
  }

  const isDraw = (name) => /^draw(Arrays|Elements|Range)/.test(name);
  const call = (name, ...parameters) => real[name].apply(gl, parameters);
  function endFrame() {
    const frame = calls;
    calls = [];
    if (!frame.some(([name]) => isDraw(name))) return;
    const resolve = waiting;
    waiting = null;
    resolve?.(frame);
  }
  function pixels() {
    const bytes = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    call("readPixels", 0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes.filter((_, index) => index % 4 === 1);
  }
  /** Draws the frame again from the buffers that it left, with a clear in place of the draws that `leaveOut` picks. */
  function redraw(frame, leaveOut) {
    for (const [name, parameters] of frame) {
      if (isDraw(name) && leaveOut()) call("clear", gl.COLOR_BUFFER_BIT);
      else if (name !== "bufferData") call(name, ...parameters);
    }
    return pixels();
  }

  window.nextFrame = async (compare) => {
    const frame = await new Promise((resolve) => {
      waiting = resolve;
    });
    const shown = pixels();
    const brighter = (a, b) => a.filter((value, index) => value > b[index] + 6).length;
    const report = {
      names: [...new Set(frame.map(([name]) => name))],
      draws: frame.filter(([name]) => isDraw(name)).length,
      shades: new Set(shown).size,
      mean: shown.reduce((sum, value) => sum + value) / shown.length,
      error: call("getError"),
    };
    if (!compare) return report;
    const same = redraw(frame, () => false);
    const noShadows = redraw(frame, () => call("isEnabled", gl.POLYGON_OFFSET_FILL));
    const noBloom = redraw(frame, () => call("getParameter", gl.VIEWPORT)[2] < gl.drawingBufferWidth);
    return {
      ...report,
      noise: brighter(same, shown) + brighter(shown, same),
      shadowed: brighter(noShadows, shown),
      bloomed: brighter(shown, noBloom),
    };
  };
}

async function openSpied(t, quality, hideFloatTargets = false) {
  const page = await newPage(t, { drawn: true });
  await page.addInitScript(spyOnWebGl, { hideFloatTargets });
  return load(page, `/?quality=${quality}&muted`);
}

const nextFrame = (page, compare = false) => page.evaluate((wanted) => window.nextFrame(wanted), compare);

async function fly(page, mode, tick) {
  await withGame(page, (game, wanted) => game.start({ mode: wanted, seed: 1, pilot: "expert" }), mode);
  await until(page, (now, wanted) => now.phase === "playing" && now.tick >= wanted, tick);
}

function assertShowsScene(frame) {
  assert.equal(frame.error, 0);
  assert.ok(
    frame.shades > 150 && frame.mean > 8 && frame.mean < 90,
    `${frame.shades} shades, mean ${frame.mean}`,
  );
}

test("each mode takes at most 40 draw calls, none of which waits for the GPU", async (t) => {
  const page = await openSpied(t, "high");
  for (const mode of ["classic", "voyage", "dodge", "storm"]) {
    await fly(page, mode, 60);
    const frame = await nextFrame(page);
    assertShowsScene(frame);
    assert.ok(frame.draws > 10 && frame.draws <= 40, `${mode} took ${frame.draws} draw calls`);
    // Of the calls that give an answer, only isContextLost has it without asking the GPU.
    const waits = /^(get|is(?!ContextLost)|read|check|finish|clientWait)/;
    assert.deepEqual(
      frame.names.filter((name) => waits.test(name)),
      [],
    );
    t.diagnostic(`${mode}: ${frame.draws} draw calls`);
  }
});

for (const [targets, hideFloatTargets] of [
  ["float", false],
  ["8-bit", true],
]) {
  test(`shadows darken the picture and bloom brightens it, with ${targets} targets`, async (t) => {
    const page = await openSpied(t, "medium", hideFloatTargets);
    await fly(page, "storm", 30);
    const frame = await nextFrame(page, true);
    assertShowsScene(frame);
    assert.equal(frame.noise, 0);
    assert.ok(frame.shadowed > 20, `shadows changed ${frame.shadowed} pixels`);
    assert.ok(frame.bloomed > 20, `bloom changed ${frame.bloomed} pixels`);
  });
}

test("a lost context pauses the game, which goes on once it is restored", async (t) => {
  const page = await openSpied(t, "medium");
  await fly(page, "voyage", 20);
  const before = await nextFrame(page);
  await page.evaluate(() => {
    window.loser = gl.getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  const lost = await untilPhase(page, "paused");
  const restoring = page.evaluate(() => {
    const frame = window.nextFrame();
    loser.restoreContext();
    return frame;
  });
  assertShowsScene(await restoring);
  assert.deepEqual(await state(page), lost);

  await withGame(page, (game) => game.resume());
  assert.equal((await ticks(page, 5)).seed, 1);
  const after = await nextFrame(page);
  assertShowsScene(after);
  assert.ok(Math.abs(after.draws - before.draws) < 8);
});

test("no quality changes the hash, and low draws far less", async (t) => {
  const page = await openSpied(t, "low");
  const draws = {};
  for (const quality of ["low", "medium", "high"]) {
    await withGame(page, (game, wanted) => game.setAttribute("quality", wanted), quality);
    await fly(page, "voyage", 70);
    const frame = await nextFrame(page);
    assertShowsScene(frame);
    draws[quality] = frame.draws;
    const { tick, hash } = await state(page);
    const command = `build/web/shardwake-sim.js run --mode voyage --seed 1 --pilot expert --ticks ${tick}`;
    assert.equal(
      hash,
      JSON.parse(execFileSync(process.execPath, command.split(" "), { encoding: "utf8" })).hash,
    );
  }
  assert.ok(draws.low + 10 < draws.medium);
});
