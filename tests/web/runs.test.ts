// Which table a run belongs to, what is kept of it for Continue, and which tab has it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dailySeed } from "../../web/src/engine/run-options.ts";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { boardOf } from "../../web/src/ui/runs.ts";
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
  for (const change of [{ daily: false }, { difficulty: 0 }, { seed: 20200101 }])
    assert.equal(boardOf({ ...twisted, ...change }), "voyage");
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
  assert.equal(first.engine.state.phase, "menu");
  assert.match(first.said.join(), /another tab/);
  first.runs.discard();
  assert.deepEqual(keptTicks(storage), [50]);

  await first.runs.continue(first.runs.id);
  second.resume();
  assert.deepEqual([first.engine.run.ticks, second.engine.state.phase], [50, "menu"]);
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
    assert.equal(second.engine.state.phase, "playing");
    first.resume();
    if (limit === "quota") assert.equal(first.engine.state.phase, "menu");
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
