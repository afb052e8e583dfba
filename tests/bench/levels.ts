// How long Chromium takes to make a Daily shot, over two months of them, and to show a level again on a retry.
// Arguments add dates, such as the slowest that `./build.sh levels` names.

import { listen, pathOf, sendFile } from "../../scripts/server.ts";
import { launchChromium } from "../browser/chromium.ts";

const server = await listen((request, response) => void sendFile("dist", pathOf(request), response));
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 480, height: 270 }, serviceWorkers: "block" });
await page.goto(`${server.url}/?quality=low`);
const samples = await page.evaluate(async (extra) => {
  await customElements.whenDefined("shardwake-game");
  const game = document.querySelector("shardwake-game");
  async function timed(act) {
    const began = performance.now();
    await new Promise((resolve) => {
      game.addEventListener("shardwake:start", resolve, { once: true });
      act();
    });
    const started = performance.now() - began;
    while (game.state.tick === 0) await new Promise(requestAnimationFrame);
    return { started, drawn: performance.now() - began };
  }
  await timed(() => game.start({ level: "strike" }));
  const retry = () => game.shadowRoot.querySelector("[aria-label=Retry]").click();
  const [dailies, retries] = [[], []];
  const now = Date;
  globalThis.Date = class extends now {
    constructor(...given) {
      super(...(given.length > 0 ? given : ["2040-01-01"]));
    }
  };
  const days = Array.from({ length: 60 }, (_, day) =>
    new now(now.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
  );
  for (const day of [...days, ...extra]) {
    dailies.push((await timed(() => game.start({ level: day.replaceAll("-", "") }))).started);
    retries.push((await timed(retry)).drawn);
  }
  return { "Making a Daily shot": dailies, "From Retry to its first frame": retries };
}, process.argv.slice(2));
await browser.close();
server.close();

for (const [name, times] of Object.entries(samples)) {
  times.sort((a, b) => a - b);
  console.log(
    `${name}: median ${Math.round(times[times.length >> 1])} ms, longest ${Math.round(times.at(-1))} ms`,
  );
}
