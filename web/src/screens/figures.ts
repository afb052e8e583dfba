// The ways of writing numbers, times, dates and the names of runs.

import { isLabel, type Translator } from "../messages.ts";
import type { UnfinishedRun } from "../saves/save.ts";
import type { Board, Score } from "../saves/scores.ts";

export const grouped = ({ locale }: Translator, value: number): string => value.toLocaleString(locale);

/** The rounds that each seat has won. */
export const tally = (wins: number[]): string => wins.join("–");

/** Facts side by side, such as "Voyage · 12,300 · 3:07". */
export const dotted = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(" · ");

/** 3:07, or 1:03:07. */
export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / 60);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

export function accuracy(
  { locale }: Translator,
  { shotsFired, shotsHit }: { shotsFired: number; shotsHit: number },
): string {
  return shotsFired > 0
    ? Math.min(1, shotsHit / shotsFired).toLocaleString(locale, { style: "percent" })
    : "–";
}

export const day = ({ locale }: Translator, time: number, timeZone?: string): string =>
  new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short", year: "numeric", timeZone });

/** In English, as the player's own clock would show it. */
export const hour = ({ locale }: Translator, time: number): string =>
  new Date(time).toLocaleTimeString(locale.startsWith("en") ? [] : locale, { timeStyle: "short" });

/** The date that a Daily's seed stands for. */
export const dailyDay = (t: Translator, seed: number): string =>
  day(t, Date.UTC(Math.floor(seed / 10000), (Math.floor(seed / 100) % 100) - 1, seed % 100), "UTC");

/** A save may hold a board that this build does not have. */
export function boardName(t: Translator, board: Board): string {
  const id = `board.${board}`;
  return isLabel(id) ? t(id) : board;
}

export const runName = (t: Translator, { board, score }: Pick<UnfinishedRun, "board" | "score">): string =>
  dotted(boardName(t, board), board !== "duel" && grouped(t, score));

export const scoreName = (t: Translator, entry: Score): string =>
  dotted(runName(t, entry), day(t, entry.playedAt));
