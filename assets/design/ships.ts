// The ships besides the first. Each has its own outline: a pair of claws, a ray and a needle. All have their
// engines where the flames are drawn.
import { bothSides, type Part } from "./parts.ts";
import { band, block, hull, limb, moved, panel } from "./shapes.ts";

const engines: Part[] = [
  [
    "steel",
    hull(
      [
        [-0.7, 0.09, 0.12],
        [-0.58, 0.12, 0.19],
        [-0.2, 0.08, 0.12],
      ],
      0.2,
    ),
    bothSides,
  ],
  ["paintLight", block(-0.76, 0.12, -0.66, 0.28, 0.1, 0.02), bothSides],
];

const canopy = (x: number, base: number): Part => [
  "glass",
  hull(
    [
      [x, 0.04, 0.08],
      [x + 0.14, 0.11, 0.15],
      [x + 0.42, 0.02, 0.02],
    ],
    0,
    base,
  ),
];

const heron: Part[] = [
  ["gunmetal", block(-0.46, -0.56, -0.06, 0.56, -0.04)],
  [
    "white",
    panel(
      [-0.1, 0.5, -0.2, 0.3, 0.14, 0.42, 0.5, 0.46, 0.3, 0.72, -0.3, 0.76, -0.6, 0.5, -0.46, 0.3],
      0.02,
      0.06,
    ),
    bothSides,
  ],
  ["paint", limb([0, 0.6, 0.1, 0.4, 0.58, 0.11, 0.66, 0.46, 0.07, 0.8, 0.3, 0.01], 0.06, false), bothSides],
  ["paintLight", block(-0.4, 0.5, -0.14, 0.58, 0.09, 0.01), bothSides],
  ...engines,
  [
    "white",
    hull([
      [-0.6, 0.1, 0.14],
      [-0.35, 0.24, 0.28],
      [0.15, 0.22, 0.27],
      [0.45, 0.08, 0.14],
      [1, 0.015, 0.03],
    ]),
  ],
  [
    "paint",
    hull([
      [0.55, 0.075, 0.13],
      [1.01, 0.02, 0.035],
    ]),
  ],
  ["paint", moved(band(0.14, 0.06, 0.27, 8), -0.3, 0)],
  canopy(-0.08, 0.19),
];

const wraith: Part[] = [
  ["gunmetal", panel([0, 0, 0.8, 0, 0.3, 0.5, -0.5, 0.87, -0.3, 0.42, -0.56, 0], -0.04), bothSides],
  [
    "white",
    panel([0.2, 0.3, 0.3, 0.05, 0.86, 0.03, 0.36, 0.5, -0.46, 0.88, -0.06, 0.44], 0.01, 0.045),
    bothSides,
  ],
  ["paint", panel([0.14, 0.06, 0.08, 0.26, -0.16, 0.48, -0.34, 0.06], 0.02, 0.04), bothSides],
  ["paintLight", limb([0.5, 0.3, 0.015, 0.26, 0.49, 0.025, -0.3, 0.77, 0.015], 0.055, false), bothSides],
  ...engines,
  [
    "white",
    hull([
      [-0.95, 0.01, 0.02],
      [-0.4, 0.06, 0.14],
      [0.25, 0.17, 0.22],
      [0.9, 0.015, 0.04],
    ]),
  ],
  canopy(0.12, 0.13),
];

const swift: Part[] = [
  [
    "white",
    panel([-0.2, 0.08, -0.02, 0.12, -0.4, 0.4, -0.86, 0.54, -0.56, 0.26, -0.5, 0.08], 0, 0.035),
    bothSides,
  ],
  ["paint", panel([-0.44, 0.3, -0.4, 0.39, -0.85, 0.53, -0.6, 0.31], 0.035, 0.012), bothSides],
  ["paint", panel([0.6, 0.04, 0.3, 0.3, 0.2, 0.3, 0.26, 0.04], 0.02, 0.025), bothSides],
  ...engines,
  [
    "white",
    hull([
      [-0.7, 0.04, 0.1],
      [-0.35, 0.14, 0.25],
      [0.15, 0.135, 0.22],
      [0.6, 0.07, 0.12],
      [1, 0.008, 0.02],
    ]),
  ],
  [
    "paintLight",
    hull([
      [0.68, 0.06, 0.11],
      [1.02, 0.012, 0.026],
    ]),
  ],
  ["paint", block(-0.6, -0.035, -0.2, 0.035, 0.24, 0.02)],
  canopy(-0.12, 0.15),
];

export const ships = { heron, wraith, swift };
