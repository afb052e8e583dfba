// NAME.json beside a model says what its mesh does not: which way it flies, and what takes the player's colour.
import { existsSync, readFileSync } from "node:fs";
import { dot, faceNormal, fromGltf, type Vec3 } from "./vectors.ts";

export interface Notes {
  /** From the file's directions to the game's. */
  turn(vector: Vec3): Vec3;
  /** The names of materials. */
  paint: string[];
}

const axes = new Map<unknown, Vec3>([
  ["+x", [1, 0, 0]],
  ["-x", [-1, 0, 0]],
  ["+y", [0, 1, 0]],
  ["-y", [0, -1, 0]],
  ["+z", [0, 0, 1]],
  ["-z", [0, 0, -1]],
]);

function readAxis(field: string, value: unknown): Vec3 {
  const axis = axes.get(value);
  if (!axis) throw new Error(`${field} must be one of ${[...axes.keys()].join(", ")}`);
  return fromGltf(axis);
}

export function readNotes(file: string): Notes {
  const json: unknown = existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {};
  if (typeof json !== "object" || !json || Array.isArray(json)) throw new Error("it must hold a JSON object");
  const { nose = "+z", top = "+y", paint = [], ...rest } = json as Record<string, unknown>;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new Error(`it may have nose, top and paint, but not ${unknown}`);
  if (!Array.isArray(paint)) throw new Error("paint must be a list of materials' names");

  const [forward, up] = [readAxis("nose", nose), readAxis("top", top)];
  if (dot(forward, up) !== 0)
    throw new Error(`nose and top must be at right angles, and are ${nose} and ${top}`);
  const left = faceNormal([0, 0, 0], up, forward);
  return { turn: (vector) => [dot(vector, forward), dot(vector, left), dot(vector, up)], paint };
}
