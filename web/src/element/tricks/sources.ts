// Where a level comes from, and how to find one by the name that a page gives it.

import levels from "shardwake-levels";
import { maxLevelBytes } from "../../engine/bridge.ts";
import { dailyEnds, dailySeed } from "../../engine/run-options.ts";
import type { Engine } from "../../engine/types.ts";
import { asFailure, Failure } from "../../failure.ts";
import { fetchFile } from "../../fetch-file.ts";
import { type Level, type LevelData, levelFrom, levelOf, unpack } from "../../levels/level.ts";
import type { Workbench } from "../../levels/workbench.ts";
import { type Translator, translationOf } from "../../messages.ts";
import type { Rival } from "../../runs/runs.ts";
import { readLink } from "../../saves/link.ts";

export const builtIn = new Map(levels as [string, LevelData][]);
export const firstDailyShot = 20261201;

export interface Source {
  level: Level;
  from: "map" | "daily" | "kept" | "editor" | "page" | "replay";
  /** What its stars are recorded under. */
  id?: string;
  date?: number;
  bench?: Workbench;
  seconds?: number;
  rival?: Rival;
}

export const builtInSource = (engine: Engine, id: string): Source => ({
  level: levelOf(engine, builtIn.get(id) as LevelData),
  from: "map",
  id,
});

/** Making one is a search, so each is made once. */
const dailies = new Map<number, Level>();

export function dailySource(engine: Engine, date: number): Source {
  const level = dailies.get(date) ?? levelFrom(engine, (calls) => calls.levelOfDay(date));
  dailies.set(date, level);
  return { level, from: "daily", id: String(date), date };
}

/** Rejects with a Failure that names the cause. */
export async function findLevel(engine: Engine, name: string, signal: AbortSignal): Promise<Source> {
  const today = dailySeed(new Date());
  if (builtIn.has(name)) return builtInSource(engine, name);
  if (name === "daily") return dailySource(engine, today);
  if (/^\d{8}$/.test(name)) {
    const date = Number(name);
    if (dailySeed(new Date(dailyEnds(date) - 1)) === date && date <= today) return dailySource(engine, date);
    throw new Failure("level", ["tricks.noSuchDay", { name }]);
  }
  if (!/[/.#:?]/.test(name)) throw new Failure("level", ["tricks.noSuchLevel", { name: name.slice(0, 40) }]);
  let packed: Uint8Array | undefined;
  try {
    packed = readLink(name, "level");
  } catch (error) {
    throw asFailure("level", error);
  }
  if (packed) return { level: unpack(engine, packed), from: "page" };
  const text = await fetchFile("level", name, maxLevelBytes, signal);
  return { level: levelFrom(engine, (calls) => calls.levelRead(text)), from: "page" };
}

/** A built-in level's id, or a Daily shot's date. Anyone can give a level either name, so its contents decide. */
export function knownAs(engine: Engine, { packed, data }: Level, date?: number): string | undefined {
  const is = ({ level }: Source) => String(level.packed) === String(packed);
  if (date) return is(dailySource(engine, date)) ? String(date) : undefined;
  return [...builtIn].find(([id, { title }]) => title === data.title && is(builtInSource(engine, id)))?.[0];
}

/** A built-in level's name or idea, in the player's language. */
export const levelWords = (t: Translator, id: string, part: "title" | "idea"): string | undefined =>
  translationOf(t, ["level", id, part].join(".")) ?? builtIn.get(id)?.[part];
