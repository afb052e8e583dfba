// The save in storage: its tables, other tabs, and storage that is blocked, full or holds something else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dailySeed } from "../../web/src/engine/run-options.ts";
import { boards, keepBest, type Score, table } from "../../web/src/saves/save.ts";
import { SaveStore } from "../../web/src/saves/store.ts";
import type { SuspendedRun } from "../../web/src/saves/suspended.ts";
import { MemoryStorage, oneRun, openTab, Random, score } from "./fixtures.ts";

const replay = Uint8Array.of(1, 2, 3);
const points = (store: SaveStore) => store.save.scores.map((entry) => entry.score);

test("a table keeps its best ten with their replays, and a tie goes to the earlier run", () => {
  const { store, storage } = openTab();
  const entries = [50, 10, 90, 20, 30, 40, 60, 70, 80, 100, 110, 20].map((each) => score(each));
  for (const entry of entries) store.record(entry, oneRun, replay);
  store.record(score(0, { board: "dodge" }), oneRun, replay);

  const later = openTab(storage).store;
  assert.deepEqual(points(later), [110, 100, 90, 80, 70, 60, 50, 40, 30, 20]);
  assert.deepEqual(later.save.scores.at(-1), entries[3]);
  for (const { id } of later.save.scores) assert.deepEqual(later.replay(id), replay);
  assert.equal(storage.length, 11, "the replays of dropped entries are gone");
  assert.equal(later.save.lifetime.runs, 13);
  assert.equal(later.save.lifetime.bestCascade, 3);
});

test("Daily keeps the best run of each of the latest thirty days", () => {
  const days = Array.from({ length: 40 }, (_, index) =>
    dailySeed(new Date(Date.UTC(2026, 11, 10 + index, 23, 59))),
  );
  const entries = days.flatMap((seed) => [5, 9, 7].map((each) => score(each, { board: "daily", seed })));
  const kept = table(entries, "daily");
  assert.equal(days[22], 20270101);
  assert.deepEqual(
    kept.map((entry) => [entry.seed, entry.score]),
    days
      .slice(10)
      .reverse()
      .map((seed) => [seed, 9]),
  );
});

test("tabs that take turns in any order lose no score and no run", () => {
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
    }
    const { store } = openTab(storage);
    assert.deepEqual(store.save.scores, keepBest(played));
    assert.equal(store.save.lifetime.runs, 60);
    assert.equal(storage.length, 1 + store.save.scores.length);
  }
});

test("a tab whose write was lost in a race puts its score back", () => {
  const first = openTab();
  const second = openTab();
  first.store.record(score(1), oneRun, replay);
  second.store.record(score(2), oneRun, replay);
  first.storage.setItem("game", second.storage.getItem("game") ?? "");
  assert.ok(first.store.synchronise());
  assert.deepEqual(points(openTab(first.storage).store), [2, 1]);
  assert.ok(!first.store.synchronise(), "and the two do not go on answering each other");
});

test("with storage blocked everything works for the visit, and it is said once", () => {
  const said: string[] = [];
  const blocked = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  const store = new SaveStore("game", blocked, (message) => said.push(message));
  const entry = score(5);
  store.record(entry, oneRun, replay);
  store.changeSettings({ muted: true });
  assert.deepEqual(store.replay(entry.id), replay);
  assert.match(said.join(), /Cannot save/);
  assert.equal(said.length, 1);

  const elsewhere = openTab().store;
  elsewhere.import(Buffer.from(store.export()));
  assert.deepEqual(elsewhere.save, store.save);
  assert.deepEqual(elsewhere.replay(entry.id), replay);
});

test("full storage keeps what it had, and takes the rest once there is room", () => {
  const { store, storage, said } = openTab();
  store.record(score(1), oneRun, replay);
  storage.quota = 0;
  store.record(score(2), oneRun, replay);
  store.record(score(3), oneRun, replay);
  assert.equal(said.length, 1);
  assert.deepEqual(points(store), [3, 2, 1]);
  assert.deepEqual(points(openTab(storage).store), [1]);

  storage.quota = 1e6;
  openTab(storage).store.record(score(4), oneRun, replay);
  store.changeSettings({ slow: true });
  assert.deepEqual(points(openTab(storage).store), [4, 3, 2, 1]);
});

for (const [what, text, message] of [
  ["damaged", '{"format":"shardwake-save","version":1,"da', /cut short.*kept aside/],
  ["newer", '{"format":"shardwake-save","version":2}', /newer version.*kept aside/],
  ["foreign", "the host page's own data", /not a Shardwake save.*kept aside/],
] as const) {
  test(`a ${what} save is never overwritten, and the player is told once`, () => {
    const storage = new MemoryStorage();
    storage.setItem("game", text);
    const first = openTab(storage);
    first.store.record(score(8), oneRun, replay);
    assert.match(first.said.join(), message);

    const next = openTab(storage);
    assert.deepEqual(next.said, []);
    assert.deepEqual(points(next.store), [8]);
    assert.deepEqual(next.store.keptAside, [text]);
    assert.equal(storage.getItem("game"), text);
  });
}

test("a save that a newer version writes while this tab is open is not overwritten either", () => {
  const { store, storage } = openTab();
  store.record(score(1), oneRun, replay);
  const newer = '{"format":"shardwake-save","version":2}';
  storage.setItem("game", newer);
  store.record(score(2), oneRun, replay);
  assert.equal(storage.getItem("game"), newer);
  const later = openTab(storage).store;
  assert.deepEqual(points(later), [2, 1]);
  for (const { id } of later.save.scores) assert.deepEqual(later.replay(id), replay);
});

test("an import joins the scores already here; a second or a bad one changes nothing", () => {
  const there = openTab().store;
  there.record(score(20), oneRun, replay);
  there.changeSettings({ highContrast: true });
  const file = Buffer.from(there.export());

  const { store, storage } = openTab();
  store.record(score(10), oneRun, replay);
  store.import(file);
  assert.deepEqual(points(store), [20, 10]);
  assert.ok(store.settings.highContrast);

  const before = new Map(storage.items);
  store.import(file);
  assert.throws(() => store.import(file.subarray(0, 500)), { kind: "cut-short" });
  assert.deepEqual(storage.items, before);
});

test("games with different keys share nothing", () => {
  const { store, storage } = openTab();
  store.record(score(1), oneRun, replay);
  assert.deepEqual(points(openTab(storage, "game2").store), []);
});

test("the three newest unfinished runs are kept, and one that cannot be read is left alone", () => {
  const run = (savedAt: number): SuspendedRun => ({
    version: 1,
    id: score(0).id,
    board: "storm",
    score: 1,
    savedAt,
    base64: "AQID",
  });
  const { store, storage } = openTab();
  storage.setItem("game#run-00000000000000ff", '{"version":2}');
  for (const time of [1, 2, 3]) openTab(storage).store.suspended.put(run(time));
  const newest = run(4);
  store.suspended.put(newest);
  assert.deepEqual(
    store.suspended.list().map((each) => each.savedAt),
    [4, 3, 2],
  );

  store.suspended.keepAside(newest);
  assert.deepEqual(
    store.suspended.list().map((each) => each.savedAt),
    [3, 2],
  );
  assert.equal(storage.length, 4);
});
