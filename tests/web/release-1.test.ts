// What the first release stored must open whole, and a tab that still runs it must do no harm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lifetimeOf } from "../../web/src/saves/lifetime.ts";
import { readLink } from "../../web/src/saves/link.ts";
import {
  exportSave,
  importInto,
  MemoryStorage,
  oneRun,
  openTab,
  released,
  releasedSave,
  replay,
  score,
} from "./fixtures.ts";

const items = JSON.parse(released("local-storage.json"));
const { data } = JSON.parse(items.shardwake);
const runKey = Object.keys(items).find((key) => key.includes("#run-"));
const byId = (scores) => Object.fromEntries(scores.map((entry) => [entry.id, entry]));

function releasedBrowser() {
  const storage = new MemoryStorage();
  storage.items = new Map(Object.entries(items));
  return openTab(storage, "shardwake");
}

async function assertWhole(store) {
  // The mouse was off until it was chosen. It is now on until it is turned off.
  const { mouseSteering, ...settings } = data.settings;
  assert.partialDeepStrictEqual(store.settings, { ...settings, mouse: true });
  assert.equal(store.save.settings.mouseSteering, mouseSteering);
  assert.deepEqual(
    byId(store.save.scores),
    byId(data.scores.map((entry) => ({ ...entry, rules: 1, difficulty: 1 }))),
  );
  assert.deepEqual(lifetimeOf(store.save), data.lifetime);
  for (const { id } of data.scores)
    assert.equal(Buffer.from(await store.replay(id)).toString("base64"), items[`shardwake#replay-${id}`]);
}

test("its storage opens whole, before and after it is written as the latest version", async () => {
  const { store, storage, said } = releasedBrowser();
  const { version: _, ...run } = JSON.parse(items[runKey]);
  const { tick } = JSON.parse(released("unfinished-run.json"));
  store.changeSettings({});
  const elsewhere = openTab().store;
  await importInto(elsewhere, await exportSave(store));
  for (const each of [store, openTab(storage, "shardwake").store, elsewhere]) {
    await assertWhole(each);
    assert.deepEqual(each.unfinished.list(), [{ ...run, ticks: tick, practice: false, ghost: "" }]);
  }
  assert.deepEqual(said, []);
  await store.replays.settled();
  assert.deepEqual([storage.getItem("shardwake"), storage.getItem(runKey)], [items.shardwake, items[runKey]]);
  assert.equal(storage.database.items.size, data.scores.length);
});

test("its export opens whole, and counts once beside the storage that it came from", async () => {
  for (const { store } of [openTab(), releasedBrowser()]) {
    for (const _ of [1, 2]) await importInto(store, released("exported-save.json"));
    await assertWhole(store);
  }
});

test("its link holds its replay", () => {
  assert.deepEqual(
    Buffer.from(readLink(released("link-fragment.txt"))),
    readFileSync("tests/release-1/replays/voyage-2.swrp"),
  );
});

function oldScore(points: number) {
  const { rules: _, difficulty: __, ...entry } = score(points);
  return entry;
}

test("saves of version 1 from two browsers add up, with or without scores", async () => {
  const { store } = releasedBrowser();
  const files = [[oldScore(7)], []].map((scores) =>
    releasedSave((old) => Object.assign(old, { scores, lifetime: oneRun })),
  );
  for (const file of [...files, ...files]) await importInto(store, file);
  assert.equal(lifetimeOf(store.save).runs, data.lifetime.runs + 2);
});

test("a save whose figures version 1 merged too low shows at least the runs in its tables", async () => {
  const { store } = openTab();
  await importInto(
    store,
    releasedSave((old) => Object.assign(old.lifetime, { runs: 2 })),
  );
  assert.equal(lifetimeOf(store.save).runs, data.scores.length);
});

test("what that release left is taken in at each opening, and its runs count once", () => {
  const { store, storage } = releasedBrowser();
  const mine = score(1);
  store.record(mine, oneRun, replay);
  store.changeSettings({ highContrast: false });
  const { runs } = lifetimeOf(store.save);

  const { save, settings } = openTab(storage, "shardwake").store;
  assert.deepEqual(
    [save.scores, lifetimeOf(save).runs, settings.highContrast],
    [store.save.scores, runs, false],
  );
  assert.deepEqual(byId(save.scores)[mine.id], mine);
});
