// How long dist/ takes from navigation to its first playable frame, and the longest that it blocks the page.
import { chromium } from "playwright-core";
import { listen, pathOf, sendFile } from "../../scripts/server.ts";

const visits = 9;
const server = await listen((request, response) => void sendFile("dist", pathOf(request), response));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

const samples = [];
for (let visit = 0; visit < visits; visit++) {
  const page = await browser.newPage({ viewport: { width: 800, height: 450 }, serviceWorkers: "block" });
  await page.addInitScript(() => {
    let longest = 0;
    new PerformanceObserver((tasks) => {
      longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    window.measured = new Promise((resolve) => {
      addEventListener("shardwake:ready", async ({ target }) => {
        const ready = performance.now();
        while (target.state.tick === 0) await new Promise(requestAnimationFrame);
        resolve({ ready, firstFrame: performance.now(), longestTask: longest });
      });
    });
  });
  await page.goto(server.url);
  samples.push(await page.evaluate(() => window.measured));
  await page.close();
}
await browser.close();
server.close();

const median = (name) => Math.round(samples.map((sample) => sample[name]).sort((a, b) => a - b)[visits >> 1]);
console.log(
  `Start-up, median of ${visits} first visits: ready at ${median("ready")} ms, first frame at ${median("firstFrame")} ms, longest task ${median("longestTask")} ms`,
);
