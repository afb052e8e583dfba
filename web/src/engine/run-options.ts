// The names and limits of a run.
import type { Mode, Pilot, Quality, RunOptions } from "./types.ts";

/** In the order of the engine's enumerations. */
export const modes: readonly Mode[] = ["classic", "voyage", "dodge", "storm"];
export const pilots: readonly Pilot[] = ["idle", "novice", "expert"];
export const fixedQualities: readonly Quality[] = ["low", "medium", "high"];
export const startableModes: readonly RunOptions["mode"][] = [...modes, "daily"];

/** As in src/game/replay/replay.hpp. */
export const maxReplayBytes = 4 * 2 ** 20;

export const hasCoop = (mode: RunOptions["mode"]): boolean => mode === "voyage" || mode === "classic";

export const largestSeed = 0xffffffff;
export const randomSeed = (): number => Math.floor(Math.random() * (largestSeed + 1));

export function dailySeed(date: Date): number {
  return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

export const listOf = (words: readonly string[]): string =>
  `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;

/** Throws a RangeError that names the wrong option. They may come from a script with no types. */
export function checkRunOptions({ mode, seed, players, pilot }: RunOptions): void {
  const insist = (holds: boolean, name: string, value: unknown, wanted: string) => {
    if (!holds) throw new RangeError(`${name} must be ${wanted}, not ${JSON.stringify(value)}.`);
  };
  const within = (value: number | undefined, least: number, most: number) =>
    value === undefined || (Number.isInteger(value) && value >= least && value <= most);
  const coop = hasCoop(mode);

  insist(startableModes.includes(mode), "mode", mode, listOf(startableModes));
  insist(within(seed, 0, largestSeed), "seed", seed, `a whole number from 0 to ${largestSeed}`);
  insist(within(players, 1, coop ? 4 : 1), "players", players, coop ? "from 1 to 4" : `1 in ${mode}`);
  insist(pilot === undefined || pilots.includes(pilot), "pilot", pilot, listOf(pilots));
}
