// Whole matches, flown by keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { load, patience, state, ticks, until, untilPhase, withGame } from "../browser/harness.ts";
import { button, choose, notice } from "../browser/player.ts";
import {
  flyToTheEnd,
  forgetFailedSockets,
  needsIsolation,
  seeTurn,
  serveGame,
  untilTogether,
  visitor,
} from "./friends.ts";

const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("over the relay: a link, a hidden tab, the host's reload, a watcher, one result, and another match", async (t) => {
  const server = await serveGame(t);
  const ann = await visitor(t, server.url);
  await withGame(ann, (game) => game.setAttribute("seed", "2"));
  await choose(ann, "Play online", "Make a room", "Classic");
  await ann.getByLabel("Your name").fill("Ann");
  const link = await ann.getByLabel("The room's link").inputValue();
  const bo = await visitor(t, link);
  await bo.getByText("Waiting for Ann to start.").waitFor();
  await ann.getByText(/\d+ ms relayed/).waitFor();
  await choose(ann, "Start");
  assert.equal((await untilPhase(bo, "playing")).online.seat, 1);
  await seeTurn(bo, 1, [bo, ann]);

  await hide(bo, true);
  await notice(ann, /Pilot 2 has dropped out/);
  await ticks(ann, 150); // Further than anyone may guess.
  await hide(bo, false);
  await choose(bo, "Resume");
  await notice(ann, /Pilot 2 is back/);

  const { tick } = await state(ann);
  await ann.reload();
  await until(
    ann,
    (now, least) => now?.phase === "playing" && now.online.seat === 0 && now.tick > least,
    tick,
  );
  await notice(bo, /Ann is back/);
  const cy = await visitor(t, link);
  await notice(cy, /Watching/);
  assert.equal((await state(cy)).online.seat, null);

  await flyToTheEnd([ann, bo], [cy]);
  await cy.getByText("Not ranked").waitFor();
  for (const page of [ann, bo]) assert.equal(await page.getByText("Not ranked").count(), 0);
  assert.deepEqual(
    await bo.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("#run"))),
    [],
  );

  await choose(bo, "Play again");
  await bo.getByText("Waiting for Ann to start.").waitFor();
  await choose(ann, "Play again");
  await until(cy, (now) => now.phase === "playing" && now.online.seat === 2 && now.ships.length === 3);
});

test("directly, Chromium against Firefox: a reload, a server that goes and returns, and one result", {
  skip: needsIsolation,
}, async (t) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: { width: 320, height: 200 },
    extraPrefsFirefox: {
      "webgl.force-enabled": true,
      "ui.prefersReducedMotion": 1,
      "media.peerconnection.ice.obfuscate_host_addresses": false, // Nothing in the namespace answers mDNS.
    },
  });
  t.after(() => firefox.close());
  const server = await serveGame(t);
  const ann = await visitor(t, server.url, { direct: true });
  const { code } = await withGame(ann, (game) => game.host({ mode: "classic" }));
  const bo = await firefox.newPage();
  bo.setDefaultTimeout(patience);
  await load(bo, `${server.url}/?quality=low#room=${code}`);
  const untilDirect = async () => {
    await until(ann, ({ online }) => online?.players[1]?.direct);
    await until(bo, ({ online }) => online?.players[0].direct);
  };
  await untilDirect();

  await withGame(ann, (game) => game.start({ seed: 2 }));
  await ticks(ann, 60);
  await ann.reload();
  await until(ann, (now) => now?.phase === "playing" && now.tick > 60);
  await untilDirect();

  server.close();
  await seeTurn(ann, 0, [ann, bo]);
  await seeTurn(bo, 1, [bo, ann]);
  await flyToTheEnd([ann, bo]);

  const restarted = await serveGame(t, { port: Number(new URL(server.url).port) });
  await choose(ann, "Menu");
  await ann.getByText("Start when everyone is here.").waitFor();
  await untilTogether(ann, 2);
  assert.deepEqual(restarted.rooms.size, { rooms: 1, connections: 2 });
  assert.ok(await button(ann, "Start").isVisible());
  forgetFailedSockets(ann);
});
