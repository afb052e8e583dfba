// Importing one browser's save into another's: what it adds, what it costs, and storage that fails on the way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readSave } from "../../web/src/saves/format.ts";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { planImport } from "../../web/src/saves/transfer.ts";
import {
  exportSave,
  importInto,
  oneRun,
  openTab,
  points,
  Random,
  replay,
  score,
  sizeOf,
  unfinishedRun,
} from "./fixtures.ts";

function browserWith(...scores: number[]) {
  const tab = openTab();
  for (const each of scores) tab.store.record(score(each), oneRun, replay);
  return tab;
}

const tenBetter = () => browserWith(10, 20, 30, 40, 50, 60, 70, 80, 90, 100).store;

test("an import joins the scores and runs already here, and a second changes nothing", async () => {
  const there = browserWith(20).store;
  const run = unfinishedRun({ ghost: "BAUG" });
  there.changeSettings({ highContrast: true });
  there.unfinished.put(run);
  const file = await exportSave(there);

  const { store, storage } = browserWith(10);
  store.changeSettings({ slow: true });
  await importInto(store, file);
  const later = openTab(storage).store;
  assert.deepEqual([points(later), later.unfinished.list()], [[20, 10], [run]]);
  assert.deepEqual(later.settings, there.settings);

  const before = new Map(storage.items);
  await importInto(store, file);
  assert.deepEqual(storage.items, before);
});

test("the scores that an import would push out are known before anything changes", async () => {
  const { store, storage } = browserWith(1, 2, 3, 55);
  await store.replays.settled();
  const before = new Map(storage.items);
  const { added, dropped } = planImport(store, readSave(await exportSave(tenBetter())));
  assert.deepEqual([added.length, dropped.map((entry) => entry.score)], [9, [3, 2, 1]]);
  assert.deepEqual([storage.items, points(store)], [before, [55, 3, 2, 1]]);
});

for (const [limit, step, database, fewestFailures] of [
  ["writesLeft", 1, "working", 3], // Two runs and the save.
  ["writesLeft", 1, "refused", 13], // And ten replays.
  ["quota", 23, "working", 13],
  ["quota", 23, "full", 13],
] as const) {
  test(`an import that fails at any step changes nothing (${limit}, database ${database})`, async () => {
    const run = unfinishedRun();
    const further = [unfinishedRun(), { ...run, ticks: 999 }].sort((a, b) => b.savedAt - a.savedAt);
    const there = tenBetter();
    for (const each of further) there.unfinished.put(each);
    there.changeSettings({ muted: true });
    const file = await exportSave(there);

    const { store, storage } = browserWith(1, 2, 3);
    store.unfinished.put(run);
    await store.replays.settled();
    storage.database.state = database;
    const replays = new Map(storage.database.items);
    const [stored, known] = [new Map(storage.items), await exportSave(store)];
    let failures = 0;
    for (; ; failures++) {
      storage[limit] = (limit === "quota" ? sizeOf(stored) : 0) + failures * step;
      if (await importInto(store, file)) break;
      assert.deepEqual([storage.items, await exportSave(store), store.unsaved], [stored, known, false]);
      assert.deepEqual(storage.database.items, replays);
    }
    assert.ok(failures >= fewestFailures);
    const later = openTab(storage).store;
    assert.deepEqual([later.save.scores, later.unfinished.list()], [there.save.scores, further]);
    for (const { id } of later.save.scores) assert.deepEqual(await later.replay(id), replay);
  });
}

test("lifetime figures add up across browsers, however often and in whatever order saves go round", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = new Random(seed);
    const browsers = [1, 2, 3].map(() => openTab().store);
    const files = [];
    for (let turn = 0; turn < 30; turn++) {
      random.pick(browsers).record(score(random.below(100)), oneRun, replay);
      files.push(await exportSave(random.pick(browsers)));
      await importInto(random.pick(browsers), random.pick(files));
    }
    for (const each of browsers) await importInto(browsers[0], await exportSave(each));
    const { runs, shotsFired, bestCascade } = lifetimeOf(browsers[0].save);
    assert.deepEqual([runs, shotsFired, bestCascade], [30, 30 * oneRun.shotsFired, oneRun.bestCascade]);
  }
});

test("an old export brings back neither a run that has ended nor an earlier moment of one", async () => {
  const { store } = openTab();
  const [ended, going] = [unfinishedRun(), unfinishedRun()];
  for (const run of [ended, going]) store.unfinished.put(run);
  const old = await exportSave(store);
  store.record(score(1), oneRun, replay, ended.id);
  store.unfinished.put({ ...going, ticks: 900 });
  await importInto(store, old);
  assert.deepEqual(store.unfinished.list(), [{ ...going, ticks: 900 }]);

  const elsewhere = openTab().store;
  await importInto(elsewhere, old);
  await importInto(elsewhere, await exportSave(store));
  assert.equal(elsewhere.unfinished.list().length, 2, "nor does an import delete a run");
});
