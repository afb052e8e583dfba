// Which table a run belongs to, and what is kept of it for Continue.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dailySeed } from "../../web/src/engine/run-options.ts";
import { boardOf, Runs } from "../../web/src/ui/runs.ts";

test("a Voyage on today's seed is the Daily only if it is solo and has its ending", () => {
  const daily = { mode: "voyage", seed: dailySeed(new Date()), players: 1, endless: false };
  assert.equal(boardOf(daily), "daily");
  for (const change of [{ players: 2 }, { endless: true }, { seed: 1 }])
    assert.equal(boardOf({ ...daily, ...change }), "voyage");
});

test("a run that outgrows its replay says so once, and Continue keeps the score that it had then", () => {
  globalThis.window = new EventTarget();
  const run = { ranked: true, ticks: 100, score: 1, replayFull: false };
  const [kept, said] = [[], []];
  const runs = new Runs({
    engine: { run, state: { phase: "playing" }, on() {}, exportReplay: () => new Uint8Array(1) },
    signal: new AbortController().signal,
    saves: () => ({ suspended: { put: ({ score }) => kept.push(score) } }),
    say: (message) => said.push(message),
  });
  for (; run.score <= 4; run.score++) {
    run.replayFull = run.score >= 2;
    runs.suspend();
  }
  assert.deepEqual(kept, [1, 2]);
  assert.equal(said.length, 1);
});
