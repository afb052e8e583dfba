// What is remembered of a player, and how two such records combine. Everything here is pure.

import type { Rivals } from "../engine/types.ts";
import type { ReplayFiles } from "./database.ts";
import { type KeptLevel, mergeLevels } from "./levels.ts";
import { mergeTallies, type Tally } from "./lifetime.ts";
import { type Dates, mergeDates, mergeProgress, type Progress } from "./progress.ts";
import { type Board, keepBest, type Score } from "./scores.ts";
import type { StoredSettings } from "./settings.ts";

const mostEndedKept = 200;

export interface Save {
  /** The mark of the tally that this browser counts in. */
  browser: string;
  settings: StoredSettings;
  scores: Score[];
  tallies: Tally[];
  progress: Progress;
  /** Runs that were kept for Continue and have since ended, so that no copy of one is offered again. By order. */
  ended: Dates;
  levels?: KeptLevel[];
  /** In a host page's storage, it rises with each write. */
  revision?: number;
}

/** A run is only its replay: the figures are for its label, and to tell which of two copies got further. */
export interface UnfinishedRun extends Rivals {
  id: string;
  board: Board;
  score: number;
  ticks: number;
  practice: boolean;
  savedAt: number;
  order?: number;
  base64: string;
  /** The replay being raced, in base64, or empty. */
  ghost: string;
  /** If it flew on from a victory, what the lifetime figures already have of it. */
  counted?: Record<string, number>;
}

/** A save with all that goes with it, as a file holds it. */
export interface Archive {
  save: Save;
  replays: ReplayFiles;
  unfinished: UnfinishedRun[];
}

/** Unique without any agreement between tabs. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

export function newSave(): Save {
  return { browser: newId(), settings: {}, scores: [], tallies: [], progress: {}, ended: {} };
}

export function latestEnded(ended: Dates): Dates {
  const latestFirst = Object.entries(ended).sort(([a, aAt], [b, bAt]) => bAt - aAt || (a < b ? -1 : 1));
  return Object.fromEntries(latestFirst.slice(0, mostEndedKept));
}

/** Takes in another save, whose word stands where only one can. Merging it again changes nothing. */
export function merge(mine: Save, theirs: Save): Save {
  return {
    ...mine,
    ...theirs,
    scores: keepBest([...mine.scores, ...theirs.scores]),
    tallies: mergeTallies(mine.tallies, theirs.tallies),
    progress: mergeProgress(mine.progress, theirs.progress),
    ended: latestEnded(mergeDates(mine.ended, theirs.ended)),
    ...((mine.levels || theirs.levels) && { levels: mergeLevels(mine.levels, theirs.levels) }),
  };
}
