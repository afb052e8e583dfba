// The names and limits of a run.
import type { ShipName } from "../api.ts";
import type * as bridge from "./bridge.ts";
import {
  latestRules,
  leastPlayers,
  maxSeconds,
  modes,
  mostPlayers,
  offers,
  pilots,
  qualities,
  shipIds,
  topDifficulty,
} from "./bridge.ts";
import type { RunOptions } from "./types.ts";

export { latestRules, maxReplayBytes, maxSeconds, modes, pilots, topDifficulty } from "./bridge.ts";

export const shipNames = shipIds as ShipName[];
export const fixedQualities = qualities.filter((quality) => quality !== "auto");
export const startableModes: readonly RunOptions["mode"][] = [...modes, "daily"];

const seatsIn = (mode: RunOptions["mode"]): number => (mode === "daily" ? 1 : mostPlayers[mode]);
export const hasCoop = (mode: RunOptions["mode"]): boolean => seatsIn(mode) > 1;

/** Whether they are earlier rules, whose code is not in the first download. */
export const isPast = (rules?: number | null): boolean => (rules ?? latestRules) !== latestRules;

/** Whether that version of the rules has the mode, or in that mode a lance, or a ship or difficulty to choose. */
export function isOffered(what: keyof bridge.Offer, mode: RunOptions["mode"], rules = latestRules): boolean {
  return mode === "daily" ? what === "mode" : (offers[mode]?.[what].includes(rules) ?? false);
}

/** Whether the page's `modes` let it be played. */
export const allows = (page: { modes: readonly string[] | null }, mode: RunOptions["mode"]): boolean =>
  page.modes?.includes(mode) ?? true;

export const largestSeed = 0xffffffff;
export const randomSeed = (): number => Math.floor(Math.random() * (largestSeed + 1));

export function dailySeed(date: Date): number {
  return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** When that Daily gives way to the next. */
export const dailyEnds = (seed: number): number =>
  Date.UTC(Math.floor(seed / 10000), (Math.floor(seed / 100) % 100) - 1, (seed % 100) + 1);

export const listOf = (words: readonly string[]): string =>
  `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;

/** Throws a RangeError that names the wrong option. They may come from a script with no types. */
export function checkRunOptions(options: RunOptions): void {
  const { mode, seed, players, pilot, bots, rules, ship, difficulty, seconds, endless, level } = options;
  const insist = (holds: boolean, name: keyof RunOptions, wanted: string) => {
    if (!holds) throw new RangeError(`${name} must be ${wanted}, not ${JSON.stringify(options[name])}.`);
  };
  const within = (value: number | undefined, least: number, most: number) =>
    value === undefined || (Number.isInteger(value) && value >= least && value <= most);

  insist(startableModes.includes(mode), "mode", listOf(startableModes));
  const [fewest, most] = [mode === "daily" ? 1 : leastPlayers[mode], seatsIn(mode)];
  insist(within(seed, 0, largestSeed), "seed", `a whole number from 0 to ${largestSeed}`);
  insist(within(players, fewest, most), "players", most > 1 ? `from ${fewest} to ${most}` : `1 in ${mode}`);
  insist(within(rules, 1, latestRules), "rules", `a version from 1 to ${latestRules}`);
  insist(isOffered("mode", mode, rules), "rules", `a version that has ${mode}`);
  insist(pilot === undefined || pilots.includes(pilot), "pilot", listOf(pilots));
  insist(ship === undefined || shipNames.includes(ship), "ship", listOf(shipNames));
  insist(within(difficulty, 0, topDifficulty), "difficulty", `a whole number from 0 to ${topDifficulty}`);
  for (const name of ["ship", "difficulty"] as const) {
    const where = isOffered(name, mode) ? `under rules ${rules}` : `in ${mode}`;
    insist(options[name] === undefined || isOffered(name, mode, rules), name, `left out ${where}`);
  }
  insist(within(seconds, 1, maxSeconds), "seconds", `a whole number from 1 to ${maxSeconds}`);
  insist(
    !endless || (endless === true && mode === "voyage"),
    "endless",
    mode === "voyage" ? "true or false" : `left out in ${mode}`,
  );
  insist(
    level === undefined || (mode === "trick" && typeof level === "string"),
    "level",
    mode === "trick" ? "text" : `left out in ${mode}`,
  );
  insist(pilot === undefined || mode !== "trick", "pilot", "left out in trick");
  const mostBots = mode === "duel" ? (players ?? most) - 1 : 0;
  insist(within(bots, 0, mostBots), "bots", mostBots > 0 ? `from 0 to ${mostBots}` : `left out in ${mode}`);
}

/** Fills in what the engine needs of options that have passed their check. */
export function engineOptions({ mode, ship, ...options }: RunOptions): Partial<bridge.RunOptions> {
  const run: Partial<bridge.RunOptions> = { ...options, seed: options.seed ?? randomSeed() };
  if (ship) run.ships = Array(seatsIn(mode)).fill(shipNames.indexOf(ship));
  if (mode === "duel" && run.players === undefined) {
    if (!run.pilot) run.bots ??= 1;
    run.players = Math.max(leastPlayers.duel, (run.bots ?? 0) + 1);
  }
  if (run.bots) run.pilot ??= "novice";
  return mode === "daily"
    ? { ...run, mode: "voyage", seed: dailySeed(new Date()), daily: true }
    : { ...run, mode };
}
