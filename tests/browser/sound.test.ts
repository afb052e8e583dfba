// Sound in a real browser. A tap on whatever the game connects to the speakers meters the true output.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, load, newPage, routes, servePage, ticks, untilPhase, withGame } from "./harness.ts";

routes.set("/meter.js", (_request, response) => {
  response.writeHead(200, { "Content-Type": "text/javascript" });
  response.end(`registerProcessor("meter", class extends AudioWorkletProcessor {
    peak = 0;
    blocks = 0;
    process([channels]) {
      for (const channel of channels) for (const sample of channel) this.peak = Math.max(this.peak, Math.abs(sample));
      if (++this.blocks % 16 === 0) {
        this.port.postMessage(this.peak);
        this.peak = 0;
      }
      return true;
    }
  });`);
});

/** Runs in the page. `contexts` lists every AudioContext made, and `peaks` gains one every 2,048 samples. */
function tapSpeakers() {
  window.contexts = [];
  window.peaks = [];
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      void this.context.audioWorklet.addModule("/meter.js").then(() => {
        const meter = new AudioWorkletNode(this.context, "meter", { numberOfOutputs: 0 });
        meter.port.onmessage = ({ data }) => peaks.push(data);
        connect.call(this, meter);
      });
    }
    return connect.call(this, target, ...rest);
  };
}

const gamePage = (path, attributes, script = "") =>
  servePage(
    path,
    `<script type="module" src="/shardwake.js"></script>
     <shardwake-game quality="low" seed="1" ${attributes}></shardwake-game><script>${script}</script>`,
  );

async function untilHeard(page) {
  await page.evaluate(() => peaks.splice(0));
  await page.waitForFunction(() => peaks.some((peak) => peak > 0.02));
}

const untilContextIs = (page, wanted) => page.waitForFunction((state) => contexts[0].state === state, wanted);

test("sound waits for a gesture, then follows pause, mute and removal", async (t) => {
  const page = await newPage(t);
  const warnings = [];
  page.on(
    "console",
    (message) => /AudioContext|autoplay/i.test(message.text()) && warnings.push(message.text()),
  );
  await page.addInitScript(tapSpeakers);

  // Playwright's evaluate counts as a gesture, so until the real one the page reports for itself.
  const report = page.waitForEvent("console", (message) => message.text().startsWith("untouched"));
  await page.goto(
    gamePage(
      "/untouched",
      `mode="classic" autostart`,
      `const game = document.querySelector("shardwake-game");
       (function watch() {
         if (!(game.state?.tick > 60)) requestAnimationFrame(watch);
         else console.log("untouched", navigator.userActivation.hasBeenActive, contexts.length);
       })();`,
    ),
  );
  assert.equal((await report).text(), "untouched false 0");

  await page.mouse.click(240, 200);
  await page.keyboard.press("Space");
  await untilHeard(page);

  await page.keyboard.press("KeyP");
  await untilPhase(page, "paused");
  await untilContextIs(page, "suspended");
  await withGame(page, (game) => game.resume());
  await untilHeard(page);

  await withGame(page, (game) => (game.muted = true));
  await untilContextIs(page, "suspended");
  await page.keyboard.press("Space");
  await frames(page, 10);
  assert.equal(await page.evaluate(() => contexts[0].state), "suspended");
  await withGame(page, (game) => (game.muted = false));
  await untilHeard(page);

  await withGame(page, (game) => game.remove());
  await untilContextIs(page, "closed");
  assert.equal(await page.evaluate(() => contexts.length), 1);
  assert.deepEqual(warnings, []);
});

test("sound stops while the graphics are lost, even behind the results", async (t) => {
  const page = await newPage(t, { deviceScaleFactor: 0.5 });
  await page.addInitScript(tapSpeakers);
  await load(page, gamePage("/lost", `mode="dodge" autostart`));
  await withGame(page, (game) => game.focus());
  await page.keyboard.down("ArrowUp");
  await untilPhase(page, "over");
  await untilContextIs(page, "running");

  await page.locator("canvas").evaluate((canvas) => {
    window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  await untilContextIs(page, "suspended");
  await page.evaluate(() => loser.restoreContext());
  await untilContextIs(page, "running");
});

test("a muted game opens no audio, and Storm's cascades then sound without clipping", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(tapSpeakers);
  await load(page, gamePage("/muted", `mode="classic" autostart muted`));
  await page.mouse.click(240, 200);
  await page.keyboard.press("Space");
  await ticks(page, 10);
  assert.equal(await page.evaluate(() => contexts.length), 0);

  await withGame(page, (game) => {
    game.muted = false;
    game.start({ mode: "storm", seed: 1, pilot: "expert" });
  });
  await page.waitForFunction(() => peaks.filter((peak) => peak > 0.15).length > 20);
  assert.ok((await page.evaluate(() => Math.max(...peaks))) < 1);
});

test("the game plays on where Web Audio is denied", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.refusals = 0;
    window.AudioContext = class {
      constructor() {
        refusals++;
        throw new DOMException("Denied", "NotAllowedError");
      }
    };
  });
  await load(page, gamePage("/denied", `mode="classic" autostart`));
  await page.mouse.click(240, 200);
  await page.keyboard.press("Space");
  await ticks(page, 30);
  assert.ok((await page.evaluate(() => refusals)) > 0);
});

/** A blank page with web_output.js linked as Emscripten would, its functions made global. */
async function openLibrary(t) {
  const page = await newPage(t);
  await page.goto(servePage("/blank", ""));
  await page.evaluate(() => {
    window.addToLibrary = (library) => {
      for (const [name, value] of Object.entries(library)) window[name.replace("$", "")] = value;
      window.speakers = new Map();
      window.Module = { canvas: document.body };
    };
  });
  await page.addScriptTag({ path: "src/engine/audio/web_output.js" });
  return page;
}

/** Runs in the page: renders a tone on each of `pans` offline. */
async function renderOffline({ pans, bus }) {
  const rate = 32000;
  const context = new OfflineAudioContext(2, rate, rate);
  const tone = Float32Array.from(
    { length: rate / 2 },
    (_, i) => 0.4 * Math.sin((2 * Math.PI * 440 * i) / rate),
  );
  window.HEAPF32 = Float32Array.from([0, ...tone]);
  window.AudioContext = new Proxy(AudioContext, { construct: () => context });
  speakers.clear();

  speaker_open(1, 0.015);
  speaker_set_gains(1, 0, 1);
  speaker_load(1, 0, 4, 0, tone.length, rate);
  for (const pan of pans) speaker_start(1, 0, bus, 1, pan, 1, 0.4, 0, 0, false);
  const output = await context.startRendering();
  return [0, 1].map((side) => {
    const samples = output.getChannelData(side);
    const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    const settled = samples.subarray(0.6 * rate, 0.8 * rate);
    const rms = Math.sqrt(settled.reduce((sum, sample) => sum + sample * sample, 0) / settled.length);
    return { peak: peakOf(samples), crest: peakOf(settled) / rms };
  });
}

test("the Web Audio graph pans, keeps its buses apart, and limits a hundred voices cleanly", async (t) => {
  const page = await openLibrary(t);
  const render = (pans, bus = 1) => page.evaluate(renderOffline, { pans, bus });

  const [near, far] = await render([-0.8]);
  assert.ok(Math.abs(near.peak - 0.395) < 0.02, `a lone voice keeps its level, but peaked at ${near.peak}`);
  assert.ok(near.peak > 4 * far.peak);
  assert.deepEqual(
    (await render([0.8])).map(({ peak }) => peak > 0.3),
    [false, true],
  );
  assert.equal((await render([0], 0))[0].peak, 0);

  for (const side of await render(Array(100).fill(0))) {
    assert.ok(side.peak > 0.5 && side.peak < 0.96, `peaked at ${side.peak}`);
    // A sine's crest factor is 1.41, and falls towards 1 as its top is cut off.
    assert.ok(side.crest > 1.3, `the crest factor fell to ${side.crest}`);
  }
});

/** Runs in the page: wakes the speaker, and puts it back on standby before the page can hear that it woke. */
function wakeBriefly(how) {
  if (how === "opening") speaker_open(1, 0.015);
  else speaker_set_standby(1, false);
  if (how === "gesture") speaker_open(1, 0.015);
  const { context } = speakers.get(1);
  // The audio thread starts while this one is busy, as it does during a slow frame.
  const [began, deadline] = [context.currentTime, performance.now() + 2000];
  while (context.currentTime === began && performance.now() < deadline);
  speaker_set_standby(1, true);
}

for (const how of ["opening", "resuming", "gesture"]) {
  test(`sound comes back after a pause that overtakes a wake by ${how}`, async (t) => {
    const page = await openLibrary(t);
    const untilStateIs = (wanted) =>
      page.waitForFunction((is) => speakers.get(1).context.state === is, wanted);
    if (how !== "opening") {
      await page.evaluate(() => speaker_open(1, 0.015));
      await untilStateIs("running");
      await page.evaluate(() => speaker_set_standby(1, true));
      await untilStateIs("suspended");
    }
    await page.evaluate(wakeBriefly, how);
    await frames(page, 10);
    await untilStateIs("suspended");

    const slept = await page.evaluate(() => {
      speaker_set_standby(1, false);
      return speaker_now(1);
    });
    await page.waitForFunction((then) => speaker_now(1) > then + 0.1, slept);
  });
}

test("a player with only a pad is told that sound waits for a gesture", async (t) => {
  const page = await newPage(t);
  // Playwright's own calls count as gestures, so the test says what the browser would.
  await page.addInitScript(() => {
    window.activation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: activation });
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
  });
  await load(page, gamePage("/pad-alone", `mode="classic" standalone`));
  const hint = page.getByText("Sound is waiting");
  await frames(page, 3);
  assert.equal(await hint.count(), 0);
  await page.evaluate(() => Object.assign(pad.buttons[0], { pressed: true, value: 1 }));
  await hint.waitFor();

  await withGame(page, (game) => (game.muted = true));
  await hint.waitFor({ state: "detached" });
  await withGame(page, (game) => (game.muted = false));
  await hint.waitFor();
  await page.evaluate(() => Object.assign(activation, { hasBeenActive: true }));
  await page.keyboard.press("Space");
  await hint.waitFor({ state: "detached" });
});
