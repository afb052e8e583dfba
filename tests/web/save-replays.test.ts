// Where replays are kept: moving them out of localStorage, and never at a score's or a setting's cost.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  MemoryStorage,
  oneRun,
  openTab,
  points,
  Random,
  released,
  score,
  sizeOf,
  unfinishedRun,
} from "./fixtures.ts";

const long = new Random(1).bytes(5000);
const shelved = (storage) => [...storage.items.keys()].filter((key) => key.includes("#replay-"));

for (const release of [1, 2]) {
  const items = JSON.parse(released("local-storage.json", release));
  const replays = Object.entries(items).filter(([key]) => key.includes("#replay-"));

  test(`release ${release}'s replays move once the database takes them, and can be had at every moment`, async () => {
    const storage = new MemoryStorage();
    storage.items = new Map(Object.entries(items));
    storage.quota = sizeOf(storage.items);
    for (const state of ["refused", "full", "working"]) {
      storage.database.state = state;
      const tabs = [1, 2].map(() => openTab(storage, "shardwake").store);
      for (const [key, base64] of [...replays, ...replays])
        for (const tab of tabs)
          assert.equal(Buffer.from(await tab.replay(key.slice(-16))).toString("base64"), base64);
      for (const tab of tabs) await tab.replays.settled();
      assert.equal(shelved(storage).length, state === "working" ? 0 : replays.length);
      assert.ok(tabs.every((tab) => !tab.unsaved));
    }
  });

  test(`a score that release ${release}'s replays left no room for is stored as soon as they have moved`, async () => {
    const storage = new MemoryStorage();
    storage.items = new Map(Object.entries(items));
    storage.quota = sizeOf(storage.items);
    const { store } = openTab(storage, "shardwake");
    store.record(score(7), oneRun, long);
    assert.ok(store.unsaved);
    await store.replays.settled();
    assert.ok(!store.unsaved && points(openTab(storage, "shardwake").store).includes(7));
  });
}

for (const state of ["working", "full", "refused"]) {
  test(`with little room and the database ${state}, a score or a setting never waits on a replay`, async () => {
    for (let room = 2000; room < 12_000; room += 250) {
      const storage = new MemoryStorage();
      Object.assign(storage, { quota: room }).database.state = state;
      const [{ store }, { store: other }] = [openTab(storage), openTab(storage)];
      const run = unfinishedRun();
      for (let size = 0; size < 3000; size += 25)
        store.unfinished.put({ ...run, base64: "AAAA".repeat(size) });
      other.changeSettings({ slow: true });
      const entry = score(9);
      store.record(entry, oneRun, long, run.id);
      other.record(score(5), oneRun, long);
      store.changeSettings({ muted: true });

      const later = openTab(storage).store;
      assert.deepEqual([points(later), later.settings.slow, later.settings.muted], [[9, 5], true, true]);
      await store.replays.settled();
      const stored = await later.replay(entry.id);
      assert.deepEqual([store.isUnsaved(entry.id), store.replays.isUnsaved(entry.id)], [false, !stored]);
      if (state === "working") assert.deepEqual(stored, long);
      assert.deepEqual((await store.archive()).replays.get(entry.id), long);
    }
  });
}

test("a page that closes before the database answers has lost no replay", async () => {
  const storage = new MemoryStorage();
  const entry = score(1);
  openTab(storage, "game", { write: () => new Promise(() => {}) }).store.record(entry, oneRun, long);
  assert.deepEqual(await openTab(storage).store.replay(entry.id), long);
});

test("removing a replay leaves its score, and makes room for one that was refused", async () => {
  const storage = new MemoryStorage();
  Object.assign(storage, { quota: 12_000 }).database.state = "refused";
  const { store } = openTab(storage);
  const [first, second] = [score(1), score(2)];
  for (const entry of [first, second]) store.record(entry, oneRun, long);
  assert.deepEqual(await store.replays.sizes(), [
    { id: second.id, size: 5000, place: "memory" },
    { id: first.id, size: 6668, place: "shelf" },
  ]);
  assert.ok(store.onlyReplaysUnsaved);
  await store.replays.remove([first.id]);
  const later = openTab(storage).store;
  assert.deepEqual(
    [store.unsaved, points(later), await later.replay(first.id), await later.replay(second.id)],
    [false, [2, 1], undefined, long],
  );
});

test("an export knows when the database has kept replays back", async () => {
  const { store, storage } = openTab();
  store.record(score(1), oneRun, long);
  await store.replays.settled();
  assert.ok((await store.archive()).whole);
  storage.database.state = "refused";
  assert.ok(!(await store.archive()).whole);
});
