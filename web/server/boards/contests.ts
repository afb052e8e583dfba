// The operator's own boards, from the --boards file. A person types it, so each error names its field.
import { readFile } from "node:fs/promises";
import * as v from "valibot";
import type { Catalogue } from "../verifier/engine.ts";
import { assistedSuffix, faultOf, looksStandard, type Pinned, startOfDay, termsOf } from "./challenges.ts";

export interface Contest {
  id: string;
  title: string;
  challenge: Pinned;
  /** ISO 8601, in UTC. */
  opens?: string;
  closes?: string;
}

const moment = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d))?$/i;
const wrongMoment = 'must be a day such as "2027-01-09", or a time with its zone such as "2027-01-09T18:00Z"';

/** A day alone counts whole, in UTC: it opens at its start and closes at its end. */
function readMoment(text: string, hoursIntoDay: number): string | undefined {
  const [, day = "", time, zone = ""] = moment.exec(text.trim()) ?? [];
  const start = startOfDay(day.replaceAll("-", ""));
  if (start === undefined) return undefined;
  const offset = zone.replace(/^(z|utc)$/i, "Z");
  const date = new Date(time ? `${day}T${time}${offset}` : start + hoursIntoDay * 3_600_000);
  return date.toJSON() ?? undefined;
}

const dateField = (hoursIntoDay: number) =>
  v.pipe(
    v.string(wrongMoment),
    v.transform((text) => readMoment(text, hoursIntoDay)),
    v.string(wrongMoment),
  );

function wholeFrom(least: number) {
  const wrong = `must be a whole number from ${least}, with no quotes`;
  const highest = 2 ** 32 - 1;
  return v.optional(
    v.pipe(
      v.number(wrong),
      v.integer(wrong),
      v.minValue(least, wrong),
      v.maxValue(highest, `must be at most ${highest}`),
    ),
  );
}

const oneOf = <const Words extends string[]>(...words: Words) =>
  v.optional(v.picklist(words, `must be one of ${words.join(", ")}`));

const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected, path }) => {
    if (expected === "never") return `is unknown. The fields are ${Object.keys(entries).join(", ")}`;
    return path ? "is missing" : "must be an object, in { }";
  });

const wrongId = "must be up to 40 small letters, digits, hyphens and underscores, such as weekend-1";
const wrongTitle = "must be a text of 1 to 80 characters";
const boardSchema = fields({
  id: v.pipe(
    v.string(wrongId),
    v.regex(/^[a-z\d][a-z\d_-]{0,39}$/, wrongId),
    v.check(
      (id) => !looksStandard(id) && !id.endsWith(assistedSuffix),
      "is kept for the server's own boards",
    ),
  ),
  title: v.pipe(v.string(wrongTitle), v.trim(), v.nonEmpty(wrongTitle), v.maxLength(80, wrongTitle)),
  challenge: fields({
    mode: oneOf("classic", "voyage", "dodge", "storm", "duel", "daily", "trick"),
    rules: wholeFrom(1),
    seed: wholeFrom(0),
    players: wholeFrom(1),
    ship: oneOf("kestrel", "heron", "wraith", "swift"),
    difficulty: wholeFrom(0),
    endless: v.optional(v.boolean("must be true or false, with no quotes")),
    seconds: wholeFrom(1),
    level: v.optional(v.pipe(v.union([v.string(), v.number()], "must be an id or a date"), v.toString())),
  }),
  opens: v.optional(dateField(0)),
  closes: v.optional(dateField(24)),
});

function parse(bytes: Uint8Array): unknown[] {
  // Windows PowerShell writes UTF-16. The decoder drops any byte-order mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  let text: string;
  let value: unknown;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text");
  }
  try {
    value = JSON.parse(text, (_name, field) => field ?? undefined);
  } catch (error) {
    throw new Error(`it is not JSON: ${(error as Error).message}`);
  }
  const list = v.is(v.strictObject({ boards: v.unknown() }), value) ? value.boards : value;
  if (!Array.isArray(list)) throw new Error("it must be a list of boards, in [ ]");
  return [...list];
}

/** `begun` has the challenge of each board that has runs. Those runs must stay comparable with later ones. */
function readContest(given: unknown, catalogue: Catalogue, begun: Map<string, Pinned>): Contest {
  const { success, output, issues } = v.safeParse(boardSchema, given);
  if (!success) {
    // A misspelt field is also a missing one, and the spelling is the better clue.
    const issue = issues.find(({ expected }) => expected === "never") ?? issues[0];
    throw new Error(`${v.getDotPath(issue) ?? "it"} ${issue.message}`);
  }
  const { id, opens, closes } = output;
  const before = begun.get(id);
  const { mode = output.challenge.level ? "trick" : undefined } = output.challenge;
  if (!mode) throw new Error("challenge.mode is missing");
  const rules = output.challenge.rules ?? before?.rules ?? catalogue.latestRules;
  const challenge = { ...output.challenge, mode, rules };
  const fault = faultOf(challenge, catalogue);
  if (fault) throw new Error(`challenge.${fault.join(" ")}`);
  if (opens && closes && closes <= opens) throw new Error("closes must be later than opens");
  if (before && termsOf(before) !== termsOf(challenge))
    throw new Error(`challenge was ${JSON.stringify(before)} when its runs were posted. Give it a new id`);
  return { ...output, challenge };
}

export async function readContests(
  file: string,
  catalogue: Catalogue,
  begun: Map<string, Pinned>,
): Promise<Contest[]> {
  const contests: Contest[] = [];
  let place = file;
  try {
    for (const [index, given] of parse(await readFile(file)).entries()) {
      const named = v.is(v.object({ id: v.string() }), given) ? ` ("${given.id}")` : "";
      place = `${file}, board ${index + 1}${named}`;
      const contest = readContest(given, catalogue, begun);
      if (contests.some(({ id }) => id === contest.id)) throw new Error("id is that of an earlier board");
      contests.push(contest);
    }
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}.`);
  }
  return contests;
}

export const isOpen = ({ opens, closes }: Contest, now: number): boolean =>
  !(opens && now < Date.parse(opens)) && !(closes && now >= Date.parse(closes));
