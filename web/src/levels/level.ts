// A level as its file has it: see docs/levels.md. The engine is the judge of what is one.

import type { Calls, LevelFile } from "../engine/bridge.ts";
import type { Engine } from "../engine/types.ts";
import { Failure } from "../failure.ts";

export interface Spot {
  x: number;
  y: number;
}

export type Kind =
  "stone" | "ice" | "volatile" | "marked" | "core" | "iron" | "mirror" | "well" | "freighter";
export type Size = "small" | "medium" | "large";

export interface Piece extends Spot {
  kind?: Kind;
  size?: Size;
  tilt?: number;
  orbit?: "clockwise" | "anticlockwise";
  swing?: Spot;
}

export interface LevelData {
  format: "shardwake-level";
  version: number;
  rules: number;
  title: string;
  idea?: string;
  par: number;
  ship: Spot & { heading: number };
  rail?: Spot & { stops: number };
  wraps?: boolean;
  period?: number;
  pivot?: Spot;
  upgrades?: string[];
  best?: number;
  hint?: unknown;
  pieces: Piece[];
}

/** One that the engine has read. */
export interface Level {
  data: LevelData;
  text: string;
  packed: Uint8Array;
}

/** Throws what the engine has to say against it. */
export function levelFrom(engine: Engine, read: (calls: Calls) => LevelFile): Level {
  const file = engine.withModule(read);
  if (!file) throw new DOMException("", "AbortError");
  if (file.error) throw new Failure("level", file.error);
  return { data: JSON.parse(file.text), text: file.text, packed: file.packed };
}

export const levelOf = (engine: Engine, data: LevelData): Level =>
  levelFrom(engine, (calls) => calls.levelRead(new TextEncoder().encode(JSON.stringify(data))));

export const unpack = (engine: Engine, packed: Uint8Array): Level =>
  levelFrom(engine, (calls) => calls.levelUnpack(packed));
