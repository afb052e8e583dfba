// A real room server for dist/, and players who reach it through their own browsers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { startServer } from "../../web/server/server.ts";
import { Site } from "../../web/server/site.ts";
import { load, newPage, until, untilPhase } from "../browser/harness.ts";
import { calm } from "../browser/player.ts";

/** WebRTC is let loose only where its packets can go nowhere. */
export const needsIsolation = !process.env.ISOLATED && "the direct path needs a network namespace";

export async function serveGame(t, options) {
  const site = new Site("dist");
  const server = await startServer((request, response) => void site.serve(request, response), options);
  t.after(server.close);
  return server;
}

export async function visitor(t, address, { direct = false, ...options } = {}) {
  const page = await newPage(t, { ...calm, ...options });
  if (!direct) await page.addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
  return load(page, address.replace(/\/?(#|$)/, "/?quality=low$1"));
}

export const untilTogether = (page, count) =>
  until(
    page,
    ({ online }, all) => online?.players.filter(({ connected }) => connected).length === all,
    count,
  );

/** Waits until each page sees the ship of `seat`, one of two, turn as its own player makes it. */
export async function seeTurn(pilot, seat, pages) {
  await pilot.keyboard.down("ArrowLeft");
  for (const page of pages) {
    const { heading } = (await until(page, ({ ships }) => ships.length === 2)).ships[seat];
    await until(
      page,
      ({ ships }, [at, was]) => ships.length === 2 && Math.cos(ships[at].heading - was) < 0.5,
      [seat, heading],
    );
  }
  await pilot.keyboard.up("ArrowLeft");
}

/** Flies into the rocks until the ships are gone, and checks that all have one replay, which verifies. */
export async function flyToTheEnd(pilots, watchers = []) {
  for (const page of pilots) await page.keyboard.down("ArrowUp");
  const endings = [];
  for (const page of [...pilots, ...watchers]) {
    const { score, tick, hash } = await untilPhase(page, "over");
    const replay = await page.evaluate(() => [...document.querySelector("shardwake-game").exportReplay()]);
    endings.push({ score, tick, hash, replay });
  }
  for (const page of pilots) await page.keyboard.up("ArrowUp");
  for (const ending of endings) assert.deepEqual(ending, endings[0]);

  const folder = mkdtempSync(`${tmpdir()}/shardwake-`);
  writeFileSync(`${folder}/match.swrp`, Buffer.from(endings[0].replay));
  const verdict = execFileSync(process.execPath, [
    "build/web/shardwake-sim.js",
    "verify",
    `${folder}/match.swrp`,
  ]);
  rmSync(folder, { recursive: true });
  const { score, hash, over } = JSON.parse(String(verdict));
  assert.deepEqual({ score, hash, over }, { score: endings[0].score, hash: endings[0].hash, over: true });
  return endings[0];
}

/** The browser logs each socket that cannot connect as an error. */
export function forgetFailedSockets(page) {
  page.errors = page.errors.filter((error) => !/WebSocket connection .* failed/.test(error));
}
