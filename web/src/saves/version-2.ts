// Version 2 of the save and of an unfinished run. It is open: a build keeps the settings, boards, figures and
// fields that it does not know, so adding one needs no new version.

import * as v from "valibot";
import type { Pilot } from "../engine/types.ts";
import { count, dictionary, flag, id, isObject, list, replayText, text, time, whole } from "./fields.ts";
import { Problem } from "./problem.ts";
import { type Board, longestName } from "./scores.ts";

/** Far more than play can reach. They keep a made-up file from holding up the page. */
const [mostScores, mostTallies, mostOfOthers] = [5_000, 1_000, 50_000];
const deepest = 16;
const mostSeats = 16;

const board = text(40) as unknown as v.GenericSchema<Board>;
const levelText = v.pipe(text(4_000), replayText);
const dates = dictionary(time, mostOfOthers);

export const unfinishedRun = v.looseObject({
  id,
  board,
  score: count,
  ticks: count,
  practice: flag,
  savedAt: time,
  order: v.optional(time),
  base64: replayText,
  ghost: replayText,
  counted: v.optional(dictionary(count, mostTallies)),
  bots: v.optional(whole(0, mostSeats - 1)),
  pilot: v.optional(text(40) as unknown as v.GenericSchema<Pilot>),
});

const schema = v.looseObject({
  browser: id,
  settings: dictionary(v.unknown(), mostOfOthers),
  scores: list(
    v.looseObject({
      id,
      board,
      rules: whole(1),
      difficulty: count,
      endless: v.optional(flag),
      seconds: v.optional(count),
      name: text(longestName),
      score: count,
      wave: count,
      ticks: count,
      seed: whole(0, 2 ** 32 - 1),
      players: whole(1),
      assisted: flag,
      won: flag,
      playedAt: time,
      order: v.optional(time),
      wins: v.optional(list(count, 1, mostSeats)),
      bots: v.optional(whole(0, mostSeats - 1)),
    }),
    0,
    mostScores,
  ),
  tallies: list(
    v.looseObject({
      marks: list(text(40), 1, mostTallies),
      figures: dictionary(whole(0, Number.MAX_SAFE_INTEGER), mostTallies),
    }),
    0,
    mostTallies,
  ),
  progress: dictionary(dates, mostTallies),
  ended: dates,
  revision: v.optional(time),
  levels: v.optional(list(v.looseObject({ id, order: time, base64: levelText, own: flag }), 0, mostScores)),
  replays: list(v.looseObject({ id, base64: replayText }), 0, mostScores),
  unfinished: list(unfinishedRun, 0, mostScores),
});

function sorted(value: unknown, depth: number): unknown {
  if (depth > deepest) throw new Problem("altered", "problem.nested");
  if (Array.isArray(value)) return value.map((each) => sorted(each, depth + 1));
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key], depth + 1)]));
}

export const version2 = {
  schema,
  canonical: (_: object, written: unknown) => JSON.stringify(sorted(written, 0)),
};
