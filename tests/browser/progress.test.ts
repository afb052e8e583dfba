// Today's rules as a player meets it in the menus: achievements, the Hangar, the build, Daily and Duel, and as a page does.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { released } from "../web/fixtures.ts";
import { load, newPage, openGame, state, ticks, until, untilPhase, withGame } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  cursor,
  finishRun,
  lostRun,
  notice,
  pressKeys,
  seedStorage,
  ship,
  simulate,
  untilTurned,
  verify,
} from "./player.ts";

const listen = (page: Page) =>
  page.addInitScript(() => {
    const heard: string[] = [];
    addEventListener("shardwake:achievement", ({ detail }) => heard.push(detail.id));
    Object.assign(window, { heard });
  });
const heard = (page: Page): Promise<string[]> => page.evaluate(() => Reflect.get(window, "heard"));

/** As the simulator reads the present run's replay. */
async function flownWith(page: Page) {
  await ticks(page, 1);
  const bytes = await withGame(page, (game) => [...game.exportReplay()]);
  const { rules, ship, difficulty } = verify(Buffer.from(bytes));
  return [rules, ship, difficulty];
}

test("one press starts, the first lance earns an achievement, and a bot's or a replay's earns none", async (t) => {
  const page = await newPage(t, calm);
  await listen(page);
  await load(page, "/?quality=low&seed=1");
  await withGame(page, (game) => game.start({ pilot: "spray" }));
  await until(page, (now) => now.score > 0 && now.tick > 120);
  await withGame(page, (game) => game.loadReplay(game.exportReplay()));
  await choose(page, "Take over");
  await page.keyboard.press("Space");
  await until(page, (now) => now.score > 0 && now.tick > 120);
  assert.deepEqual(await heard(page), []);

  await pressKeys(page, "Escape");
  await choose(page, "Quit without saving");
  await pressKeys(page, "Enter");
  await until(page, (now) => now.phase === "playing" && now.tick > 20);
  await page.keyboard.press("Space");
  await notice(page, /Achievement: Strike/);
  assert.deepEqual(await heard(page), ["strike"]);
  await pressKeys(page, "Escape");
  await choose(page, "Quit without saving", "Achievements");
  assert.match(await page.locator(".earned").innerText(), /^Strike/i);
  await page.getByText("1 of 30 earned").waitFor();
});

test("a Voyage's results tell its story, and what it opened can be chosen in the Hangar", async (t) => {
  // The novice's first run to be lost beyond the first boss, whatever the tuning.
  let run: ReturnType<typeof lostRun>;
  for (let seed = 1; !run || run.won || run.wave < 5; seed++) {
    assert.ok(seed < 30);
    run = lostRun("voyage", seed, "--pilot", "novice");
  }
  const page = await openGame(t, undefined, calm);
  await choose(page, "Hangar");
  await button(page, /^Heron.*To open: Beat the first sector's boss/).click({ force: true });
  await button(page, /^2 .*Win at 1 to open/).click({ force: true });
  assert.match((await page.locator("[aria-pressed=true]").allTextContents()).join(), /^Kestrel.*,1 Normal/);

  await continueRun(page, run);
  await choose(page, "Build and route");
  assert.equal(await page.locator(".sheet .route li").count(), run.route.length);
  assert.equal(
    await page
      .locator(".sheet .option")
      .filter({ hasNotText: /Set bonus|Kestrel/ })
      .count(),
    run.build.length,
  );
  for (const text of await page.locator(".sheet .option > span").allTextContents())
    assert.ok(text.length > 5);
  await choose(page, "Back");
  await finishRun(page);
  assert.match(await page.locator(".summary").innerText(), /Wrecked by: \w.*New in the Hangar: Heron/s);

  await choose(page, /^Watch the best cascade/);
  await until(page, (now) => now.phase === "replay" && now.tick > 0);
  await choose(page, "Close the replay", /^New in the Hangar/, /^Heron/, /^0 Gentle/, "Launch");
  assert.deepEqual(await flownWith(page), [3, "heron", 0]);
});

test("the page's rules, ship and difficulty need no unlock, and wrong ones are named", async (t) => {
  const page = await openGame(t, "/?quality=low&ship=swift&difficulty=6", calm);
  await choose(page, /^Play/);
  assert.deepEqual(await flownWith(page), [3, "swift", 6]);
  await withGame(page, (game) => game.start({ ship: "wraith", difficulty: 0 }));
  assert.deepEqual(await flownWith(page), [3, "wraith", 0]);
  await withGame(page, (game) => Object.assign(game, { rules: 1 }).start({ seed: 4, pilot: "idle" }));
  await ticks(page, 2);
  await withGame(page, (game) => game.pause());
  const { rules, tick, hash } = await state(page);
  const first = simulate(...`--rules 1 --mode voyage --seed 4 --pilot idle --ticks ${tick}`.split(" "));
  assert.deepEqual([rules, hash], [1, first.hash]);

  await assert.rejects(
    withGame(page, (game) => game.start({ mode: "duel" })),
    /rules must be a version that has duel/,
  );
  await withGame(page, (game) => Object.assign(game, { mode: "duel", ship: "tub" }).start());
  await page
    .getByText(/ship attribute must be kestrel.*rules attribute must be a version that has duel/)
    .waitFor();
  assert.equal((await state(page)).mode, "voyage");
});

test("a run from the first release has its own help, and restarts by the latest rules", async (t) => {
  const page = await newPage(t, calm);
  await seedStorage(page, JSON.parse(released("local-storage.json")));
  await load(page);
  await choose(page, /^Continue/);
  assert.equal((await untilPhase(page, "paused")).rules, 1);
  await choose(page, "How to play");
  await page.getByText("Shoot a rock").waitFor();
  await choose(page, "Back", "Restart", "Save it and restart");
  assert.equal((await untilPhase(page, "playing")).rules, 3);
  await pressKeys(page, "Escape");
  await choose(page, "How to play");
  await page.getByText("Let go to charge").waitFor();
});

test("Daily says its ship and twist, and flies that ship whatever is open", async (t) => {
  const page = await newPage(t, calm);
  await page.clock.setFixedTime(new Date("2030-01-02T12:00:00Z"));
  await load(page);
  await choose(page, "Modes");
  const [, terms, name] = /Today: ((\w+), with [\w ]+)\./.exec(await button(page, /^Daily/).textContent());
  await choose(page, /^Daily/);
  await notice(page, new RegExp(`Daily: ${terms}`));
  assert.deepEqual(await flownWith(page), [3, name.toLowerCase(), 1]);
});

test("a Duel is set up by keys, its bots fly, and its results and table give the tally", async (t) => {
  const page = await openGame(t, "/?quality=low&seed=1", calm);
  await choose(page, "Modes", /^Duel/);
  await page
    .getByRole("group", { name: "Bots", exact: true })
    .getByRole("button", { name: "2" })
    .press("Enter");
  await button(page, "Expert").press("Enter");
  await button(page, "Start").press("Enter");
  await until(page, (now) => now.mode === "duel" && now.ships.length === 3);
  const [mine, rival] = [await ship(page), await ship(page, 2)];
  await page.keyboard.down("ArrowLeft");
  assert.ok((await untilTurned(page, mine)) > 0);
  await page.keyboard.up("ArrowLeft");
  await until(page, ({ ships }, was) => JSON.stringify(ships.at(-1)) !== was, JSON.stringify(rival));
  await pressKeys(page, "Escape");
  await choose(page, "Quit without saving");

  await continueRun(page, lostRun("duel", 1, "--pilot", "expert", "--players", "2"));
  await finishRun(page);
  assert.match(await page.locator(".headline").textContent(), /^P[12] wins$/);
  const tally = await page.locator(".tally b").allTextContents();
  assert.equal(await cursor(page), "Play again");
  await choose(page, "Scores");
  assert.deepEqual((await page.locator("td.points").textContent()).split("–").sort().reverse(), tally);
});
