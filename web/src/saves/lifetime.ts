// Lifetime figures that add up across browsers. Each browser counts in a tally of its own, which only grows: so
// two copies of one tally merge by the larger figure, and the totals are the sum of all the tallies.

import type { Score } from "./scores.ts";

const figureNames = [
  "runs",
  "wins",
  "ticks",
  "score",
  "rocksDestroyed",
  "shotsFired",
  "shotsHit",
  "bestCascade",
] as const;

export type Lifetime = Record<(typeof figureNames)[number], number>;
/** By name. One that is missing is 0. */
type Figures = Record<string, number>;

export interface Tally {
  /** Two tallies that share a mark are copies of one. */
  marks: string[];
  figures: Figures;
}

function combine(all: Figures[], how: (a: number, b: number, name: string) => number): Figures {
  const result = new Map<string, number>();
  for (const [name, value] of all.flatMap((figures) => Object.entries(figures)))
    result.set(name, how(result.get(name) ?? 0, value, name));
  return Object.fromEntries(result);
}

const largest = (...all: Figures[]) => combine(all, (a, b) => Math.max(a, b));
/** A figure named "best..." is a record, and not a count. */
const sum = (...all: Figures[]) =>
  combine(all, (a, b, name) => (name.startsWith("best") ? Math.max(a, b) : a + b));

function absorb(tallies: readonly Tally[], incoming: Tally): Tally[] {
  const marks = new Set(incoming.marks);
  const copies = tallies.filter((tally) => tally.marks.some((mark) => marks.has(mark)));
  const merged = {
    marks: [...new Set([incoming, ...copies].flatMap((tally) => tally.marks))].sort(),
    figures: largest(incoming.figures, sum(...copies.map((tally) => tally.figures))),
  };
  return [...tallies.filter((tally) => !copies.includes(tally)), merged];
}

export function mergeTallies(mine: Tally[], theirs: readonly Tally[]): Tally[] {
  return theirs.reduce(absorb, mine).toSorted((a, b) => (String(a.marks) < String(b.marks) ? -1 : 1));
}

/** What a run adds to figures that have its first part already. */
export const beyond = (run: Partial<Lifetime>, counted: Figures = {}): Figures =>
  Object.fromEntries(
    Object.entries(run).map(([name, value]) => [
      name,
      name.startsWith("best") ? value : Math.max(value - (counted[name] ?? 0), 0),
    ]),
  );

export function countRun(tallies: Tally[], mark: string, run: Partial<Lifetime>): Tally[] {
  const before = tallies.find((tally) => tally.marks.includes(mark))?.figures ?? {};
  return mergeTallies(tallies, [{ marks: [mark], figures: sum(before, run) }]);
}

/** Never less than the tables show: version 1 merged two browsers' figures by the larger, and so lost some. */
export function lifetimeOf({ tallies, scores }: { tallies: Tally[]; scores: Score[] }): Lifetime {
  // An endless run may have flown on from another entry.
  const shown = scores
    .filter(({ endless }) => !endless)
    .map(({ score, ticks, won, board }) => ({
      runs: 1,
      wins: Number(won && (board === "voyage" || board === "daily")),
      score,
      ticks,
    }));
  const all = largest(sum(...tallies.map((tally) => tally.figures)), sum(...shown));
  return Object.fromEntries(figureNames.map((name) => [name, all[name] ?? 0])) as Lifetime;
}
