// What the members of a room tell each other through the server. It comes from strangers, so all of it is read
// with care: whatever is wrong in it becomes a default, or nothing.
import { leastPlayers, type Mode, modes, mostPlayers, pilots, type Skill } from "../engine/bridge.ts";
import { isOffered, latestRules, shipNames, topDifficulty } from "../engine/run-options.ts";
import { longestName, usualDifficulty } from "../saves/scores.ts";

export const mostSeats = Math.max(...Object.values(mostPlayers));

export const onlineModes = (): Mode[] =>
  modes.filter((mode) => mostPlayers[mode] > 1 && isOffered("mode", mode, latestRules));

export interface Profile {
  name: string;
  /** A place in `shipNames`. */
  ship: number;
  /** The highest difficulty that this player has opened. */
  opened: number;
  autoFire: boolean;
  autoShield: boolean;
  /** No direct channel is offered to it, or taken from it. */
  relayOnly: boolean;
  /** Another number each time that the page loads. */
  visit: number;
  /** The id of the match that it is playing or watching, until that ends. Otherwise 0. */
  flying: number;
}

export interface Terms {
  mode: Mode;
  difficulty: number;
  /** How many of a Duel's last seats `pilot` flies. */
  bots: number;
  pilot: Skill;
}

export interface MatchPlan extends Terms {
  id: number;
  seed: number;
  autoFire: boolean;
  autoShield: boolean;
  /** Both by seat. The bots have ships, but are no members. */
  members: string[];
  ships: number[];
}

/** What the host would like to play, and the last match to have begun. */
export interface Plan extends Terms {
  /** The difficulty is the host's page's, and so not subject to unlocks. */
  fixed: boolean;
  match: MatchPlan | null;
}

interface Player {
  id: string;
  profile: Profile;
}

const fields = (value: unknown): Record<string, unknown> => Object(value);

const whole = (value: unknown, most: number, otherwise = 0): number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most ? Number(value) : otherwise;

const word = (value: unknown): number => whole(value, 0xffffffff);
const shipOf = (value: unknown): number => whole(value, shipNames.length - 1);
const difficultyOf = (value: unknown): number => whole(value, topDifficulty, usualDifficulty);

export function readProfile(value: unknown): Profile {
  const { name, ship, opened, autoFire, autoShield, relayOnly, visit, flying } = fields(value);
  // Control characters could turn the rest of a line around.
  const plain = typeof name === "string" ? name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "") : "";
  return {
    name: plain.trim().slice(0, longestName),
    ship: shipOf(ship),
    opened: Math.max(difficultyOf(opened), usualDifficulty),
    autoFire: autoFire === true,
    autoShield: autoShield === true,
    relayOnly: relayOnly === true,
    visit: word(visit),
    flying: word(flying),
  };
}

function readTerms(value: unknown): Terms {
  const { mode, difficulty, bots, pilot } = fields(value);
  return {
    mode: onlineModes().find((one) => one === mode) ?? "voyage",
    difficulty: difficultyOf(difficulty),
    bots: whole(bots, mostSeats - 1),
    pilot: pilots.find((one) => one === pilot) ?? "novice",
  };
}

function readMatch(value: unknown): MatchPlan | null {
  const { id, seed, autoFire, autoShield, members, ships } = fields(value);
  if (!word(id) || !Array.isArray(members)) return null;
  const terms = readTerms(value);
  const ids = new Set(members.filter((member) => typeof member === "string"));
  const seats = ids.size + terms.bots;
  if (ids.size !== members.length || ids.size < 1 || seats > mostSeats) return null;
  return {
    ...terms,
    id: word(id),
    seed: word(seed),
    autoFire: autoFire === true,
    autoShield: autoShield === true,
    members: [...ids],
    ships: Array.from({ length: seats }, (_, seat) => shipOf(fields(ships)[seat])),
  };
}

export function readPlan(value: unknown): Plan {
  const { fixed, match } = fields(value);
  return { ...readTerms(value), fixed: fixed === true, match: readMatch(match) };
}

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
