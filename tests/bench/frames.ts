// How long a whole frame takes at 3840 x 2160 in software rendering, from its callback until its pixels exist.
//
//   node tests/bench/frames.ts [OTHER_SITE]
//
// It compares dist/ at low quality with another build's, or else with its own high quality. They take turns.

import { listen, pathOf, sendFile } from "../../scripts/server.ts";
import { launchChromium } from "../browser/chromium.ts";

const turns = 5;
const other = process.argv[2];
const browser = await launchChromium();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function contender(site, quality) {
  const server = await listen((request, response) => void sendFile(site, pathOf(request), response));
  const page = await browser.newPage({ viewport: { width: 160, height: 90 }, serviceWorkers: "block" });
  // The page gets frames only when it is its turn, on a clock of its own, so both draw the same moments.
  await page.addInitScript(() => {
    const [getContext, realFrame] = [HTMLCanvasElement.prototype.getContext, requestAnimationFrame];
    let [gl, now, waiting] = [null, 0, []];
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === "webgl2" && this.isConnected) gl = context;
      return context;
    };
    performance.realNow = performance.now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.timeFrame = async (ticks) => {
      await new Promise(realFrame);
      const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      finish(); // The browser may still be showing the last one.
      const began = performance.realNow();
      now += (ticks * 1000) / 60;
      performance.now = () => now;
      for (const callback of waiting.splice(0)) callback(now);
      finish();
      return performance.realNow() - began;
    };
  });
  await page.goto(`${server.url}?quality=${quality}`);
  const game = page.locator("shardwake-game");
  await game.evaluate((element) => customElements.whenDefined(element.localName).then(() => element.ready));
  // It flies in a small window, where frames are cheap, to the moment that is measured.
  const flyTo = async (options, tick) => {
    await page.setViewportSize({ width: 160, height: 90 });
    await game.evaluate(
      async (element, [options, tick]) => {
        element.start({ ...options, seed: 1, rules: 1, pilot: "expert" });
        while (element.state.tick < tick) await timeFrame(4);
      },
      [options, tick],
    );
    await page.setViewportSize({ width: 3840, height: 2160 });
    await turn();
  };
  const turn = () => page.evaluate(() => timeFrame(1));
  return { flyTo, turn, server };
}

const ours = await contender("dist", "low");
const baseline = await contender(other ?? "dist", other ? "low" : "high");
console.log(`A frame at 3840 x 2160 and low quality, against ${other ?? "high quality"}:`);
for (const [mode, tick] of [
  ["classic", 40],
  ["storm", 100],
]) {
  for (const side of [ours, baseline]) await side.flyTo({ mode }, tick);
  const pairs = [];
  while (pairs.length < turns) pairs.push([await ours.turn(), await baseline.turn()]);
  const [a, b] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))));
  console.log(
    `  ${mode}: ${a} ms and ${b} ms, median ratio ${median(pairs.map(([a, b]) => a / b)).toFixed(2)}`,
  );
}
await browser.close();
for (const { server } of [ours, baseline]) server.close();
