// A host page's storage that hangs, limits sizes, answers with old copies, or is shared by two visits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readSave } from "../../web/src/saves/format.ts";
import { HostSync } from "../../web/src/saves/host.ts";
import { inMemory } from "../../web/src/saves/memory.ts";

function account(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const host = {
    text: null,
    stale: undefined,
    hung: undefined,
    limit: 1e6,
    calls: 0,
    stored: () => readSave(host.text),
    async pass(seconds: number) {
      for (let left = seconds * 4; left > 0; left--) {
        t.mock.timers.tick(250);
        await new Promise(setImmediate);
      }
    },
    visit() {
      const saves = inMemory("key", { onWrite() {}, onKeptAside() {} });
      return { saves, sync: new HostSync(saves, storage, { onLoaded() {}, onUnreadable() {} }) };
    },
  };
  const storage = {
    load: () => ++host.calls && (host.stale ?? host.text),
    save: (text) =>
      new Promise((resolve, reject) => {
        const land = () =>
          text.length > host.limit ? reject(new Error("Too large")) : resolve(Object.assign(host, { text }));
        if (host.hung) host.hung.push(land);
        else land();
      }),
  };
  return host;
}

function record(saves, score: number, replayBytes = 10, unfinishedId?: string) {
  const run = {
    board: "dodge",
    rules: 3,
    difficulty: 1,
    name: "",
    wave: 1,
    ticks: 1,
    seed: 1,
    players: 1,
    assisted: false,
    won: false,
    playedAt: 1,
  };
  saves.record(
    { ...run, id: String(score).padStart(16, "0"), score },
    { runs: 1 },
    new Uint8Array(replayBytes).fill(7),
    unfinishedId,
  );
}

test("nothing is written until something changes, and a game that leaves with nothing unsaved says nothing more", async (t) => {
  const host = account(t);
  const { saves, sync } = host.visit();
  await host.pass(1);
  assert.equal(host.text, null);
  record(saves, 1);
  await host.pass(1);
  const { calls } = host;
  sync.close();
  await host.pass(5);
  assert.deepEqual([host.stored().save.scores.length, host.calls], [1, calls]);
});

test("a write that hangs, and lands late on top of a newer one, loses nothing", async (t) => {
  const host = account(t);
  const { saves } = host.visit();
  const hung = [];
  host.hung = hung;
  record(saves, 1);
  saves.changeSettings({ name: "old" });
  await host.pass(25);
  assert.ok(saves.unsaved);
  host.hung = undefined;
  record(saves, 2);
  saves.changeSettings({ name: "new" });
  await host.pass(30);
  for (const land of hung) land();
  await host.pass(2);
  const { save } = host.stored();
  assert.deepEqual([save.scores.length, save.settings.name, saves.unsaved], [2, "new", false]);
});

test("a limit on size keeps new replays out, then old ones, and never a score", async (t) => {
  const host = account(t);
  const { saves } = host.visit();
  record(saves, 1, 2000);
  await host.pass(1);
  host.limit = host.text.length + 400;
  record(saves, 2, 9000);
  await host.pass(0.5);
  assert.deepEqual(
    [host.stored().save.scores.length, host.stored().replays.size, saves.unsaved],
    [2, 1, true],
  );
  for (const score of [3, 4, 5]) record(saves, score);
  await host.pass(10);
  assert.equal(host.stored().save.scores.length, 5);
  host.limit = 1e6;
  await host.pass(60);
  assert.deepEqual([host.stored().replays.size, saves.unsaved], [5, false]);
});

test("an idle visit takes another's settings and ended runs, and an old answer undoes neither", async (t) => {
  const host = account(t);
  const id = "a".repeat(16);
  const a = host.visit();
  a.saves.changeSettings({ name: "old" });
  a.saves.unfinished.put({
    id,
    board: "dodge",
    score: 1,
    ticks: 9,
    practice: false,
    savedAt: 1,
    base64: "AAAA",
    ghost: "",
  });
  await host.pass(1);
  const old = host.text;
  const b = host.visit();
  await host.pass(1);
  assert.equal(b.saves.unfinished.list().length, 1);
  b.saves.changeSettings({ name: "new" });
  record(b.saves, 1, 10, id);
  await host.pass(1);
  for (const stale of [undefined, old]) {
    host.stale = stale;
    a.saves.changeSettings({ shake: stale ? 0.2 : 0.1 });
    await host.pass(1);
    const { save, unfinished } = host.stored();
    assert.deepEqual(
      [save.settings, unfinished, save.scores.length],
      [{ name: "new", shake: stale ? 0.2 : 0.1 }, [], 1],
    );
  }
});

test("a closing page saves at once, but never over what it could not read", async (t) => {
  const host = account(t);
  const { saves, sync } = host.visit();
  await host.pass(1);
  record(saves, 1);
  await sync.flush();
  assert.equal(host.stored().save.scores.length, 1);
  const newer = host.text.replace('"version":2', '"version":3');
  host.text = newer;
  record(saves, 2);
  await host.pass(1);
  await sync.flush();
  assert.deepEqual([host.text, saves.unsaved], [newer, true]);
});
