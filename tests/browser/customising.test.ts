// The owner's controls, each by its example in docs/customising.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readSave } from "../../web/src/saves/format.ts";
import {
  frames,
  load,
  newPage,
  openGame,
  routes,
  servePage,
  state,
  ticks,
  until,
  untilPhase,
  withGame,
} from "./harness.ts";
import { example } from "./manual.ts";
import { button, calm, choose, lostRun, notice, repeat, simulate, verify } from "./player.ts";

let pages = 0;
const pageWith = (script: string, markup = "<shardwake-game></shardwake-game>") =>
  servePage(
    `/owner-${pages++}.html`,
    `${markup}<button id="race">Race</button><script>var game = document.querySelector("shardwake-game"), heard = [];
     for (const name of ["beforestart", "start", "pause", "resume", "gameover", "error"])
       game.addEventListener("shardwake:" + name, () => heard.push(name));</script>
     <script type="module">${script}</script><script type="module" src="/shardwake.js"></script>`,
  );
const shown = (heading: string, language?: string) => example("customising", heading, language);
const size = { ...calm, viewport: { width: 640, height: 480 } };
const open = (t, script: string, markup?: string) => openGame(t, pageWith(script, markup), size);
const heard = (page) => page.evaluate(() => heard.splice(0));

test("modes limits the menus, Play, start() and joining a replay", async (t) => {
  const page = await open(t, "", shown("Modes", "html"));
  assert.deepEqual(await withGame(page, (game) => game.modes), ["dodge", "storm"]);
  for (const name of ["Trick shots", "Daily shot", "Hangar"])
    assert.equal(await button(page, name).count(), 0, name);
  await choose(page, "Modes");
  await button(page, /^Storm/).waitFor();
  assert.equal(await button(page, /^(Voyage|Classic|Duel|Daily)/).count(), 0);
  await choose(page, "Back", /^Play/);
  assert.equal((await untilPhase(page, "playing")).mode, "dodge");
  await assert.rejects(
    withGame(page, (game) => game.start({ mode: "classic" })),
    /modes attribute/,
  );

  await assert.rejects(
    withGame(page, (game) => game.start({ level: "nautilus" })),
    /modes attribute/,
  );

  const { replay } = simulate("--mode", "classic", "--seed", "1", "--ticks", "600");
  await assert.rejects(
    withGame(page, (game, bytes) => game.race(new Uint8Array(bytes)), [...replay]),
    /does not offer/,
  );
  await button(page, "Take over").press("Enter");
  await notice(page, /does not offer/);
  assert.equal((await state(page)).phase, "replay");

  await withGame(page, (game) => game.setAttribute("modes", "dodge, pong"));
  await page.getByText(/The modes attribute must be a list of/).waitFor();
});

test("end() keeps the score, and the result is what the simulator prints for the replay", async (t) => {
  const page = await open(
    t,
    `console.log = (result) => { window.result = result; }; ${shown("Ending a run")}`,
  );
  const resultAndReplay = async () => {
    await untilPhase(page, "over");
    const [result, bytes] = await withGame(page, (game) => [window.result, [...game.exportReplay()]]);
    assert.deepEqual(result, verify(Buffer.from(bytes)));
    return result;
  };
  await withGame(page, (game) => game.start({ mode: "classic", seed: 1, pilot: "expert" }));
  const ended = await resultAndReplay();
  assert.deepEqual([ended.over, ended.bot, ended.score >= 100], [false, true, true]);
  await page.getByText("Flown by a bot").waitFor();

  await withGame(page, (game) => game.start({ mode: "voyage", seed: 2, seconds: 1 }));
  assert.equal((await resultAndReplay()).over, true);
  await withGame(page, (game) => game.start({ level: "nautilus", seconds: 1 }));
  await until(page, (now) => now.mode === "trick");
  assert.equal((await resultAndReplay()).level, "nautilus");

  await withGame(page, (game) => game.start({ mode: "dodge", seed: 1 }));
  await until(page, (now) => now.score > 0);
  await withGame(page, (game) => [game.pause(), game.end(), game.end()]);
  await page.getByText("New best").waitFor();
  assert.equal((await heard(page)).filter((name) => name === "gameover").length, 4);
});

test("seek() and race()", async (t) => {
  const run = simulate("--mode", "voyage", "--seed", "3", "--ticks", "1500");
  routes.set("/best.swrp", (_request, response) => response.end(run.replay));
  const page = await open(t, shown("Showing and racing a replay"));
  await page.waitForFunction(() => document.querySelector("#race").onclick && game.state.tick >= 600);
  await withGame(page, (game) => [game.pause(), game.seek(1e12)]);
  assert.equal((await until(page, (now) => now.tick === 1500)).hash, run.hash);
  await assert.rejects(
    withGame(page, (game) => game.seek("soon")),
    /RangeError/,
  );

  await page.locator("#race").click();
  assert.equal((await untilPhase(page, "playing")).seed, 3);
  await page.getByText(`of ${run.score.toLocaleString("en")}`).waitFor();
  await assert.rejects(
    withGame(page, (game) => game.seek(0)),
    /needs a replay/,
  );
  await assert.rejects(
    withGame(page, (game) => game.race(new Uint8Array(40))),
    /not a Shardwake replay/,
  );
  assert.equal((await state(page)).phase, "playing");
});

const sponsor = `window.showSponsor = () => new Promise((resolve, reject) => Object.assign(window, { resolve, reject })); ${shown("Before a run")}`;

test("beforestart holds Play, Continue and Play again, deaf and silent, until it resolves or rejects", async (t) => {
  const page = await newPage(t, size);
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.sounds++;
      start.apply(this, values);
    };
  });
  await load(page, pageWith(sponsor));

  async function holds(press: string | RegExp, outcome: "resolve" | "reject", phase: string) {
    await heard(page);
    await choose(page, press);
    await page.waitForFunction(() => heard.length > 0);
    const [before, sounds] = [await state(page), await page.evaluate(() => window.sounds)];
    for (const key of ["Enter", "Space", "Escape", "p"]) await page.keyboard.press(key);
    await page.mouse.click(200, 200);
    await frames(page, 20);
    assert.deepEqual([await state(page), await page.evaluate(() => window.sounds)], [before, sounds]);
    assert.deepEqual([before.phase, await heard(page)], ["paused", ["beforestart"]]);
    await page.evaluate((name) => window[name](), outcome);
    await page.waitForFunction(() => heard.length > 0);
    assert.deepEqual([(await state(page)).phase, await heard(page)], [phase, ["start"]]);
  }

  await holds(/^Play/, "resolve", "playing");
  const { ships } = await ticks(page, 30);
  await page.keyboard.down("ArrowLeft"); // It has the keys again.
  await until(page, (now, was) => now.ships[0].heading !== was, ships[0].heading);
  await page.keyboard.up("ArrowLeft");
  await page.waitForFunction(() => window.sounds > 0);
  await choose(page, "Pause", "Save and quit");
  await holds(/^Continue/, "reject", "paused");
  await withGame(page, (game) => game.end());
  await frames(page, 60);
  await holds("Play again", "reject", "playing");
});

test("a held run that the page's own button started has the keys afterwards", async (t) => {
  const page = await open(
    t,
    `${sponsor}; document.querySelector("#race").onclick = () => game.start({ mode: "classic" });`,
  );
  await page.locator("#race").click();
  await page.evaluate(() => window.resolve());
  const { ships } = await until(page, (now) => now.phase === "playing" && now.ships[0]);
  await page.keyboard.down("ArrowLeft");
  await until(page, (now, was) => now.ships[0].heading !== was, ships[0].heading);
});

test("a held run obeys pause(), and gives way to whatever the page asks for next", async (t) => {
  const page = await open(t, sponsor);
  await withGame(page, (game) => [game.start({ seed: 1 }), game.pause(), window.resolve()]);
  await button(page, "Resume").waitFor();
  assert.equal((await state(page)).tick, 0);

  await heard(page);
  await withGame(page, (game) => {
    game.start({ seed: 2 });
    const first = window.resolve;
    game.start({ seed: 3 });
    game.resume();
    first();
  });
  await frames(page, 5);
  assert.deepEqual(
    [await heard(page), (await state(page)).phase],
    [["beforestart", "beforestart"], "paused"],
  );
  await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)), [
    ...lostRun("dodge", 1).replay,
  ]);
  await page.evaluate(() => window.resolve());
  await button(page, "Close the replay").press("Enter");
  await untilPhase(page, "menu");
  assert.deepEqual(await heard(page), []);
});

/** A site's account. While `fault` is set it fails, hangs, or answers with an old copy. */
function account() {
  const host = {
    text: undefined,
    old: undefined,
    fault: "",
    writes: 0,
    scores: () => (host.text ? readSave(host.text).save.scores : []),
  };
  routes.set("/saves/ada", async (request, response) => {
    if (host.fault === "down") return response.writeHead(503).end();
    if (request.method === "GET") {
      while (host.fault === "slow") await new Promise((resolve) => setTimeout(resolve, 20));
      const text = host.fault === "stale" ? host.old : host.text;
      return response.writeHead(text ? 200 : 404).end(text);
    }
    host.text = Buffer.concat(await request.toArray()).toString();
    host.writes++;
    response.end();
  });
  return host;
}

async function score(page, seed: number) {
  await withGame(page, (game, chosen) => game.start({ mode: "dodge", seed: chosen }), seed);
  await until(page, (now) => now.score > 0);
  await withGame(page, (game) => game.end());
}

test("the host's storage takes the browser's place, and loses nothing by being slow, down or stale", async (t) => {
  const host = account();
  const path = pageWith(shown("Storage"));
  const page = await openGame(t, path, size);
  const untilStored = (...seeds: number[]) =>
    repeat(
      () => frames(page, 2),
      async () =>
        String(
          host
            .scores()
            .map(({ seed }) => seed)
            .sort(),
        ) === String(seeds),
    );
  await score(page, 1);
  await untilStored(1);
  assert.equal(readSave(host.text).replays.size, 1);
  host.old = host.text;

  host.fault = "slow";
  await load(page, path);
  const { writes } = host;
  await score(page, 2);
  await frames(page, 30);
  assert.equal(host.writes, writes, "nothing is written before the save has been read");
  host.fault = "";
  await untilStored(1, 2);

  host.fault = "down";
  await score(page, 3);
  await page.getByText(/has not stored your latest/).waitFor();
  host.fault = "stale";
  await untilStored(1, 2, 3);
  await page.getByText(/has not stored your latest/).waitFor({ state: "hidden" });
  assert.equal(readSave(host.text).replays.size, 3);
  assert.deepEqual(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]), [
    0,
    [],
  ]);

  host.fault = "";
  host.text = "<!doctype html>Please sign in";
  await load(page, path);
  await notice(page, /not a Shardwake save/);
  await score(page, 4);
  await page.getByText(/has not stored your latest/).waitFor();
  assert.match(host.text, /sign in/);
  page.errors = page.errors.filter((error) => !/status of (404|503)/.test(error));
});

test("another user's storage shows none of the last one's scores, and a wrong one throws", async (t) => {
  const page = await open(
    t,
    "window.kept = {}; window.user = (name) => ({ load: () => kept[name], save(text) { kept[name] = text; } }); game.storage = user('a');",
  );
  await score(page, 1);
  await withGame(page, (game) => Object.assign(game, { storage: user("b") }) && undefined);
  await score(page, 2);
  await page.waitForFunction(() => kept.a && kept.b);
  const seeds = (await page.evaluate(() => [kept.a, kept.b])).map((text) =>
    readSave(text).save.scores.map(({ seed }) => seed),
  );
  assert.deepEqual(seeds, [[1], [2]]);
  await assert.rejects(
    withGame(page, (game) => Object.assign(game, { storage: {} })),
    /load and save/,
  );
});

test("the style variables dress the menus", async (t) => {
  const page = await open(t, "", `<style>${shown("Style", "css")}</style><shardwake-game></shardwake-game>`);
  const style = (locator, name) =>
    locator.evaluate((element, property) => getComputedStyle(element)[property], name);
  assert.equal(await style(button(page, "Modes"), "color"), "rgb(255, 243, 228)");
  assert.match(await style(button(page, "Modes"), "fontFamily"), /^Georgia/);
  await score(page, 1);
  assert.equal(await style(button(page, "Play again"), "backgroundColor"), "rgb(255, 179, 71)");
  await frames(page, 60);
  await choose(page, "Share");
  assert.equal(await style(page.locator(".panel"), "backgroundColor"), "rgb(42, 18, 32)");
});
