// What the members of a room tell each other through the server. It comes from strangers, so all of it is read
// with care: whatever is wrong in it becomes a default, or nothing.
import { latestRules, type Mode, modes, mostPlayers } from "../engine/bridge.ts";
import { longestName } from "../saves/scores.ts";

export const onlineModes = modes.filter((mode) => mostPlayers[mode] > 1);
export const mostSeats = 4;

export interface Profile {
  name: string;
  ship: number;
  autoFire: boolean;
  autoShield: boolean;
  /** Another number each time that the page loads. */
  visit: number;
  /** The id of the match that it is playing or watching, until that ends. Otherwise 0. */
  flying: number;
}

export interface MatchPlan {
  id: number;
  rules: number;
  mode: Mode;
  seed: number;
  difficulty: number;
  autoFire: boolean;
  autoShield: boolean;
  /** Both by seat. */
  members: string[];
  ships: number[];
}

/** The host's. The match is the last to have begun. */
export interface Plan {
  mode: Mode;
  difficulty: number;
  match: MatchPlan | null;
}

const fields = (value: unknown): Record<string, unknown> => Object(value);

const whole = (value: unknown, most: number, otherwise = 0): number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most ? Number(value) : otherwise;

const word = (value: unknown): number => whole(value, 0xffffffff);
const modeOf = (value: unknown): Mode => onlineModes.find((mode) => mode === value) ?? "voyage";
const shipOf = (value: unknown): number => whole(value, 3);
const difficultyOf = (value: unknown): number => whole(value, 6, 1);

export function readProfile(value: unknown): Profile {
  const { name, ship, autoFire, autoShield, visit, flying } = fields(value);
  // Control characters could turn the rest of a line around.
  const plain = typeof name === "string" ? name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "") : "";
  return {
    name: plain.trim().slice(0, longestName),
    ship: shipOf(ship),
    autoFire: autoFire === true,
    autoShield: autoShield === true,
    visit: word(visit),
    flying: word(flying),
  };
}

function readMatch(value: unknown): MatchPlan | null {
  const { id, rules, mode, seed, difficulty, autoFire, autoShield, members, ships } = fields(value);
  if (!word(id) || !whole(rules, latestRules) || !Array.isArray(members)) return null;
  const ids = new Set(members.filter((member) => typeof member === "string"));
  if (ids.size !== members.length || ids.size < 1 || ids.size > mostSeats) return null;
  return {
    id: word(id),
    rules: Number(rules),
    mode: modeOf(mode),
    seed: word(seed),
    difficulty: difficultyOf(difficulty),
    autoFire: autoFire === true,
    autoShield: autoShield === true,
    members: [...ids],
    ships: members.map((_, seat) => shipOf(fields(ships)[seat])),
  };
}

export function readPlan(value: unknown): Plan {
  const { mode, difficulty, match } = fields(value);
  return { mode: modeOf(mode), difficulty: difficultyOf(difficulty), match: readMatch(match) };
}

/** An assist changes the game for everyone, so it is on only if everyone has it on. */
export function planMatch(
  run: Pick<MatchPlan, "id" | "mode" | "seed" | "difficulty">,
  players: { id: string; profile: Profile }[],
): MatchPlan {
  return {
    ...run,
    rules: latestRules,
    autoFire: players.every(({ profile }) => profile.autoFire),
    autoShield: players.every(({ profile }) => profile.autoShield),
    members: players.map(({ id }) => id),
    ships: players.map(({ profile }) => profile.ship),
  };
}
