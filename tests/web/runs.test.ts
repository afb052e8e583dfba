// Which table a run belongs to, what is kept of it for Continue, and which tab has it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dailySeed } from "../../web/src/engine/run-options.ts";
import { boardOf } from "../../web/src/runs/runs.ts";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { tableKey } from "../../web/src/saves/scores.ts";
import { MemoryStorage, openTab, points, unfinishedRun } from "./fixtures.ts";
import { playIn } from "./stand-in.ts";

const keptTicks = (storage) =>
  openTab(storage)
    .store.unfinished.list()
    .map(({ ticks }) => ticks);

async function takenOver(storage = new MemoryStorage(), beforeTaking = () => {}) {
  const [first, second] = [playIn(storage), playIn(storage)];
  first.runs.start("dodge");
  first.pauseAt(10);
  beforeTaking();
  await second.runs.continue(first.runs.id);
  return { storage, first, second };
}

test("a Voyage on today's seed is the Daily only if it is solo and has its ending", () => {
  const daily = { mode: "voyage", rules: 1, seed: dailySeed(new Date()), players: 1, endless: false };
  assert.equal(boardOf(daily), "daily");
  for (const change of [{ players: 2 }, { endless: true }, { seed: 1 }])
    assert.equal(boardOf({ ...daily, ...change }), "voyage");

  const twisted = { ...daily, rules: 2, daily: true, difficulty: 1 };
  assert.equal(boardOf(twisted), "daily");
  assert.equal(boardOf({ ...twisted, daily: false }), "voyage");
});

test("a Daily that is not today's ranks nowhere and earns nothing, continued or not", async () => {
  const today = { mode: "voyage", daily: true, seed: dailySeed(new Date()) };
  for (const change of [{ seed: 20200101 }, { seed: 29990101 }, { difficulty: 0 }, { players: 2 }, {}]) {
    for (const continued of [false, true]) {
      let tab = playIn();
      tab.engine.stored = { ...today, ...change };
      tab.runs.start("dodge");
      tab.runs.raceGhost();
      if (continued) {
        tab.pauseAt(5);
        const { id } = tab.runs;
        tab = playIn(tab.storage);
        tab.engine.stored = { ...today, ...change };
        await tab.runs.continue(id);
      }
      tab.endAt(9, { achievements: 1 });
      const ranks = Object.keys(change).length === 0;
      const { scores, progress } = tab.store.save;
      assert.deepEqual(
        [scores.map(({ board }) => board), "achievements" in progress, tab.runs.outcome.run.ranked],
        [ranks ? ["daily"] : [], ranks, ranks],
      );
      assert.deepEqual([tab.runs.outcome.board, keptTicks(tab.storage)], ["daily", []]);
    }
  }
});

test("Play again takes the ship, difficulty and ending that have been chosen since, and only those", async () => {
  const { runs, engine, store, pauseAt } = playIn();
  store.earn("achievements", "gatecrasher");
  const again = () => {
    runs.again(runs.setup);
    return [engine.run.ships[0], engine.run.difficulty, engine.run.endless];
  };
  engine.start({ mode: "voyage", ship: "swift", difficulty: 5, endless: false });
  store.changeSettings({ difficulty: 0 });
  assert.deepEqual(again(), [3, 0, false]);
  store.changeSettings({ ships: ["heron"] });
  assert.deepEqual(again(), [1, 0, false]);

  pauseAt(5);
  engine.stored = { ...engine.run };
  store.changeSettings({ ships: ["kestrel"], difficulty: 1, endless: true });
  await runs.continue(runs.id);
  assert.deepEqual(again(), [0, 1, true]);
});

test("a clock that was once wrong hides no later run, and brings no ended one back", (t) => {
  for (const wrong of [Date.UTC(2099, 0), Date.UTC(1999, 0)]) {
    const right = Date.UTC(2026, 5);
    const tab = playIn();
    const fly = (board, ticks, more?) => {
      tab.runs.start(board);
      tab.pauseAt(1);
      tab.endAt(ticks, more);
      return tab.runs.outcome.place;
    };
    // The tables fill while the clock is ahead. Then it is put back.
    t.mock.timers.enable({ apis: ["Date"], now: Math.max(wrong, right) });
    for (let run = 0; run < 200; run++) {
      fly(run < 30 ? "daily" : run < 40 ? "duel" : "dodge", 9);
      t.mock.timers.tick(86_400_000);
    }
    tab.runs.start("dodge");
    tab.pauseAt(7);
    t.mock.timers.setTime(Math.min(wrong, right));

    assert.deepEqual([fly("duel", 9), fly("daily", 9), keptTicks(tab.storage)], [1, 1, [7]]);
    assert.deepEqual([fly("storm", 9), fly("dodge", 9)], [1, 0], "a tie goes to the run that came first");
    tab.runs.start("dodge");
    tab.pauseAt(3);
    assert.deepEqual(keptTicks(tab.storage), [3, 7]);
    t.mock.timers.reset();
  }
});

test("the end of a run saves it, once, with no screen to show it", () => {
  const storage = new MemoryStorage();
  const tab = playIn(storage);
  tab.runs.start("dodge");
  tab.pauseAt(5);
  for (const _ of [1, 2]) tab.endAt(9);
  assert.deepEqual([points(openTab(storage).store), keptTicks(storage)], [[9], []]);
});

test("a tab whose run was continued elsewhere cannot write it, discard it or fly on", async () => {
  const { storage, first, second } = await takenOver();
  second.pauseAt(50);
  first.pauseAt(70);
  first.runs.keep();
  assert.deepEqual(keptTicks(storage), [50]);
  first.resume();
  assert.equal(first.engine.phase, "menu");
  assert.match(first.said.join(), /another tab/);
  first.runs.discard();
  assert.deepEqual(keptTicks(storage), [50]);

  await first.runs.continue(first.runs.id);
  second.resume();
  assert.deepEqual([first.engine.run.ticks, second.engine.phase], [50, "menu"]);
});

test("a run that another tab has finished is not offered again, and scores once", async () => {
  const { storage, first, second } = await takenOver();
  second.endAt(80);
  first.runs.keep();
  assert.deepEqual(keptTicks(storage), []);
  first.endAt(60);
  const { store } = openTab(storage);
  assert.deepEqual([points(store), lifetimeOf(store.save).runs], [[80], 1]);
  await first.runs.continue(first.runs.id);
  assert.match(first.said.join(), /finished or discarded/);
});

test("a run changes hands in full storage too, and can be continued where nothing can be written", async () => {
  for (const limit of ["quota", "writesLeft"]) {
    const storage = new MemoryStorage();
    const { first, second } = await takenOver(storage, () => Object.assign(storage, { [limit]: 0 }));
    second.resume();
    assert.equal(second.engine.phase, "playing");
    first.resume();
    if (limit === "quota") assert.equal(first.engine.phase, "menu");
  }
});

test("no unfinished run is deleted to make way, and one that cannot be read is left alone", () => {
  const { store, storage } = openTab();
  storage.setItem("game#run-00000000000000ff-v3", '{"version":3}');
  for (const ticks of [1, 2, 3, 4, 5]) openTab(storage).store.unfinished.put(unfinishedRun({ ticks }));
  assert.deepEqual(keptTicks(storage), [5, 4, 3, 2, 1]);
  for (const id of ["00000000000000ff", store.unfinished.list()[1].id]) store.unfinished.discard(id);
  assert.deepEqual([keptTicks(storage), storage.length], [[5, 3, 2, 1], 5]);
});

test("a race keeps its ghost through any number of Continues", async () => {
  const storage = new MemoryStorage();
  let tab = playIn(storage);
  tab.runs.start("dodge");
  tab.endAt(77);
  tab.runs.raceGhost();
  for (const ticks of [10, 20]) {
    tab.pauseAt(ticks);
    const { id } = tab.runs;
    tab = playIn(storage);
    await tab.runs.continue(id);
    assert.deepEqual([tab.engine.run.ghostScore, tab.runs.setup.ghost], [77, Uint8Array.of(77)]);
  }
});

test("a run that outgrows its replay says so once, and Continue keeps the score that it had then", async () => {
  const storage = new MemoryStorage();
  const tab = playIn(storage);
  tab.runs.start("dodge");
  for (const ticks of [1, 2, 3, 4]) {
    tab.engine.run.replayFull = ticks >= 2;
    tab.pauseAt(ticks);
  }
  assert.deepEqual([keptTicks(storage), tab.said.length], [[2], 1]);

  // Its replay ends a little before the tick at which it was kept.
  const { unfinished } = openTab(storage).store;
  unfinished.put({ ...unfinished.take(tab.runs.id), ticks: 3 });
  const next = playIn(storage);
  await next.runs.continue(tab.runs.id);
  assert.equal(next.runs.id, tab.runs.id);
});

test("a run that flies on from its victory enters the Endless table, and is counted once", async () => {
  for (const reloaded of [false, true]) {
    let tab = playIn();
    tab.runs.start("voyage");
    tab.endAt(50, { won: true, canFlyOn: true });
    await tab.runs.flyOn();
    if (reloaded) {
      tab.pauseAt(60);
      const { id } = tab.runs;
      tab = playIn(tab.storage);
      tab.engine.stored = { mode: "voyage", endless: true };
      await tab.runs.continue(id);
    }
    tab.endAt(80, { won: true });
    const tables = tab.store.save.scores.map((entry) => [tableKey(entry), entry.score]);
    assert.deepEqual(tables, [
      ["voyage 3 1", 50],
      ["voyage 3 1 endless", 80],
    ]);
    assert.partialDeepStrictEqual(lifetimeOf(tab.store.save), { runs: 1, wins: 1, ticks: 80, score: 80 });
    tab.runs.again(tab.runs.outcome);
    assert.equal(tab.engine.run.endless, false);
  }
});

test("early losses are counted in a row, and not on Gentle or in other modes", () => {
  const { runs, endAt } = playIn();
  const lose = (board, wave, options) => {
    runs.start(board, options);
    endAt(9, { wave });
    return runs.earlyLosses;
  };
  assert.deepEqual([lose("voyage", 3), lose("dodge", 1), lose("voyage", 4), lose("voyage", 5)], [1, 1, 2, 0]);
  assert.equal(lose("voyage", 2, { difficulty: 0 }), 0);
});
