// Version 1 of the save and of an unfinished run, and the step from each to version 2. It was released, so
// nothing that it accepts may change.

import * as v from "valibot";
import { fromBase64 } from "../base64.ts";
import { checksum } from "./checksum.ts";
import {
  checked,
  count,
  exactly,
  flag,
  fraction,
  id,
  list,
  replayText,
  text,
  time,
  whole,
} from "./fields.ts";
import { newId, type UnfinishedRun } from "./save.ts";
import { bindingsOf } from "./settings.ts";
import type { version2 } from "./version-2.ts";

const board = v.picklist(["voyage", "classic", "dodge", "storm", "daily"]);

const schema = exactly({
  settings: exactly({
    name: text(40),
    musicVolume: fraction,
    effectsVolume: fraction,
    muted: flag,
    quality: v.picklist(["auto", "low", "medium", "high"]),
    shake: fraction,
    highContrast: flag,
    reducedMotion: v.picklist(["system", "on", "off"]),
    autoFire: flag,
    autoShield: flag,
    slow: flag,
    endless: flag,
    mouseSteering: flag,
    bindings: bindingsOf(text(20)),
  }),
  scores: list(
    exactly({
      id,
      board,
      name: text(40),
      score: count,
      wave: count,
      ticks: count,
      seed: whole(0, 2 ** 32 - 1),
      players: whole(1, 4),
      assisted: flag,
      won: flag,
      playedAt: time,
    }),
    0,
    70,
  ),
  lifetime: exactly({
    runs: count,
    wins: count,
    ticks: count,
    score: count,
    rocksDestroyed: count,
    shotsFired: count,
    shotsHit: count,
    bestCascade: count,
  }),
  replays: list(exactly({ id, base64: replayText }), 0, 70),
});

function upgrade(data: v.InferOutput<typeof schema>): v.InferOutput<typeof version2.schema> {
  const { settings, scores, lifetime, replays } = data;
  // Version 1 does not say which browser it is from, but two saves that share a score have one history.
  const marks = scores.length > 0 ? scores.map((entry) => entry.id) : [checksum(JSON.stringify(lifetime))];
  const dailies = scores.filter((entry) => entry.board === "daily");
  return {
    browser: newId(),
    settings,
    scores: scores.map((entry) => ({ ...entry, rules: 1, difficulty: 1 })),
    tallies: lifetime.runs > 0 ? [{ marks, figures: lifetime }] : [],
    progress: { dailies: Object.fromEntries(dailies.map((entry) => [entry.seed, entry.playedAt])) },
    ended: {},
    replays,
    unfinished: [],
  };
}

export const version1 = { schema, canonical: (data: object) => JSON.stringify(data), upgrade };

const run = exactly({
  version: v.literal(1),
  id,
  board,
  score: count,
  savedAt: time,
  base64: replayText,
});
/** Where a replay of format 1 has its length in ticks. */
const ticksOffset = 31;

export function upgradeRun(value: unknown, path: string): UnfinishedRun {
  const { version: _, ...kept } = checked(run, value, path);
  const ticks = new DataView(fromBase64(kept.base64).buffer).getUint32(ticksOffset, true);
  return { ...kept, ticks, practice: false, ghost: "" };
}
