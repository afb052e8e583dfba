// A real room server for dist/, and players who reach it through their own browsers.
import assert from "node:assert/strict";
import { startServer } from "../../web/server/server.ts";
import { Site } from "../../web/server/site.ts";
import { load, newPage, state, until, untilPhase, withGame } from "../browser/harness.ts";
import { calm, verify } from "../browser/player.ts";
import { startProxy } from "./proxy.ts";

/** WebRTC is let loose only where its packets can go nowhere. */
export const needsIsolation = !process.env.ISOLATED && "the direct path needs a network namespace";

export async function serveGame(t, options) {
  const site = new Site("dist");
  const server = await startServer((request, response) => void site.serve(request, response), options);
  t.after(server.close);
  return server;
}

/** Several games share the machine's cores, and a match keeps its time however few frames are drawn. */
export function drawSeldom() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => setTimeout(() => request(draw), 80);
}

/** The server behind each proxy, since a link has the address of its sender's. */
const proxied = new Map<string, string>();

/** A page behind a proxy of its own, which is `page.proxy`. */
export async function visitor(t, address, { direct = false, everyFrame = false, ...options } = {}) {
  const page = await newPage(t, { ...calm, ...options });
  const { origin, hash } = new URL(address);
  const server = proxied.get(origin) ?? origin;
  page.proxy = await startProxy(server);
  proxied.set(page.proxy.url, server);
  t.after(() => {
    proxied.delete(page.proxy.url);
    page.proxy.close();
  });
  if (!everyFrame) await page.context().addInitScript(drawSeldom);
  if (!direct) await page.context().addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
  return load(page, `${page.proxy.url}/?quality=low${hash}`);
}

/** Ann and Bo, in Ann's room. */
export async function pair(t, options) {
  const server = await serveGame(t);
  const ann = await visitor(t, server.url, options);
  const bo = await visitor(t, (await withGame(ann, (game) => game.host())).link, options);
  await ann.getByLabel("Your name").fill("Ann");
  await bo.getByLabel("Your name").fill("Bo");
  for (const page of [ann, bo])
    await until(page, ({ online }) => online.players.map(({ name }) => name).join() === "Ann,Bo");
  return { server, ann, bo };
}

export const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Waits until a player's name bears that mark, or with "detached" until it does not. */
export const shownAs = (page, name, mark, state = "visible") =>
  page
    .getByRole("listitem")
    .filter({ has: page.getByText(name, { exact: true }), hasText: mark })
    .waitFor({ state });

export const scoresOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage["shardwake#v2"] ?? "{}").data?.scores ?? []);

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

/** A match does not wait for a slow test, so a pilot who is not needed opens the menu, and the ship soon leaves. */
export async function standAside(page) {
  await untilPhase(page, "playing");
  await page.keyboard.press("Escape");
  await untilPhase(page, "paused");
}

export async function stepIn(page) {
  await page.keyboard.press("Escape");
  await untilPhase(page, "playing");
}

export async function reloadInto(page, seat) {
  const { tick } = await state(page);
  await page.reload();
  await until(
    page,
    (now, [place, least]) => now?.phase === "playing" && now.online.seat === place && now.tick > least,
    [seat, tick],
  );
}

const replayOf = (page) => page.evaluate(() => [...document.querySelector("shardwake-game").exportReplay()]);

/** What the simulator makes of a page's replay. */
export const verified = async (page) => verify(Uint8Array.from(await replayOf(page)));

/** Flies into the rocks until the ships are gone, and checks that all have one replay, which verifies. */
export async function flyToTheEnd(pilots, others = []) {
  for (const page of pilots) await page.keyboard.down("ArrowUp");
  const endings = [];
  for (const page of [...pilots, ...others]) {
    const { score, tick, hash } = await untilPhase(page, "over");
    endings.push({ score, tick, hash, replay: await replayOf(page) });
  }
  for (const page of pilots) await page.keyboard.up("ArrowUp");
  for (const ending of endings) assert.deepEqual(ending, endings[0]);

  const verdict = await verified(pilots[0]);
  assert.deepEqual([verdict.score, verdict.hash, verdict.over], [endings[0].score, endings[0].hash, true]);
  return verdict;
}

/** The browser logs each socket that cannot connect as an error. */
export function forgetFailedSockets(page) {
  page.errors = page.errors.filter((error) => !/WebSocket connection .* failed/.test(error));
}
