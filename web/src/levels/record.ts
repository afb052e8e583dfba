// What a player has done at levels, in the save's progress, where nothing is ever taken away. `stars` has
// "ID:STARS". `shots` has "DATE:TRY" from a try's first lance, and "DATE:TRY:STARS:BROKEN:TARGETS" from its end.

import { dailySeed } from "../engine/run-options.ts";
import type { Progress } from "../saves/progress.ts";

export const countedTries = 3;
const alwaysOpen = 2;

export const starsOf = ({ stars = {} }: Progress, id: string): number =>
  [3, 2, 1].find((count) => `${id}:${count}` in stars) ?? 0;

/** Those with a star, and the first two without. */
export function openLevels(progress: Progress, ids: string[]): Set<string> {
  const uncleared = ids.filter((id) => starsOf(progress, id) === 0);
  return new Set(ids.filter((id) => uncleared.indexOf(id) < alwaysOpen));
}

/** One that was given up has no stars and no targets. */
export interface Try {
  stars: number;
  broken: number;
  targets: number;
}

export function triesOf({ shots = {} }: Progress, date: number): Try[] {
  const own = Object.keys(shots).filter((key) => key.startsWith(`${date}:`));
  return Array.from({ length: countedTries }, (_, index) => `${date}:${index + 1}`)
    .filter((key) => key in shots)
    .map((key) => {
      const [, , stars = 0, broken = 0, targets = 0] =
        own
          .find((each) => each.startsWith(`${key}:`))
          ?.split(":")
          .map(Number) ?? [];
      return { stars, broken, targets };
    });
}

/** Three stars leave nothing to try for. */
export const triesLeft = (tries: Try[]): number =>
  tries.some(({ stars }) => stars === 3) ? 0 : countedTries - tries.length;

/** Days in a row on which a try that counted cleared the Daily shot. Today's may be still to come. */
export function shotStreak(progress: Progress, now: number): number {
  const cleared = (daysAgo: number) =>
    triesOf(progress, dailySeed(new Date(now - daysAgo * 86_400_000))).some(({ stars }) => stars > 0);
  const first = cleared(0) ? 0 : 1;
  let days = 0;
  while (cleared(first + days)) days++;
  return days;
}

/** For a chat. It says how each try went, and nothing of where or how. */
export const tryLine = ({ stars, broken, targets }: Try): string =>
  targets === 0
    ? "✖️"
    : `${"🟩".repeat(broken)}${"⬛".repeat(Math.max(targets - broken, 0))} ${"⭐".repeat(stars)}`.trim();
