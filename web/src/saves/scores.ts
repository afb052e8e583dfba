// Score tables: which one a run belongs to, and which runs earn a place.

import { modes } from "../engine/bridge.ts";
import type { Mode } from "../engine/types.ts";
import { orderOf } from "./order.ts";

/** Daily keeps one run for each date, and Duel its latest ten. The others keep their best ten. */
export type Board = Mode | "daily";
const shownFirst: Board[] = ["voyage", "classic", "dodge", "storm", "daily"];
/** A level has stars, and no table. */
export type TableBoard = Exclude<Board, "trick">;

export const boards: readonly TableBoard[] = [...new Set([...shownFirst, ...modes])].filter(
  (board) => board !== "trick",
);

export const tableLength = 10;
export const dailyDays = 30;
/** In UTF-16 code units, as an input's `maxlength` counts. */
export const longestName = 40;
export const usualDifficulty = 1;

/** What makes scores comparable. */
export interface Contest {
  /** A save may hold boards that this build does not have. They are kept, and not shown. */
  board: Board;
  rules: number;
  difficulty: number;
  endless?: boolean;
  /** Of a timed run. */
  seconds?: number;
}

export interface Score extends Contest {
  id: string;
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
  order?: number;
  /** A Duel's: the rounds that each seat won, and how many of the last seats were bots'. */
  wins?: number[];
  bots?: number;
}

/** Classic is the same game under all rules, so its table goes on. Duels are listed, and not compared. */
export function tableKey({ board, rules, difficulty, endless, seconds }: Contest): string {
  if (board === "duel") return board;
  const kind = board === "classic" ? board : `${board} ${rules} ${difficulty}${endless ? " endless" : ""}`;
  return seconds ? `${kind} ${seconds}s` : kind;
}

/** One table's entries in the order shown: best first, or for Daily and Duel newest first. A tie goes to the earlier run. */
export function table(scores: readonly Score[], contest: Contest): Score[] {
  const key = tableKey(contest);
  const ranked = scores
    .filter((entry) => tableKey(entry) === key)
    .sort((a, b) => b.score - a.score || orderOf(a) - orderOf(b) || (a.id < b.id ? -1 : 1));
  if (contest.board === "duel") ranked.sort((a, b) => orderOf(b) - orderOf(a));
  if (contest.board !== "daily") return ranked.slice(0, tableLength);
  return ranked
    .filter((entry) => ranked.find((best) => best.seed === entry.seed) === entry)
    .sort((a, b) => orderOf(b) - orderOf(a))
    .slice(0, dailyDays);
}

/** One of `contests` for each table among them, in a fixed order. */
export function tablesOf(contests: readonly Contest[]): Contest[] {
  const byKey = new Map(contests.map((contest) => [tableKey(contest), contest]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, contest]) => contest);
}

/** The entries that earn a place in some table. Of two with one id, the later in the list stands. */
export function keepBest(scores: readonly Score[]): Score[] {
  const rivals = new Map(scores.map((entry) => [tableKey(entry), [] as Score[]]));
  for (const entry of new Map(scores.map((each) => [each.id, each])).values())
    rivals.get(tableKey(entry))?.push(entry);
  return tablesOf(scores).flatMap((contest) => table(rivals.get(tableKey(contest)) ?? [], contest));
}
