// How long dist/ takes from navigation to its first playable frame, and the longest that it blocks the page:
// over loopback, and over a slow link beside what its gzipped bytes alone would take.
import { existsSync, readFileSync } from "node:fs";
import { downloadSizes } from "../../scripts/download-size.ts";
import { listen, pathOf, sendFile } from "../../scripts/server.ts";
import { launchChromium } from "../browser/chromium.ts";

const visits = 9;
const slowLink = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };
const server = await listen((request, response) => {
  const path = pathOf(request);
  if (!existsSync(`dist${path}.gz`)) return void sendFile("dist", path, response);
  const type = path.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  response.writeHead(200, { "Content-Encoding": "gzip", "Content-Type": type });
  response.end(readFileSync(`dist${path}.gz`));
});
const browser = await launchChromium();

async function visit(link) {
  const page = await browser.newPage({ viewport: { width: 800, height: 450 }, serviceWorkers: "block" });
  await page.addInitScript(() => {
    let longest = 0;
    new PerformanceObserver((tasks) => {
      longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    window.measured = new Promise((resolve) => {
      addEventListener("shardwake:ready", async ({ target }) => {
        const ready = performance.now();
        target.start({ mode: "voyage", seed: 1 }); // The title's demo would wait for its bot, which is late code.
        while (target.state.phase !== "playing" || target.state.tick === 0)
          await new Promise(requestAnimationFrame);
        resolve({ ready, firstFrame: performance.now(), longestTask: longest });
      });
    });
  });
  if (link) await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", link);
  await page.goto(server.url);
  const sample = await page.evaluate(() => window.measured);
  await page.close();
  return sample;
}

const samples = [];
for (let round = 0; round < visits; round++)
  samples.push({ ...(await visit()), slowFrame: (await visit(slowLink)).firstFrame });
await browser.close();
server.close();

const median = (name) => Math.round(samples.map((sample) => sample[name]).sort((a, b) => a - b)[visits >> 1]);
console.log(
  `Start-up, median of ${visits} first visits: ready at ${median("ready")} ms, first frame at ${median("firstFrame")} ms, longest task ${median("longestTask")} ms`,
);
const bytes = [...(await downloadSizes("dist")).values()].reduce((a, b) => a + b);
const ratio = median("slowFrame") / ((1000 * bytes) / slowLink.downloadThroughput);
console.log(
  `At 1.6 Mbit/s and 150 ms: first frame at ${median("slowFrame")} ms, ${ratio.toFixed(2)} times its bytes alone (goal 1.3)`,
);
