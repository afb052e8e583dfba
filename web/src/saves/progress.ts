// What a player has earned. Nothing is ever taken away, so two records merge by taking all of both.

import { dailySeed } from "../engine/run-options.ts";

/** When each thing first happened, by its id, in milliseconds since 1970. */
export type Dates = Record<string, number>;

/** Dates by kind: `dailies` by their seed, `achievements` by their id, and `victories` by their difficulty. */
export type Progress = Record<string, Dates>;

export function mergeDates(mine: Dates = {}, theirs: Dates = {}): Dates {
  const latestFirst = [...Object.entries(mine), ...Object.entries(theirs)].sort(([, a], [, b]) => b - a);
  return Object.fromEntries(latestFirst);
}

export function mergeProgress(mine: Progress, theirs: Progress): Progress {
  const kinds = Object.keys({ ...mine, ...theirs });
  return Object.fromEntries(kinds.map((kind) => [kind, mergeDates(mine[kind], theirs[kind])]));
}

/** How many days in a row the Daily has been flown. Today's may be still to come. */
export function dailyStreak({ dailies = {} }: Progress, now: number): number {
  const flown = (daysAgo: number) => dailySeed(new Date(now - daysAgo * 86_400_000)) in dailies;
  const first = flown(0) ? 0 : 1;
  let days = 0;
  while (flown(first + days)) days++;
  return days;
}
