// Which runs are taken, and on which boards. Whatever the header can tell is judged before playing.
import { boardId } from "../../src/boards/protocol.ts";
import type { Result } from "../verifier/api.ts";
import type { Catalogue, Header } from "../verifier/engine.ts";
import { assistedSuffix, challengeOf, matches, type Pinned, startOfDay } from "./challenges.ts";
import { type Contest, isOpen } from "./contests.ts";
import { type BoardLimits, costOf } from "./limits.ts";
import { Refusal, tooCostly } from "./refusal.ts";

export interface Destination {
  id: string;
  /** Only an operator's board has one: a standard board's is in its id. */
  challenge?: Pinned;
}

const [ticksPerSecond, secondsPerDay] = [60, 86_400];

export function checkHeader(header: Header, catalogue: Catalogue, limits: BoardLimits): void {
  if (costOf(header.ticks, header.rocks ?? 0) > limits.cost) throw tooCostly();
  if (header.bot) throw new Refusal("bot", "A bot flew this run, so it does not rank.");
  if (header.practice) throw new Refusal("practice", "This run was practice, so it does not rank.");
  if (header.mode === "duel") throw new Refusal("no-board", "Duels have no board.");
  if (header.rocks !== null && header.rocks !== catalogue.stormRocks)
    throw new Refusal("no-board", `Only a Storm of ${catalogue.stormRocks} rocks has a board.`);
}

export function checkDay({ daily, seed, ticks }: Header, now: number, limits: BoardLimits): void {
  if (!daily) return;
  const seconds = (now - (startOfDay(seed) ?? Number.POSITIVE_INFINITY)) / 1000;
  if (seconds < 0 || seconds > secondsPerDay + ticks / ticksPerSecond + limits.graceSeconds)
    throw new Refusal("closed", "A Daily ranks only on its own day, in UTC.");
}

/** The operator's boards come first. A custom level has none. */
export function boardsFor(header: Header, result: Result, contests: Contest[], now: number): Destination[] {
  if (!result.over) throw new Refusal("unfinished", "This run is not over.");
  if (result.stars === 0) throw new Refusal("unfinished", "This level was not cleared.");
  if (result.level?.startsWith("custom-")) return [];

  const played = challengeOf({ ...header, daily: result.daily, level: result.level });
  // An absent player's ship is out of harm's way, and anyone can write absences into a replay.
  const assisted = result.assisted || result.absences > 0;
  const own = contests
    .filter((contest) => isOpen(contest, now) && matches(contest.challenge, played, header.ships))
    .map(({ id, challenge }) => ({ id: assisted ? id + assistedSuffix : id, challenge }));
  return [...own, { id: boardId(played, assisted) }];
}
