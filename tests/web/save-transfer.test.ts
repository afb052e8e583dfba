// Importing one browser's save into another's: what it adds, what it costs, and storage that fails on the way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readSave } from "../../web/src/saves/format.ts";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { exportSave, planImport } from "../../web/src/saves/transfer.ts";
import {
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

test("an import joins the scores and runs already here, and a second changes nothing", () => {
  const there = browserWith(20).store;
  const run = unfinishedRun({ ghost: "BAUG" });
  there.changeSettings({ highContrast: true });
  there.unfinished.put(run);
  const file = exportSave(there);

  const { store, storage } = browserWith(10);
  store.changeSettings({ slow: true });
  importInto(store, file);
  const later = openTab(storage).store;
  assert.deepEqual([points(later), later.unfinished.list()], [[20, 10], [run]]);
  assert.deepEqual(later.settings, there.settings);

  const before = new Map(storage.items);
  importInto(store, file);
  assert.deepEqual(storage.items, before);
});

test("the scores that an import would push out are known before anything changes", () => {
  const { store, storage } = browserWith(1, 2, 3, 55);
  const before = new Map(storage.items);
  const { added, dropped } = planImport(store, readSave(exportSave(tenBetter())));
  assert.deepEqual([added.length, dropped.map((entry) => entry.score)], [9, [3, 2, 1]]);
  assert.deepEqual([storage.items, points(store)], [before, [55, 3, 2, 1]]);
});

for (const [limit, step] of [
  ["writesLeft", 1],
  ["quota", 23],
] as const) {
  test(`an import that fails at any step changes nothing (${limit})`, () => {
    const run = unfinishedRun();
    const further = [unfinishedRun(), { ...run, ticks: 999 }].sort((a, b) => b.savedAt - a.savedAt);
    const there = tenBetter();
    for (const each of further) there.unfinished.put(each);
    there.changeSettings({ muted: true });
    const file = exportSave(there);

    const { store, storage } = browserWith(1, 2, 3);
    store.unfinished.put(run);
    const [stored, known] = [new Map(storage.items), exportSave(store)];
    let failures = 0;
    for (; ; failures++) {
      storage[limit] = (limit === "quota" ? sizeOf(stored) : 0) + failures * step;
      if (importInto(store, file)) break;
      assert.deepEqual([storage.items, exportSave(store), store.unsaved], [stored, known, false]);
    }
    assert.ok(failures >= 13, "ten replays, two runs and the save");
    const later = openTab(storage).store;
    assert.deepEqual([later.save.scores, later.unfinished.list()], [there.save.scores, further]);
    for (const { id } of later.save.scores) assert.deepEqual(later.replay(id), replay);
  });
}

test("lifetime figures add up across browsers, however often and in whatever order saves go round", () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = new Random(seed);
    const browsers = [1, 2, 3].map(() => openTab().store);
    const files = [];
    for (let turn = 0; turn < 30; turn++) {
      random.pick(browsers).record(score(random.below(100)), oneRun, replay);
      files.push(exportSave(random.pick(browsers)));
      importInto(random.pick(browsers), random.pick(files));
    }
    for (const each of browsers) importInto(browsers[0], exportSave(each));
    const { runs, shotsFired, bestCascade } = lifetimeOf(browsers[0].save);
    assert.deepEqual([runs, shotsFired, bestCascade], [30, 30 * oneRun.shotsFired, oneRun.bestCascade]);
  }
});

test("an old export brings back neither a run that has ended nor an earlier moment of one", () => {
  const { store } = openTab();
  const [ended, going] = [unfinishedRun(), unfinishedRun()];
  for (const run of [ended, going]) store.unfinished.put(run);
  const old = exportSave(store);
  store.record(score(1), oneRun, replay, ended.id);
  store.unfinished.put({ ...going, ticks: 900 });
  importInto(store, old);
  assert.deepEqual(store.unfinished.list(), [{ ...going, ticks: 900 }]);

  const elsewhere = openTab().store;
  importInto(elsewhere, old);
  importInto(elsewhere, exportSave(store));
  assert.equal(elsewhere.unfinished.list().length, 2, "nor does an import delete a run");
});
