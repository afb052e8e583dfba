// What is remembered of a player, and how two such records combine. Everything here is pure.

import { defaultEngineSettings } from "../engine/settings.ts";
import type { EngineSettings, Mode } from "../engine/types.ts";

/** A score table. Daily keeps one run for each date; the others keep their best ten. */
export type Board = Mode | "daily";
export const boards: readonly Board[] = ["voyage", "classic", "dodge", "storm", "daily"];

export const tableLength = 10;
export const dailyDays = 30;
/** In UTF-16 code units, as an input's `maxlength` counts. */
export const longestName = 40;

export interface Settings extends Omit<EngineSettings, "reducedMotion" | "padBindings"> {
  reducedMotion: "system" | "on" | "off";
  muted: boolean;
  endless: boolean;
  /** Offered for the next score. */
  name: string;
}

export interface Score {
  id: string;
  board: Board;
  name: string;
  score: number;
  wave: number;
  ticks: number;
  seed: number;
  players: number;
  assisted: boolean;
  won: boolean;
  /** Milliseconds since 1970. */
  playedAt: number;
}

export interface Lifetime {
  runs: number;
  wins: number;
  ticks: number;
  score: number;
  rocksDestroyed: number;
  shotsFired: number;
  shotsHit: number;
  bestCascade: number;
}

export interface Save {
  settings: Settings;
  scores: Score[];
  lifetime: Lifetime;
}

export function newSave(): Save {
  const engine = defaultEngineSettings();
  return {
    settings: { ...engine, reducedMotion: "system", muted: false, endless: false, name: "" },
    scores: [],
    lifetime: {
      runs: 0,
      wins: 0,
      ticks: 0,
      score: 0,
      rocksDestroyed: 0,
      shotsFired: 0,
      shotsHit: 0,
      bestCascade: 0,
    },
  };
}

/** Unique without any agreement between tabs. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/** One board's entries in the order shown: best first, or for Daily newest first. A tie goes to the earlier run. */
export function table(scores: readonly Score[], board: Board): Score[] {
  const ranked = scores
    .filter((entry) => entry.board === board)
    .sort((a, b) => b.score - a.score || a.playedAt - b.playedAt || (a.id < b.id ? -1 : 1));
  if (board !== "daily") return ranked.slice(0, tableLength);
  return ranked
    .filter((entry) => ranked.find((best) => best.seed === entry.seed) === entry)
    .sort((a, b) => b.seed - a.seed)
    .slice(0, dailyDays);
}

/** The entries that earn a place on some board. Of two with one id, the later in the list stands. */
export function keepBest(scores: readonly Score[]): Score[] {
  const unique = [...new Map(scores.map((entry) => [entry.id, entry])).values()];
  return boards.flatMap((board) => table(unique, board));
}

function combine(a: Lifetime, b: Lifetime, how: (a: number, b: number) => number): Lifetime {
  const result = { ...a };
  for (const key of Object.keys(a) as (keyof Lifetime)[]) result[key] = how(a[key], b[key]);
  return result;
}

export function addRun(lifetime: Lifetime, run: Lifetime): Lifetime {
  return {
    ...combine(lifetime, run, (a, b) => a + b),
    bestCascade: Math.max(lifetime.bestCascade, run.bestCascade),
  };
}

/** Takes in another tab's save or an imported one. No score is lost, and merging it again changes nothing. */
export function merge(mine: Save, theirs: Save): Save {
  return {
    settings: theirs.settings,
    scores: keepBest([...mine.scores, ...theirs.scores]),
    lifetime: combine(mine.lifetime, theirs.lifetime, Math.max),
  };
}
