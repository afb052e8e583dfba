// What a run earns and opens, what the next run is flown with, and which table it enters.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  achievementIds,
  difficultyIds,
  shipIds,
  shipKeys,
  topDifficulty,
} from "../../web/src/engine/bridge.ts";
import { checkRunOptions, dailySeed, engineOptions } from "../../web/src/engine/run-options.ts";
import { difficultyOpen, shipOpen } from "../../web/src/runs/unlocks.ts";
import { readSave, writeSave } from "../../web/src/saves/format.ts";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { dailyStreak } from "../../web/src/saves/progress.ts";
import { table, tableKey, tablesOf } from "../../web/src/saves/scores.ts";
import { english, isLabel } from "./english.ts";
import { exportSave, importInto, MemoryStorage, openTab, released, score } from "./fixtures.ts";
import { playIn } from "./stand-in.ts";

const mask = (...ids: string[]) => ids.reduce((bits, id) => bits | (1 << achievementIds.indexOf(id)), 0);
const openShips = ({ save }) => shipIds.filter((ship) => shipOpen(save.progress, ship));
const hardestOpen = ({ save }) =>
  [0, 1, 2, 3, 4, 5, 6].findLast((level) => difficultyOpen(save.progress, level));

test("every achievement and difficulty has words, whose numbers are the rules'", () => {
  const hasWords = (id) => isLabel(`${id}.name`) && isLabel(`${id}.text`);
  const rules = readFileSync("src/game/content/achievements.cpp", "utf8").split("\n");
  for (const id of achievementIds) {
    assert.ok(hasWords(`achievement.${id}`), id);
    const text = english(`achievement.${id}.text`);
    const rule = rules.find((line) => line.includes(`{"${id}",`)).replace("top_difficulty", topDifficulty);
    for (const number of text.replaceAll(",", "").match(/\d+/g) ?? [])
      assert.match(rule, new RegExp(`\\b${number}\\b`), id);
  }
  for (let level = 0; level <= topDifficulty; level++)
    assert.ok(hasWords(`difficulty.${difficultyIds[level]}`));
  for (const key of shipKeys.slice(1)) assert.ok(achievementIds.includes(key), key);
});

test("an achievement is stored as it is earned, told once, and opens its ship", () => {
  const storage = new MemoryStorage();
  const tab = playIn(storage);
  assert.deepEqual(openShips(tab.store), ["kestrel"]);
  tab.runs.start("voyage");
  for (const ticks of [1, 2])
    tab.frameAt(ticks, { achievements: mask("strike", "gatecrasher"), assisted: true });
  assert.deepEqual(openShips(openTab(storage).store), ["kestrel", "heron"]);
  tab.endAt(3, { achievements: mask("strike", "gatecrasher", "deep_space") });
  assert.deepEqual(tab.runs.outcome.earned, { achievements: ["strike", "gatecrasher", "deep_space"] });

  tab.runs.start("voyage");
  tab.endAt(1, { achievements: mask("strike", "avalanche") });
  assert.deepEqual(
    tab.news.map((each) => each.achievements),
    [["strike", "gatecrasher"], ["deep_space"], ["avalanche"]],
  );
  assert.deepEqual(openShips(tab.store), shipIds);
});

test("a run that is not ranked earns nothing", () => {
  const tab = playIn();
  tab.runs.start("voyage");
  tab.frameAt(1, { ranked: false, achievements: mask("strike") });
  tab.endAt(2, { won: true });
  assert.deepEqual([tab.store.save.progress, tab.news], [{}, []]);
});

test("each difficulty opens on winning the one before, in a Voyage by rules that have them", () => {
  const tab = playIn();
  const fly = (board, options, won = true) => {
    tab.runs.start(board, options);
    tab.endAt(5, { won });
    return [hardestOpen(tab.store), tab.runs.outcome.earned.difficulty];
  };
  assert.deepEqual(fly("voyage", {}, false), [1, undefined]);
  assert.deepEqual(fly("storm"), [1, undefined]);
  assert.deepEqual(fly("voyage", { rules: 1 }), [1, undefined]);
  assert.deepEqual(fly("voyage", { difficulty: 0 }), [1, undefined]);
  for (let difficulty = 1; difficulty < topDifficulty; difficulty++)
    assert.deepEqual(fly("voyage", { difficulty }), [difficulty + 1, difficulty + 1]);
  assert.deepEqual(fly("voyage", { difficulty: 2 }), [topDifficulty, undefined]);
  assert.deepEqual(fly("voyage", { difficulty: topDifficulty }), [topDifficulty, undefined]);
});

test("progress goes with an export, and merges with what is there", async () => {
  const [here, there] = [openTab().store, openTab().store];
  here.earn("achievements", "gatecrasher");
  there.earn("achievements", "avalanche", "strike");
  there.earn("victories", "2");
  there.changeSettings({ ships: ["wraith"], difficulty: 3 });
  await importInto(here, await exportSave(there));
  assert.deepEqual([openShips(here), hardestOpen(here)], [["kestrel", "heron", "wraith"], 3]);
  assert.deepEqual([here.settings.ships, here.settings.difficulty], [["wraith"], 3]);
});

test("a locked choice is not flown, unless it is the page's", () => {
  const flown = ({ runs, engine }, board = "voyage") => {
    runs.start(board, { players: 2 });
    return [...engine.run.ships.slice(0, 2), engine.run.difficulty];
  };
  const tab = playIn();
  tab.store.changeSettings({ ships: ["swift", "heron"], difficulty: 4 });
  tab.store.earn("achievements", "gatecrasher");
  assert.deepEqual(flown(tab), [0, 1, 1]);
  const page = playIn(undefined, { ship: "wraith", difficulty: 6 });
  assert.deepEqual(flown(page), [2, 2, 6]);
  for (const board of ["classic", "daily"]) assert.deepEqual(flown(page, board), [0, 0, 1]);
  assert.deepEqual(flown(playIn(undefined, { ship: "wraith", difficulty: 6, rules: 1 })), [0, 0, 1]);
});

test("playing again keeps a run's choices, but not an old run's rules or a replay's ship", async () => {
  const { runs, engine, pauseAt } = playIn();
  const again = () => {
    runs.again(runs.setup);
    return [engine.run.rules, engine.run.ships[0], engine.run.difficulty];
  };
  engine.start({ mode: "voyage", ship: "swift", difficulty: 5 });
  assert.deepEqual(again(), [3, 3, 5]);
  engine.run.practice = true;
  assert.deepEqual(again(), [3, 0, 1]);
  engine.start({ mode: "voyage", rules: 1 });
  assert.deepEqual(again(), [1, 0, 1]);
  pauseAt(5);
  engine.stored = { mode: "voyage", rules: 1 };
  await runs.continue(runs.id);
  assert.deepEqual(again(), [3, 0, 1]);
});

test("the first release's scores keep their tables, Classic's goes on, and each difficulty has one", () => {
  const storage = new MemoryStorage();
  storage.setItem("game", JSON.parse(released("local-storage.json")).shardwake);
  const tab = playIn(storage);
  const sizes = () => {
    const { scores } = tab.store.save;
    return Object.fromEntries(tablesOf(scores).map((each) => [tableKey(each), table(scores, each).length]));
  };
  const before = sizes();
  for (const [board, options] of [
    ["classic"],
    ["voyage"],
    ["voyage", { difficulty: 0 }],
    ["storm"],
    ["daily"],
  ]) {
    tab.runs.start(board, options);
    tab.endAt(9);
  }
  const added = { "voyage 3 1": 1, "voyage 3 0": 1, "storm 3 1": 1, "daily 3 1": 1 };
  assert.deepEqual(sizes(), { ...before, ...added, classic: before.classic + 1 });
  assert.equal(dailyStreak(tab.store.save.progress, Date.now()), 1);
});

test("a Duel keeps its bots through Continue, and the latest ten are listed with their tallies", async () => {
  const storage = new MemoryStorage();
  let tab = playIn(storage);
  tab.runs.start("duel", { players: 3, bots: 2, pilot: "expert" });
  tab.pauseAt(4);
  const { id } = tab.runs;
  tab = playIn(storage);
  tab.engine.stored = { mode: "duel", players: 3 };
  await tab.runs.continue(id);
  tab.endAt(5, { score: 0, wins: [0, 2, 5, 0], winner: 2 });
  const duels = () => table(openTab(storage).store.save.scores, tab.runs.contest("duel"));
  assert.partialDeepStrictEqual(duels(), [{ wins: [0, 2, 5], bots: 2, won: false }]);
  assert.equal(lifetimeOf(tab.store.save).shotsFired, 0);
  tab.runs.again(tab.runs.outcome);
  assert.partialDeepStrictEqual(tab.engine.run, { players: 3, bots: 2, pilot: "expert" });

  const later = Array.from({ length: 11 }, (_, at) =>
    score(at % 6, { board: "duel", playedAt: Date.now() + at + 1 }),
  );
  assert.deepEqual(table([...duels(), ...later], later[0]), later.slice(1).reverse());
  const save = { ...tab.store.save, scores: duels() };
  assert.throws(
    () => readSave(writeSave({ save }).replace("[0,2,5]", '"all"')),
    /scores\[0\]\.wins is not valid/,
  );
});

test("a wrong option is named, and what is left out is filled in", () => {
  for (const [options, message] of [
    [{ rules: 0 }, "rules must be a version from 1 to 3, not 0."],
    [{ rules: "2" }, 'rules must be a version from 1 to 3, not "2".'],
    [{ mode: "duel", rules: 1 }, "rules must be a version that has duel, not 1."],
    [{ mode: "duel", players: 1 }, "players must be from 2 to 4, not 1."],
    [{ mode: "duel", players: 2, bots: 2 }, "bots must be from 0 to 1, not 2."],
    [{ bots: 1, players: 2 }, "bots must be left out in voyage, not 1."],
    [{ ship: "tub" }, 'ship must be kestrel, heron, wraith or swift, not "tub".'],
    [{ ship: "heron", rules: 1 }, 'ship must be left out under rules 1, not "heron".'],
    [{ mode: "daily", ship: "heron" }, 'ship must be left out in daily, not "heron".'],
    [{ difficulty: 1.5 }, "difficulty must be a whole number from 0 to 6, not 1.5."],
    [{ mode: "storm", difficulty: 2 }, "difficulty must be left out in storm, not 2."],
  ])
    assert.throws(() => checkRunOptions({ mode: "voyage", ...options }), { name: "RangeError", message });

  const seats = (options) => {
    const { players, bots, pilot } = engineOptions({ mode: "duel", ...options });
    return [players, bots, pilot];
  };
  assert.deepEqual(seats({}), [2, 1, "novice"]);
  assert.deepEqual(seats({ bots: 3, pilot: "expert" }), [4, 3, "expert"]);
  assert.deepEqual(seats({ players: 3 }), [3, undefined, undefined]);
  assert.deepEqual(seats({ pilot: "expert" }), [2, undefined, "expert"]);
  assert.deepEqual(engineOptions({ mode: "daily", seed: 1 }), {
    mode: "voyage",
    seed: dailySeed(new Date()),
    daily: true,
  });
});
