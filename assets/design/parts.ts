// A design is a list of parts: a shape, its material, and the copies that are made of it.
import { range, type Vec3 } from "../cook/vectors.ts";
import type { Shape } from "./shapes.ts";

export interface Material {
  colour: Vec3;
  emission?: Vec3;
  roughness: number;
  metal?: number;
}

/** In linear light. The game tints those whose names start with "paint". */
export const materials = {
  paint: { colour: [0.9, 0.9, 0.9], emission: [0.07, 0.07, 0.07], roughness: 0.5 },
  paintLight: { colour: [0.1, 0.1, 0.1], emission: [0.8, 0.8, 0.8], roughness: 0.6 },
  paintGem: { colour: [0.9, 0.9, 0.9], emission: [0.1, 0.1, 0.1], roughness: 0.3 },
  white: { colour: [0.72, 0.76, 0.82], emission: [0.025, 0.028, 0.034], roughness: 0.5 },
  steel: { colour: [0.25, 0.26, 0.31], roughness: 0.45, metal: 0.4 },
  gunmetal: { colour: [0.075, 0.075, 0.1], roughness: 0.45, metal: 0.3 },
  dark: { colour: [0.03, 0.032, 0.045], roughness: 0.6 },
  glass: { colour: [0.01, 0.03, 0.07], emission: [0, 0.01, 0.03], roughness: 0.1 },
  crimson: { colour: [0.42, 0.014, 0.026], roughness: 0.45 },
  ochre: { colour: [0.6, 0.2, 0.015], roughness: 0.55 },
  violet: { colour: [0.17, 0.04, 0.36], roughness: 0.35, metal: 0.2 },
  teal: { colour: [0.008, 0.13, 0.12], emission: [0, 0.004, 0.004], roughness: 0.3 },
  navy: { colour: [0.03, 0.05, 0.2], roughness: 0.35, metal: 0.2 },
  bone: { colour: [0.62, 0.52, 0.38], emission: [0.02, 0.016, 0.01], roughness: 0.55 },
  brass: { colour: [0.58, 0.36, 0.07], emission: [0.02, 0.011, 0], roughness: 0.4, metal: 0.4 },
  /** Only for what lasers cannot break. */
  armour: { colour: [0.34, 0.44, 0.62], emission: [0.012, 0.018, 0.034], roughness: 0.3, metal: 0.5 },
  alarm: { colour: [0.1, 0, 0], emission: [1, 0.025, 0.04], roughness: 0.4 },
  furnace: { colour: [0.1, 0.02, 0], emission: [1, 0.16, 0.012], roughness: 0.6 },
  plasma: { colour: [0.1, 0, 0.1], emission: [0.9, 0.03, 0.5], roughness: 0.4 },
  sun: { colour: [0.1, 0.05, 0], emission: [1, 0.42, 0.08], roughness: 0.6 },
} satisfies Record<string, Material>;

export interface Copy {
  turn?: number;
  mirrored?: boolean;
}

export type Part = readonly [material: keyof typeof materials, shape: Shape, copies?: Copy[]];

export const bothSides: Copy[] = [{}, { mirrored: true }];

/** `offset` is a share of the step between copies. */
export const around = (count: number, offset = 0): Copy[] =>
  range(count).map((index) => ({ turn: ((index + offset) / count) * 2 * Math.PI }));

export const turned = (...degrees: number[]): Copy[] =>
  degrees.map((angle) => ({ turn: (angle * Math.PI) / 180 }));
