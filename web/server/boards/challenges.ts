// Challenges as the server meets them: in a replay's header, in a standard board's id, and in an operator's file.
import { type BoardInfo, boardId, type Challenge } from "../../src/boards/protocol.ts";
import type { Catalogue, Header } from "../verifier/engine.ts";

export type Pinned = Challenge & { rules: number };

export const assistedSuffix = "-assisted";

/** The moment at which a day, YYYYMMDD, begins in UTC. Undefined if there is no such day. */
export function startOfDay(day: number | string): number | undefined {
  const date = /^(\d{4})(\d\d)(\d\d)$/.exec(String(day))?.slice(1).join("-");
  const time = Date.parse(date ?? "");
  return Number.isNaN(time) || !new Date(time).toISOString().startsWith(`${date}T`) ? undefined : time;
}

/** What a run claims to have played. Its ships are left out, since each seat has its own. */
export function challengeOf(header: Header): Pinned {
  const { rules, seed, players, difficulty, endless, daily, level } = header;
  return {
    mode: daily && header.mode === "voyage" ? "daily" : header.mode,
    ...{ rules, seed, players, difficulty, endless },
    seconds: header.seconds ?? undefined,
    level: level === null ? undefined : daily ? String(seed) : level,
  };
}

/** Two challenges have the same terms if they take the same runs. */
export function termsOf(challenge: Pinned): string {
  return [boardId(challenge, false), challenge.seed ?? "any", challenge.ship ?? "kestrel"].join(" ");
}

export function matches(wanted: Pinned, played: Pinned, ships: string[]): boolean {
  const seed = wanted.seed ?? played.seed;
  return (
    seed === played.seed &&
    boardId({ ...wanted, seed }, false) === boardId(played, false) &&
    (played.mode === "daily" || ships.every((ship) => ship === (wanted.ship ?? "kestrel")))
  );
}

/** The first field that keeps a challenge from having a board, and what is wrong with it. */
export function faultOf(challenge: Pinned, catalogue: Catalogue): [keyof Challenge, string] | undefined {
  const { mode, rules, seed, players = 1, ship, difficulty = 1, endless, seconds = 0, level } = challenge;
  const { latestRules, topDifficulty, mostSeconds, ships, levels } = catalogue;
  if (rules < 1 || rules > latestRules) return ["rules", `must be from 1 to ${latestRules}`];
  if (mode === "duel") return ["mode", "cannot be duel, which has no score to rank"];
  const played = mode === "daily" ? "voyage" : mode;
  const facts = catalogue.modes.find((one) => one.mode === played && one.rules === rules);
  if (!facts) return ["mode", `cannot be ${mode} by rules ${rules}`];

  const foreign = `does not go with the mode ${mode} by rules ${rules}`;
  const mostPlayers = mode === "daily" ? 1 : facts.mostPlayers;
  if (players < 1 || players > mostPlayers) return ["players", `must be from 1 to ${mostPlayers} in ${mode}`];
  if (ship && !ships.includes(ship)) return ["ship", `must be one of ${ships.join(", ")}`];
  if (ship && !(mode === "voyage" && facts.hasShips)) return ["ship", foreign];
  if (difficulty > topDifficulty) return ["difficulty", `must be from 0 to ${topDifficulty}`];
  if (difficulty !== 1 && !(mode === "voyage" && facts.hasDifficulty)) return ["difficulty", foreign];
  if (endless && mode !== "voyage") return ["endless", foreign];
  if (seconds > mostSeconds) return ["seconds", `must be from 1 to ${mostSeconds}`];
  if (mode === "daily" && seed !== undefined && startOfDay(seed) === undefined)
    return ["seed", "must be a date, as YYYYMMDD, for a Daily"];
  if (mode !== "trick") return level === undefined ? undefined : ["level", foreign];
  if (seed !== undefined) return ["seed", foreign];
  if (level === undefined || !(levels.includes(level) || startOfDay(level) !== undefined))
    return ["level", "must be an id that `shardwake-sim list` prints, or a Daily shot's date as YYYYMMDD"];
  return undefined;
}

const standardId = new RegExp(
  "^(?:(?<plain>classic|dodge|storm)|voyage-d(?<difficulty>\\d)|daily-(?<seed>\\d{8})|(?:shot|level)-(?<level>.+?))" +
    "-r(?<rules>\\d+)(?<endless>-endless)?(?:-p(?<players>\\d))?(?:-s(?<seconds>\\d+))?(?<assisted>-assisted)?$",
);

/** An id that has this form is kept for the standard boards, those of later versions too. */
export const looksStandard = (id: string): boolean => standardId.test(id);

/** The reverse of `boardId`. */
export function standardBoard(id: string, catalogue: Catalogue): BoardInfo | undefined {
  const parts = standardId.exec(id)?.groups;
  if (!parts) return undefined;
  const mode = parts.plain ?? (parts.level ? "trick" : parts.seed ? "daily" : "voyage");
  const challenge: Pinned = { mode: mode as Challenge["mode"], rules: Number(parts.rules) };
  for (const field of ["seed", "players", "difficulty", "seconds"] as const)
    if (parts[field]) challenge[field] = Number(parts[field]);
  if (parts.endless) challenge.endless = true;
  if (parts.level) challenge.level = parts.level;
  const assisted = parts.assisted !== undefined;
  const real = boardId(challenge, assisted) === id && !faultOf(challenge, catalogue);
  return real ? { id, challenge, assisted } : undefined;
}
