// What a player has opened, which follows from what they have earned, and so what their next run is flown with.

import type { ShipName } from "../api.ts";
import type { HostAttributes } from "../engine/types.ts";
import type { Progress } from "../saves/progress.ts";
import { usualDifficulty } from "../saves/scores.ts";
import type { SaveStore } from "../saves/store.ts";

/** The achievement that opens each ship. Any other is open from the start. */
export const shipKeys: { [Ship in ShipName]?: string } = {
  heron: "gatecrasher",
  wraith: "avalanche",
  swift: "deep_space",
};

export function shipOpen({ achievements = {} }: Progress, ship: ShipName): boolean {
  const key = shipKeys[ship];
  return key === undefined || key in achievements;
}

export function difficultyOpen({ victories = {} }: Progress, difficulty: number): boolean {
  return difficulty <= usualDifficulty || Object.keys(victories).some((won) => Number(won) >= difficulty - 1);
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
