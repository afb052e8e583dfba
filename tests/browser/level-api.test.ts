// `level`, `seconds` and `endless`, as a site owner uses them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  frames,
  openGame,
  requests,
  routes,
  servePage,
  state,
  until,
  untilPhase,
  withGame,
} from "./harness.ts";
import { button, calm, choose, notice, verify } from "./player.ts";

let pages = 0;
const article = (attributes) =>
  servePage(
    `/article-${pages++}.html`,
    `<title>An article</title>
    <script>errors = []; addEventListener("shardwake:error", ({ detail }) => errors.push(detail.code));</script>
    <script type="module" src="/shardwake.js"></script><shardwake-game quality="low" ${attributes}></shardwake-game>`,
  );
const resultOf = async (page) =>
  verify(Uint8Array.from(await withGame(page, (game) => [...game.exportReplay()])));
const playing = (page, mode) =>
  until(page, (now, wanted) => now.phase === "playing" && now.mode === wanted, mode);
routes.set("/mine.json", (_request, response) =>
  response.end(readFileSync("assets/levels/01-strike.json", "utf8").replace("Strike", "Mine")),
);

test("a page without a level downloads none", async (t) => {
  const before = requests.length;
  await frames(await openGame(t, article(""), calm), 30);
  assert.deepEqual(
    requests.slice(before).filter((path) => /desk|editor/.test(path)),
    [],
  );
});

test("`level` shows a level and starts nothing until it is asked, and follows the attribute", async (t) => {
  const page = await openGame(t, article('level="windmill"'), calm);
  await page.getByRole("heading", { name: "Windmill" }).waitFor();
  const { phase, mode } = await state(page);
  assert.deepEqual([phase, mode], ["menu", "trick"]);
  await choose(page, "Play");
  await playing(page, "trick");
  assert.equal((await resultOf(page)).level, "windmill");

  await withGame(page, (game) => [game.setAttribute("level", "/mine.json"), game.pause()]);
  await choose(page, "Quit");
  await page.getByRole("heading", { name: "Mine" }).waitFor();
  await withGame(page, (game) => game.removeAttribute("level"));
  await button(page, "Trick shots").waitFor();
  assert.equal((await state(page)).mode, "voyage");
});

test("a level that is not there is named, and the game goes on", async (t) => {
  const page = await openGame(t, article('level="nowhere"'), calm);
  await notice(page, /no level called "nowhere"/);
  for (const [level, cause] of [
    ["20270230", /no Daily shot for 20270230/],
    ["29991231", /no later than today/],
    ["/icon.svg", /not valid JSON/],
    ["/gone.json", /answered 404/],
  ]) {
    await withGame(page, (game, name) => game.start({ level: name }), level);
    await notice(page, cause);
  }
  assert.deepEqual(await page.evaluate("errors"), ["level", "level", "level", "level", "download"]);
  assert.match(page.errors.splice(0).join(), /404/);
  await withGame(page, (game) => game.start({ mode: "dodge" }));
  await playing(page, "dodge");
});

test("start() takes a level, gives way to a later call, and refuses what makes no sense", async (t) => {
  const page = await openGame(t, article('level="strike" autostart'), calm);
  await playing(page, "trick");
  await withGame(page, (game) => [game.start({ level: "/mine.json" }), game.start({ mode: "classic" })]);
  await frames(page, 20);
  assert.equal((await state(page)).mode, "classic");
  await withGame(page, (game) => [game.start({ level: "prism", seconds: 9 }), game.pause()]);
  await until(page, ({ phase, mode }) => phase === "paused" && mode === "trick");
  const { level, seconds } = await resultOf(page);
  assert.deepEqual([level, seconds], ["prism", 9]);

  for (const [options, cause] of [
    [{ seconds: 0 }, /seconds must be/],
    [{ seconds: 3601 }, /1 to 3600/],
    [{ mode: "dodge", endless: true }, /endless must be left out/],
    [{ mode: "storm", level: "strike" }, /level must be left out/],
    [{ level: 7 }, /level must be text/],
    [{ level: "strike", rules: 2 }, /rules must be/],
  ])
    await assert.rejects(
      withGame(page, (game, wrong) => game.start(wrong), options),
      cause,
    );
  await withGame(page, (game) => game.start({ mode: "voyage", endless: true }));
  assert.equal((await resultOf(page)).endless, true);
});

test("`seconds` ends a run on time, again and again, and its scores have a table of their own", async (t) => {
  const page = await openGame(t, article('seconds="2" mode="dodge" seed="1"'), calm);
  await choose(page, /^Play/);
  assert.equal((await untilPhase(page, "over")).tick, 120);
  await page.getByRole("heading", { name: "Time is up" }).waitFor();
  assert.equal((await resultOf(page)).seconds, 2);
  await frames(page, 60);
  await choose(page, "Play again");
  await playing(page, "dodge");
  assert.equal((await untilPhase(page, "over")).tick, 120);
  const { scores } = JSON.parse(await page.evaluate(() => localStorage["shardwake#v2"])).data;
  assert.deepEqual(
    scores.map(({ seconds }) => seconds),
    [2, 2],
  );
});
