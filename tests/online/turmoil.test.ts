// Seeded matches in which every party, the server too, is cut off, stalled, reloaded and restarted at random. The
// seed fixes what is done to whom, and the machine's timing varies where in the match that falls.
// TURMOIL_SEEDS says how many to play. tests/unit/net/keepers_test.cpp plays thousands in simulated time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { state, until, withGame } from "../browser/harness.ts";
import { repeat } from "../browser/player.ts";
import { forgetFailedSockets, hide, scoresOf, serveGame, untilTogether, visitor } from "./friends.ts";

const troubles = 16;

function diceOf(seed: number) {
  let word = Math.imul(seed, 0x9e3779b1);
  return (count: number) => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return Math.floor((word / 2 ** 32) * count);
  };
}

async function reload(page, killed: boolean) {
  page.proxy.restore();
  // A tab that is killed writes nothing more.
  if (killed) await page.evaluate(() => void Object.assign(Storage.prototype, { setItem() {} }));
  await page.reload();
  await until(page, (now) => now?.online);
}

async function fly(page) {
  await withGame(page, (game) => game.resume());
  await page.keyboard.up("ArrowUp");
  await page.keyboard.down("ArrowUp");
}

for (let seed = 1; seed <= Number(process.env.TURMOIL_SEEDS ?? 1); seed++) {
  test(`seed ${seed}: the match ends with one result for all`, async (t) => {
    const dice = diceOf(seed);
    let server = await serveGame(t);
    const port = Number(new URL(server.url).port);
    const host = await visitor(t, server.url);
    const { link } = await withGame(host, (game) => game.host());
    const pages = [host];
    while (pages.length < 2 + (seed % 2)) pages.push(await visitor(t, link));
    for (const page of pages) page.proxy.delay = 5 + dice(60);
    await untilTogether(host, pages.length);
    const mode = seed % 3 === 0 ? "duel" : "classic";
    await withGame(host, (game, options) => game.start(options), { mode, seed });
    for (const page of pages) await until(page, (now) => now.phase === "playing" && now.tick > 0);

    const mend = (page) => Promise.all([page.proxy.restore(), hide(page, false).then(() => fly(page))]);
    const acts = {
      silence: (page) => page.proxy.silence(),
      cut: (page) => page.proxy.cut(),
      hide: (page) => hide(page, true),
      stall: (page) =>
        page.evaluate((end) => {
          while (Date.now() < end);
        }, Date.now() + dice(4000)),
      reload: (page) => reload(page, false),
      kill: (page) => reload(page, true),
      reloadAll: () => Promise.all(pages.map((page) => reload(page, dice(2) === 0))),
      async restart() {
        server.close();
        await sleep(dice(2000));
        server = await serveGame(t, { port });
      },
    };
    const choices = [...Object.entries(acts), ...Array(4).fill(["mend", mend])];
    const done = [];
    for (const page of pages) await fly(page);
    while (done.length < troubles) {
      const [[name, act], seat] = [choices[dice(choices.length)], dice(pages.length)];
      done.push(`${name} ${seat}`);
      await act(pages[seat]);
      await sleep(dice(2) === 0 ? dice(300) : dice(3000));
    }
    t.diagnostic(done.join(", "));

    for (const page of pages) await mend(page);
    const tables = () => Promise.all(pages.map(scoresOf));
    await repeat(
      async () => {
        for (const page of pages) if ((await state(page)).phase === "paused") await fly(page);
        await sleep(200);
      },
      async () => (await tables()).every((table) => table.length > 0),
    );
    const results = (await tables()).map((table) =>
      table.map(({ score, ticks, wave, wins }) => ({ score, ticks, wave, wins })),
    );
    for (const result of results) assert.deepEqual(result, [results[0][0]]);
    for (const page of pages) forgetFailedSockets(page);
  });
}
