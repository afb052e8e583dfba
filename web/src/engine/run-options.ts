// The names and limits of a run.
import { latestRules, modes, mostPlayers, pilots, qualities } from "./bridge.ts";
import type { RunOptions } from "./types.ts";

export { latestRules, maxReplayBytes, modes, pilots } from "./bridge.ts";

export const fixedQualities = qualities.filter((quality) => quality !== "auto");
export const startableModes: readonly RunOptions["mode"][] = [...modes, "daily"];

const seatsIn = (mode: RunOptions["mode"]): number => (mode === "daily" ? 1 : mostPlayers[mode]);
export const hasCoop = (mode: RunOptions["mode"]): boolean => seatsIn(mode) > 1;

export const largestSeed = 0xffffffff;
export const randomSeed = (): number => Math.floor(Math.random() * (largestSeed + 1));

export function dailySeed(date: Date): number {
  return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

export const listOf = (words: readonly string[]): string =>
  `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;

/** Throws a RangeError that names the wrong option. They may come from a script with no types. */
export function checkRunOptions({ mode, seed, players, pilot, rules }: RunOptions): void {
  const insist = (holds: boolean, name: string, value: unknown, wanted: string) => {
    if (!holds) throw new RangeError(`${name} must be ${wanted}, not ${JSON.stringify(value)}.`);
  };
  const within = (value: number | undefined, least: number, most: number) =>
    value === undefined || (Number.isInteger(value) && value >= least && value <= most);
  const seats = seatsIn(mode);

  insist(startableModes.includes(mode), "mode", mode, listOf(startableModes));
  insist(within(seed, 0, largestSeed), "seed", seed, `a whole number from 0 to ${largestSeed}`);
  insist(within(players, 1, seats), "players", players, seats > 1 ? `from 1 to ${seats}` : `1 in ${mode}`);
  insist(within(rules, 1, latestRules), "rules", rules, `a version from 1 to ${latestRules}`);
  insist(pilot === undefined || pilots.includes(pilot), "pilot", pilot, listOf(pilots));
}
