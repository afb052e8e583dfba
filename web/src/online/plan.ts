// What the members of a room tell each other through the server. It comes from strangers, so whatever is wrong
// in it becomes a default.
import * as v from "valibot";
import { leastPlayers, type Mode, modes, mostPlayers, pilots } from "../engine/bridge.ts";
import { isOffered, latestRules, shipNames, topDifficulty } from "../engine/run-options.ts";
import { longestName, usualDifficulty } from "../saves/scores.ts";

export const mostSeats = Math.max(...Object.values(mostPlayers));

export const onlineModes: Mode[] = modes.filter(
  (mode) => mostPlayers[mode] > 1 && isOffered("mode", mode, latestRules),
);

export const whole = (most = 0xffffffff, least = 0) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const word = v.fallback(whole(), 0);
const flag = v.fallback(v.boolean(), false);
/** An index into `shipNames`. */
const ship = v.fallback(whole(shipNames.length - 1), 0);

// Control characters could turn the rest of a line around.
const plainName = (name: string) =>
  name
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .trim()
    .slice(0, longestName);

const profileSchema = v.object({
  name: v.fallback(v.pipe(v.string(), v.transform(plainName)), ""),
  ship,
  /** The highest difficulty that this player has opened. */
  opened: v.fallback(whole(topDifficulty, usualDifficulty), usualDifficulty),
  autoFire: flag,
  autoShield: flag,
  /** No direct channel is offered to it, or taken from it. */
  relayOnly: flag,
  /** Another number each time that the page loads. */
  visit: word,
  /** Its tab is hidden, or its menu is open. */
  away: flag,
  /** The id of the match that it is playing or watching, or 0. */
  flying: word,
  /** The id of the match that it has stored, whether it quit that, and the newest keepers that it knows of. */
  kept: word,
  left: flag,
  serial: v.fallback(whole(0x7fffffff), 0),
  keepers: v.fallback(whole(2 ** mostSeats - 1), 0),
});

const termsSchema = v.object({
  mode: v.fallback(v.picklist(onlineModes), "voyage"),
  difficulty: v.fallback(whole(topDifficulty), usualDifficulty),
  /** How many of a Duel's last seats `pilot` flies. */
  bots: v.fallback(whole(mostSeats - 1), 0),
  pilot: v.fallback(v.picklist(pilots), "novice"),
});

export const matchSchema = v.pipe(
  v.object({
    ...termsSchema.entries,
    id: whole(0xffffffff, 1),
    seed: word,
    autoFire: flag,
    autoShield: flag,
    /** Both by seat. The bots have ships, but are no members. */
    members: v.pipe(v.array(v.string()), v.nonEmpty()),
    ships: v.array(ship),
  }),
  v.check(({ members }) => new Set(members).size === members.length),
  v.check(({ members, bots, ships }) => members.length + bots === ships.length && ships.length <= mostSeats),
);

/** What the host would like to play, and the last match to have begun. */
const planSchema = v.object({
  ...termsSchema.entries,
  /** The difficulty is the host's page's, and so not subject to unlocks. */
  fixed: flag,
  match: v.fallback(v.nullable(matchSchema), null),
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type Terms = v.InferOutput<typeof termsSchema>;
export type MatchPlan = v.InferOutput<typeof matchSchema>;
export type Plan = v.InferOutput<typeof planSchema>;
type Player = { id: string; profile: Profile };

export const readProfile = (value: unknown): Profile => v.parse(profileSchema, Object(value));
export const readPlan = (value: unknown): Plan => v.parse(planSchema, Object(value));

export const openToAll = (players: Player[]): number =>
  Math.min(topDifficulty, ...players.map(({ profile }) => profile.opened));

/** What the host's wishes come to with these players: bots make way for people, and unlocks must be everyone's. */
export function termsFor({ mode, difficulty, fixed, bots, pilot }: Plan, players: Player[]): Terms {
  return {
    mode,
    difficulty: fixed ? difficulty : Math.min(difficulty, openToAll(players)),
    bots: mode === "duel" ? Math.min(bots, mostSeats - players.length) : 0,
    pilot,
  };
}

/** An assist changes the game for everyone, so it is on only if everyone has it on. */
export function planMatch(run: Terms & Pick<MatchPlan, "id" | "seed">, players: Player[]): MatchPlan {
  const bots = Math.max(run.bots, leastPlayers[run.mode] - players.length);
  const botsShips = Array.from({ length: bots }, (_, bot) => (run.seed + bot) % shipNames.length);
  return {
    ...run,
    bots,
    autoFire: players.every(({ profile }) => profile.autoFire),
    autoShield: players.every(({ profile }) => profile.autoShield),
    members: players.map(({ id }) => id),
    ships: [...players.map(({ profile }) => profile.ship), ...botsShips],
  };
}
