// The save in storage: its tables, other tabs, and storage that is blocked, full or holds something else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dailySeed } from "../../web/src/engine/run-options.ts";
import { writeSave } from "../../web/src/saves/format.ts";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { dailyStreak } from "../../web/src/saves/progress.ts";
import { newSave } from "../../web/src/saves/save.ts";
import { boards, keepBest, type Score, table } from "../../web/src/saves/scores.ts";
import { defaultSettings } from "../../web/src/saves/settings.ts";
import {
  exportSave,
  importInto,
  MemoryDatabase,
  MemoryStorage,
  oneRun,
  openTab,
  points,
  Random,
  replay,
  score,
  sizeOf,
  unfinishedRun,
} from "./fixtures.ts";

test("a table keeps its best ten with their replays, and a tie goes to the earlier run", async () => {
  const { store, storage } = openTab();
  const entries = [50, 10, 90, 20, 30, 40, 60, 70, 80, 100, 110, 20].map((each) => score(each));
  for (const entry of entries) store.record(entry, oneRun, replay);
  store.record(score(0, { board: "dodge" }), oneRun, replay);

  const later = openTab(storage).store;
  assert.deepEqual(points(later), [110, 100, 90, 80, 70, 60, 50, 40, 30, 20]);
  assert.deepEqual(later.save.scores.at(-1), entries[3]);
  for (const { id } of later.save.scores) assert.deepEqual(await later.replay(id), replay);
  await store.replays.settled();
  assert.deepEqual(
    [storage.length, storage.database.items.size],
    [1, 10],
    "the replays of dropped entries are gone",
  );
  assert.equal(lifetimeOf(later.save).runs, 13);
  assert.equal(lifetimeOf(later.save).bestCascade, 3);
});

test("Daily keeps the best run of each of the latest thirty days", () => {
  const days = Array.from({ length: 40 }, (_, index) =>
    dailySeed(new Date(Date.UTC(2026, 11, 10 + index, 23, 59))),
  );
  const entries = days.flatMap((seed) => [5, 9, 7].map((each) => score(each, { board: "daily", seed })));
  const kept = table(entries, entries[0]);
  assert.equal(days[22], 20270101);
  assert.deepEqual(
    kept.map((entry) => [entry.seed, entry.score]),
    days
      .slice(10)
      .reverse()
      .map((seed) => [seed, 9]),
  );
});

test("tabs that take turns in any order lose no score and no run", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed);
    const storage = new MemoryStorage();
    const tabs = [1, 2, 3].map(() => openTab(storage).store);
    const played: Score[] = [];
    for (let turn = 0; turn < 60; turn++) {
      const entry = score(1 + random.below(500), {
        board: random.pick(boards),
        seed: 20270101 + random.below(3),
      });
      played.push(entry);
      random.pick(tabs).record(entry, oneRun, replay);
      random.pick(tabs).changeSettings({ shake: random.below(2) });
      if (random.below(3) === 0) random.pick(tabs).synchronise();
      if (random.below(3) === 0) await new Promise(setImmediate);
    }
    for (const tab of [...tabs, ...tabs]) {
      tab.synchronise();
      await tab.replays.settled();
    }
    const { store } = openTab(storage);
    assert.deepEqual(store.save.scores, keepBest(played));
    assert.equal(lifetimeOf(store.save).runs, 60);
    assert.equal(storage.length, 1);
    assert.deepEqual([...storage.database.items.keys()].sort(), store.save.scores.map(({ id }) => id).sort());
  }
});

test("a tab whose write was lost in a race puts its score back", () => {
  const first = openTab();
  const second = openTab();
  first.store.record(score(1), oneRun, replay);
  second.store.record(score(2), oneRun, replay);
  first.storage.setItem("game#v2", second.storage.getItem("game#v2") ?? "");
  assert.ok(first.store.synchronise());
  assert.deepEqual(points(openTab(first.storage).store), [2, 1]);
  assert.ok(!first.store.synchronise(), "and the two do not go on answering each other");
});

test("tables are apart by rules and difficulty, but Classic's goes on", () => {
  const contests = [{ rules: 1 }, { rules: 2 }, { rules: 2, difficulty: 3 }];
  const played = (board) =>
    contests.flatMap((contest) =>
      Array.from({ length: 12 }, (_, at) => score(at + 1, { board, ...contest })),
    );
  assert.equal(keepBest(played("voyage")).length, 30);
  assert.equal(keepBest(played("classic")).length, 10);
});

test("progress keeps the first date of each thing, in an export too, and a streak counts days in a row", async () => {
  const [here, there] = [openTab().store, openTab().store];
  const fly = (store, day) =>
    store.record(
      score(1, { board: "daily", seed: dailySeed(new Date(Date.UTC(2026, 11, day))) }),
      oneRun,
      replay,
    );
  for (const day of [28, 30, 32]) fly(here, day);
  fly(there, 31);
  there.earn("ships", "wasp");
  const earned = there.save.progress.ships;
  here.earn("ships", "wasp");
  const streakOn = (day) => dailyStreak(here.save.progress, Date.UTC(2026, 11, day, 12));
  assert.equal(streakOn(32), 1);

  await importInto(here, await exportSave(there));
  assert.deepEqual(here.save.progress.ships, earned);
  assert.deepEqual([32, 33, 34].map(streakOn), [3, 3, 0]);
});

test("what a later build adds without a new version is kept, and what an earlier one lacked has its default", () => {
  const storage = new MemoryStorage();
  const duel = score(5, { board: "duel", ship: "wasp" });
  const settings = { quality: "ultra", subtitles: true, shake: 0.5 };
  storage.setItem(
    "game#v2",
    writeSave({ save: { ...newSave(), settings, scores: [duel], friends: ["Ada"] } }),
  );
  const { store, said } = openTab(storage);
  assert.deepEqual([store.settings, said], [{ ...defaultSettings(), shake: 0.5 }, []]);

  store.record(score(1), oneRun, replay);
  store.changeSettings({ muted: true });
  const { save } = openTab(storage).store;
  assert.deepEqual(
    [save.settings, save.scores[1], save.friends],
    [{ ...settings, muted: true }, duel, ["Ada"]],
  );
});

test("with storage blocked everything works for the visit, and can be exported", async () => {
  const blocked = new Proxy({}, { get: () => assert.fail("Denied") });
  const { store } = openTab(blocked, "game", new MemoryDatabase());
  assert.ok(store.blocked && !store.unsaved);
  const entry = score(5);
  store.record(entry, oneRun, replay);
  store.changeSettings({ muted: true });
  store.unfinished.put(unfinishedRun());
  assert.ok(store.unsaved);

  for (const { store: elsewhere } of [openTab(), openTab(blocked, "game", new MemoryDatabase())]) {
    assert.ok(await importInto(elsewhere, await exportSave(store)));
    assert.deepEqual({ ...elsewhere.save, browser: store.save.browser }, store.save);
    assert.deepEqual(await elsewhere.replay(entry.id), replay);
    assert.deepEqual(elsewhere.unfinished.list(), store.unfinished.list());
  }
});

test("full storage keeps what it had, says what is unsaved, and takes it all once there is room", async () => {
  const { store, storage } = openTab();
  const [kept, held, run] = [score(1), score(2), unfinishedRun()];
  store.record(kept, oneRun, replay);
  storage.quota = 0;
  store.record(held, oneRun, replay);
  store.record(score(3), oneRun, replay);
  store.changeSettings({ slow: true });
  assert.equal(store.unfinished.put(run), false);
  assert.deepEqual([store.unsaved, store.isUnsaved(kept.id), store.isUnsaved(held.id)], [true, false, true]);
  assert.deepEqual(points(store), [3, 2, 1]);
  assert.deepEqual(points(openTab(storage).store), [1]);

  storage.quota = 1e6;
  const other = openTab(storage).store;
  other.record(score(4), oneRun, replay);
  other.changeSettings({ muted: true });
  store.synchronise();
  await store.replays.settled();
  assert.ok(!store.unsaved);
  const later = openTab(storage).store;
  assert.deepEqual(points(later), [4, 3, 2, 1]);
  assert.deepEqual([await later.replay(held.id), later.unfinished.list()], [replay, [run]]);
  assert.ok(later.settings.slow && later.settings.muted);
  assert.equal(lifetimeOf(later.save).shotsFired, 4 * oneRun.shotsFired);
});

test("however little room is left, a finished run is stored whole or not at all", async () => {
  const outcomes = new Set();
  for (let room = 0; room < 400; room += 7) {
    const { store, storage } = openTab();
    const run = unfinishedRun();
    for (let each = 1; each <= 10; each++) store.record(score(each), oneRun, replay);
    store.unfinished.put(run);
    await store.replays.settled();
    const before = new Map(storage.items);
    storage.quota = sizeOf(before) + room;
    const entry = score(99);
    store.record(entry, oneRun, replay, run.id);
    await store.replays.settled();

    const later = openTab(storage).store;
    outcomes.add(store.unsaved);
    if (store.unsaved) assert.deepEqual(storage.items, before);
    else
      assert.deepEqual(
        [await later.replay(entry.id), points(later)[0], storage.database.items.size],
        [replay, 99, 10],
      );
    assert.deepEqual(store.unfinished.list(), []);
  }
  assert.equal(outcomes.size, 2);
});

test("discarding a run makes room for what was unsaved", () => {
  const { store, storage } = openTab();
  const run = unfinishedRun({ base64: "AAAA".repeat(500) });
  store.unfinished.put(run);
  storage.quota = sizeOf(storage.items);
  store.record(score(1), oneRun, replay);
  assert.ok(store.unsaved);
  store.unfinished.discard(run.id);
  assert.ok(!store.unsaved);
  assert.deepEqual(points(openTab(storage).store), [1]);
});

for (const [what, text, message] of [
  ["damaged", '{"format":"shardwake-save","version":1,"da', /cut short/],
  ["newer", '{"format":"shardwake-save","version":9}', /newer version/],
  ["foreign", "the host page's own data", /not a Shardwake save/],
] as const) {
  test(`a ${what} save is never overwritten, and the player is told once`, () => {
    for (const key of ["game", "game#v2"]) {
      const storage = new MemoryStorage();
      storage.setItem(key, text);
      const first = openTab(storage);
      assert.match(first.said.join(), message);
      first.store.record(score(8), oneRun, replay);
      assert.equal(first.said.length, 1);

      const next = openTab(storage);
      assert.deepEqual(next.said, []);
      assert.deepEqual(points(next.store), [8]);
      assert.deepEqual(
        next.store.keptAside.map((aside) => aside.text),
        [text],
      );
      assert.equal(storage.getItem(key), text);
    }
  });
}

test("a save that is spoilt while this tab is open is not overwritten either", async () => {
  const { store, storage } = openTab();
  store.record(score(1), oneRun, replay);
  storage.setItem("game#v2", "spoilt");
  store.record(score(2), oneRun, replay);
  assert.equal(storage.getItem("game#v2"), "spoilt");
  const later = openTab(storage).store;
  assert.deepEqual(points(later), [2, 1]);
  for (const { id } of later.save.scores) assert.deepEqual(await later.replay(id), replay);
});

test("games with different keys share nothing", () => {
  const { store, storage } = openTab();
  store.record(score(1), oneRun, replay);
  assert.deepEqual(points(openTab(storage, "game2").store), []);
});
