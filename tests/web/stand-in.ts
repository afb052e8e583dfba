// A tab with a stand-in for the engine, whose replay is its tick and whose score is too. It hears no other tab.
import assert from "node:assert/strict";
import { achievementIds, latestRules } from "../../web/src/engine/bridge.ts";
import { checkRunOptions, engineOptions } from "../../web/src/engine/run-options.ts";
import { Runs } from "../../web/src/runs/runs.ts";
import { english } from "./english.ts";
import { MemoryStorage, oneRun, openTab } from "./fixtures.ts";

const usual = {
  mode: "dodge",
  seed: 1,
  players: 1,
  wave: 1,
  rules: latestRules,
  difficulty: 1,
  ships: [0, 0, 0, 0],
};
const flags = { ranked: true, recorded: true, practice: false, assisted: false, won: false, daily: false };
const standing = { achievements: 0, bots: 0, pilot: null, wins: [0, 0, 0, 0], winner: -1, seat: null };

export function playIn(storage = new MemoryStorage(), attributes = {}) {
  const events = new EventTarget();
  const enter = (phase, ...names) => {
    engine.phase = phase;
    for (const name of names) events.dispatchEvent(new Event(name));
  };
  const begin = (ticks, phase, ghost, options = {}) => {
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
    engine.run = {
      ...oneRun,
      ...usual,
      ...flags,
      ...standing,
      ...given,
      ticks,
      score: ticks,
      ghostScore: ghost?.[0] ?? null,
    };
    enter(phase, "start", "phase");
  };
  const engine = {
    phase: "menu",
    on: (name, listener) => events.addEventListener(name, listener),
    exportReplay: () => Uint8Array.of(engine.run.ticks),
    story: () => ({ achievements: achievementIds.filter((_, bit) => (engine.run.achievements >> bit) & 1) }),
    start(options) {
      checkRunOptions(options);
      begin(0, "playing", undefined, engineOptions(options));
    },
    raceGhost: () => begin(0, "playing", engine.exportReplay(), engine.stored),
    continueRun: async ([ticks], ghost, { bots, pilot }) =>
      begin(ticks, "paused", ghost, { bots, pilot, ...engine.stored }),
    flyOn: async () => begin(engine.run.ticks - 2, "playing", undefined, { mode: "voyage", endless: true }),
    quit: () => enter("menu", "phase"),
  };
  const { store, said } = openTab(storage);
  const news = [];
  const runs = new Runs(
    {
      engine,
      attributes: { ship: null, difficulty: null, rules: null, modes: null, ...attributes },
      result: () => ({}),
      saves: store,
      t: english,
      say: (message) => said.push(message),
      fail: assert.fail,
    },
    (earned) => news.push(earned),
  );
  const flyTo = (ticks, more) => Object.assign(engine.run, { ticks, score: ticks }, more);
  return {
    engine,
    runs,
    store,
    storage,
    said,
    news,
    resume: () => enter("playing", "phase", "resume"),
    frameAt: (ticks, more) => flyTo(ticks, more) && enter("playing", "frame"),
    pauseAt: (ticks) => flyTo(ticks) && enter("paused", "phase", "pause"),
    endAt: (ticks, more) => flyTo(ticks, more) && enter("over", "phase", "gameover"),
  };
}
