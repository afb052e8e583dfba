// What a player has opened, by the game's tables of keys, and so what their next run is flown with.

import type { ShipName } from "../api.ts";
import { difficultyKeys, shipIds, shipKeys } from "../engine/bridge.ts";
import type { HostAttributes } from "../engine/types.ts";
import type { Progress } from "../saves/progress.ts";
import { usualDifficulty } from "../saves/scores.ts";
import type { SaveStore } from "../saves/store.ts";

/** The achievement that opens a ship, or "". */
export const keyOf = (ship: ShipName): string => shipKeys[shipIds.indexOf(ship)] ?? "";

export function shipOpen({ achievements = {} }: Progress, ship: ShipName): boolean {
  return !keyOf(ship) || keyOf(ship) in achievements;
}

export function difficultyOpen({ victories = {} }: Progress, difficulty: number): boolean {
  const best = Math.max(-1, ...Object.keys(victories).map(Number).filter(Number.isFinite));
  return best >= (difficultyKeys[difficulty] ?? Number.POSITIVE_INFINITY);
}

/** The page's word comes first, and is not subject to unlocks. */
export function chosenShip({ ship }: HostAttributes, { save, settings }: SaveStore, seat: number): ShipName {
  const own = settings.ships[seat];
  return ship ?? (own && shipOpen(save.progress, own) ? own : "kestrel");
}

export function chosenDifficulty({ difficulty }: HostAttributes, { save, settings }: SaveStore): number {
  return (
    difficulty ?? (difficultyOpen(save.progress, settings.difficulty) ? settings.difficulty : usualDifficulty)
  );
}
