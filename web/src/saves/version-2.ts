// Version 2 of the save and of an unfinished run. It is open: a build keeps the settings, boards, figures and
// fields that it does not know, so adding one needs no new version, and a tab on an older build loses none.

import type { Pilot } from "../engine/types.ts";
import type { Tally } from "./lifetime.ts";
import { Problem } from "./problem.ts";
import type { UnfinishedRun } from "./save.ts";
import {
  type Check,
  count,
  dictionary,
  flag,
  id,
  isObject,
  list,
  openShape,
  optional,
  replayText,
  text,
  time,
  whole,
} from "./schema.ts";
import { type Board, longestName, type Score } from "./scores.ts";

/** Far more than play can reach. They keep a made-up file from holding up the page. */
const [mostScores, mostTallies, mostOfOthers] = [5_000, 1_000, 50_000];
const deepest = 16;
const mostSeats = 16;

const board = text(40) as Check<Board>;
const dates = dictionary(time, mostOfOthers);

export const unfinishedRun = openShape<UnfinishedRun>({
  id,
  board,
  score: count,
  ticks: count,
  practice: flag,
  savedAt: time,
  order: optional(time),
  base64: replayText,
  ghost: replayText,
  bots: optional(whole(0, mostSeats - 1)),
  pilot: optional(text(40) as Check<Pilot>),
});

const check = openShape({
  browser: id,
  settings: dictionary((value) => value, mostOfOthers),
  scores: list(
    openShape<Score>({
      id,
      board,
      rules: whole(1),
      difficulty: count,
      name: text(longestName),
      score: count,
      wave: count,
      ticks: count,
      seed: whole(0, 2 ** 32 - 1),
      players: whole(1),
      assisted: flag,
      won: flag,
      playedAt: time,
      order: optional(time),
      wins: optional(list(count, 1, mostSeats)),
      bots: optional(whole(0, mostSeats - 1)),
    }),
    0,
    mostScores,
  ),
  tallies: list(
    openShape<Tally>({
      marks: list(text(40), 1, mostTallies),
      figures: dictionary(whole(0, Number.MAX_SAFE_INTEGER), mostTallies),
    }),
    0,
    mostTallies,
  ),
  progress: dictionary(dates, mostTallies),
  ended: dates,
  replays: list(openShape({ id, base64: replayText }), 0, mostScores),
  unfinished: list(unfinishedRun, 0, mostScores),
});

function sorted(value: unknown, depth: number): unknown {
  if (depth > deepest) throw new Problem("altered", "This save has been altered: it is nested too deeply.");
  if (Array.isArray(value)) return value.map((each) => sorted(each, depth + 1));
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key], depth + 1)]));
}

export const version2 = { check, canonical: (data: object) => JSON.stringify(sorted(data, 0)) };
