// A whole match over WebRTC, flown by keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { load, patience, ticks, until, withGame } from "../browser/harness.ts";
import { button, choose } from "../browser/player.ts";
import {
  drawSeldom,
  flyToTheEnd,
  forgetFailedSockets,
  needsIsolation,
  reloadInto,
  seeTurn,
  serveGame,
  standAside,
  stepIn,
  untilTogether,
  visitor,
} from "./friends.ts";

test("directly, Chromium against Firefox: a reload, a server that goes and returns, and one result", {
  skip: needsIsolation,
}, async (t) => {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    timeout: patience,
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
  await bo.evaluateOnNewDocument(drawSeldom);
  await load(bo, `${server.url}/?quality=low#room=${code}`);
  const untilDirect = async () => {
    await until(ann, ({ online }) => online?.players[1]?.direct);
    await until(bo, ({ online }) => online?.players[0].direct);
  };
  await untilDirect();

  await withGame(ann, (game) => game.start({ seed: 2 }));
  await standAside(bo);
  await ticks(ann, 60);
  await reloadInto(ann, 0);
  await standAside(ann);
  await untilDirect();

  server.close();
  await stepIn(ann);
  await stepIn(bo);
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
