// How long anyone waits when a network fails, half an hour into a match of two.
//
//   node tests/bench/online.ts [ROUNDS]
//
// It needs dist/ and build/web/shardwake-long-match.js. Two real pages play through the relay, each behind a proxy.
// They draw nothing, as software rendering would take the time that a graphics card does not.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../web/server/server.ts";
import { Site } from "../../web/server/site.ts";
import { launchChromium } from "../browser/chromium.ts";
import { startProxy } from "../online/proxy.ts";

const rounds = Number(process.argv[2] ?? 5);
const roundTrip = 150; // Milliseconds between the players.
const halfHour = 30 * 60 * 60;
/** A player who is let back in steers from this many ticks later: `join_notice` in src/engine/net/membership.cpp. */
const joinNotice = 20;

execFileSync(process.execPath, ["build/web/shardwake-long-match.js", "build/long-match.bin"]);
const inputs = readFileSync("build/long-match.bin");

const site = new Site("dist");
const server = await startServer((request, response) => void site.serve(request, response));
const browser = await launchChromium();

async function player(fragment = "") {
  const proxy = await startProxy(server.url, roundTrip / 4);
  const page = await browser.newPage({ viewport: { width: 320, height: 200 }, serviceWorkers: "block" });
  await page.addInitScript(() => {
    for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
      WebGL2RenderingContext.prototype[call] = () => {};
    Reflect.deleteProperty(window, "RTCPeerConnection");
    // The page that went has stored its own inputs by now.
    const { longMatch } = sessionStorage;
    const key = Object.keys(localStorage).find((name) => name.includes("#match-"));
    if (longMatch)
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), inputs: longMatch });
    sessionStorage.removeItem("longMatch");
  });
  await page.goto(`${proxy.url}/?quality=low${fragment}`);
  const game = page.locator("shardwake-game");
  await game.evaluate((element) => customElements.whenDefined(element.localName).then(() => element.ready));
  const until = (holds, argument) =>
    page.waitForFunction(`(${holds})(document.querySelector("shardwake-game"), ${JSON.stringify(argument)})`);
  return { page, proxy, game, until };
}

const ann = await player();
const { code } = await ann.game.evaluate((game) => game.host());
const bo = await player(`#room=${code}`);
await ann.until((game) => game.state.online.players.length === 2);
await ann.game.evaluate((game) => game.start({ mode: "classic", seed: 1 }));
for (const { page, until } of [ann, bo]) {
  await until((game) => game.state.tick > 60 && game.state.phase === "playing");
  await page.evaluate((text) => sessionStorage.setItem("longMatch", text), inputs.toString("base64"));
}
await Promise.all([ann, bo].map(({ page }) => page.reload()));

const untroubled = (game, least) =>
  game.state?.tick > least &&
  game.state.phase === "playing" &&
  !game.shadowRoot.querySelector(".match-status")?.textContent;
const untilMissed = () => ann.until((game) => game.shadowRoot.querySelector(".match-status .presence"));

/** Seconds from `began` until Bo steers again. */
async function untilWhole(began = performance.now()) {
  for (const { until } of [ann, bo]) await until(untroubled, halfHour);
  const seconds = (performance.now() - began) / 1000 + joinNotice / 60;
  await sleep(1000);
  return seconds;
}

async function standstill() {
  bo.proxy.silence();
  const longest = await ann.game.evaluate(async (game) => {
    let [tick, movedAt, most] = [0, performance.now(), 0];
    for (const end = movedAt + 12_000; performance.now() < end; await new Promise(requestAnimationFrame)) {
      most = Math.max(most, performance.now() - movedAt);
      if (game.state.tick !== tick) [tick, movedAt] = [game.state.tick, performance.now()];
    }
    return most / 1000;
  });
  bo.proxy.restore();
  await untilWhole();
  return longest;
}

async function stall() {
  bo.proxy.silence();
  await Promise.all([sleep(3500), untilMissed()]);
  bo.proxy.restore();
  return untilWhole();
}

async function reload() {
  const began = performance.now();
  await Promise.all([bo.page.reload(), untilMissed()]);
  return untilWhole(began);
}

await untilWhole();
console.log(
  `Online at minute 30, ${roundTrip} ms apart, with ${inputs.length} bytes of inputs kept; ${rounds} rounds:`,
);
for (const [what, measure, goal] of [
  ["A healthy player stands still when a partner goes silent", standstill, 1.5],
  ["Flying again after a stall of 3.5 s", stall, 2],
  ["Flying again after a reload", reload, 6],
]) {
  const samples = [];
  while (samples.length < rounds) samples.push(await measure());
  samples.sort((a, b) => a - b);
  const [median, worst] = [samples[rounds >> 1], samples.at(-1)].map((seconds) => seconds.toFixed(2));
  console.log(`  ${what}: median ${median} s, worst ${worst} s, goal ${goal} s`);
}
await browser.close();
for (const closing of [ann.proxy, bo.proxy, server]) closing.close();
