// The figures that the editor lays down with one press, about the origin. Their rocks are a shard's flight apart.

import type { Spot } from "./level.ts";

const gap = 7.5;
const times = (count: number, at: (index: number) => Spot): Spot[] =>
  Array.from({ length: count }, (_, index) => at(index));
const polar = (radius: number, angle: number): Spot => ({
  x: radius * Math.cos(angle),
  y: radius * Math.sin(angle),
});

export const shapes = {
  single: [{ x: 0, y: 0 }],
  line: times(6, (index) => ({ x: (index - 2.5) * gap, y: 0 })),
  arc: times(8, (index) => polar(32, Math.PI / 2 + ((index - 3.5) * gap) / 32)).map(({ x, y }) => ({
    x,
    y: y - 27,
  })),
  ring: times(12, (index) => polar(14.5, (index * Math.PI) / 6)),
  wedge: [0, 1, 2, 3].flatMap((row) =>
    times(row + 1, (index) => ({ x: (row - 2) * 8.5, y: (index - row / 2) * 7 })),
  ),
  spiral: times(16, (index) => polar(Math.sqrt(100 + 36 * index), (Math.sqrt(100 + 36 * index) - 10) / 2.4)),
} satisfies Record<string, Spot[]>;

export type Shape = keyof typeof shapes;
