// The players' craft and what they collect: white hulls, clean edges, and a tint chosen by the game.
import { around, bothSides, type Part } from "./parts.ts";
import { band, block, dome, hull, lathe, panel, strip } from "./shapes.ts";

const ship: Part[] = [
  ["gunmetal", panel([0.3, 0.1, -0.36, 0.66, -0.66, 0.66, -0.48, 0.1], -0.06), bothSides],
  ["white", panel([0.56, 0.1, -0.22, 0.63, -0.54, 0.63, -0.36, 0.1], 0, 0.04), bothSides],
  ["paint", panel([0.08, 0.4, -0.22, 0.6, -0.51, 0.6, -0.44, 0.4], 0.04, 0.015), bothSides],
  [
    "white",
    hull(
      [
        [-0.74, 0.02, 0.02],
        [-0.56, 0.075, 0.1],
        [-0.22, 0.06, 0.09],
        [0.16, 0.01, 0.02],
      ],
      0.66,
    ),
    bothSides,
  ],
  ["paintLight", block(-0.58, 0.635, -0.36, 0.685, 0.1, 0.01), bothSides],
  [
    "steel",
    hull(
      [
        [-0.7, 0.09, 0.12],
        [-0.58, 0.125, 0.2],
        [-0.22, 0.115, 0.19],
        [-0.06, 0.05, 0.08],
      ],
      0.2,
    ),
    bothSides,
  ],
  ["paintLight", block(-0.76, 0.12, -0.66, 0.28, 0.1, 0.02), bothSides],
  [
    "white",
    hull([
      [-0.62, 0.07, 0.14],
      [-0.3, 0.16, 0.27],
      [0.2, 0.19, 0.27],
      [0.62, 0.115, 0.16],
      [1, 0.012, 0.02],
    ]),
  ],
  [
    "paint",
    hull([
      [0.66, 0.112, 0.155],
      [1.01, 0.016, 0.026],
    ]),
  ],
  [
    "glass",
    hull(
      [
        [-0.04, 0.04, 0.1],
        [0.12, 0.115, 0.17],
        [0.34, 0.095, 0.14],
        [0.56, 0.02, 0.02],
      ],
      0,
      0.18,
    ),
  ],
  ["paint", block(-0.5, -0.04, -0.1, 0.04, 0.26, 0.02)],
];

const drone: Part[] = [
  ["white", band(0.9, 0.55, 0, 4, 84), around(3, 0.5)],
  ["steel", panel([0.3, -0.16, 1, 0, 0.3, 0.16], 0.05), around(3)],
  ["paintLight", dome(0.4, 0.05, 0.3, 10)],
];

const crystal: Part[] = [
  [
    "paintGem",
    lathe(
      [
        [0, -1.25],
        [0.7, -0.35],
        [0.7, 0.35],
        [0, 1.25],
      ],
      5,
    ),
  ],
];

// The middle of each of these is dark or empty, to carry an icon.
const pickup: Part[] = [
  ["dark", strip(0.8, 0, 0, 12)],
  ["paintLight", strip(0.82, 0.7, 0.02, 24)],
  ["white", band(1, 0.78, 0.03, 4, 62), around(4)],
];

const pod: Part[] = [
  [
    "gunmetal",
    lathe(
      [
        [0.96, 0],
        [0.86, 0.12],
        [0.62, 0.12],
        [0.54, 0.02],
      ],
      6,
    ),
  ],
  ["glass", strip(0.56, 0, 0.02, 6)],
  ["paintLight", strip(0.62, 0.57, 0.13, 6)],
  [
    "white",
    panel([0.62, -0.3, 0.86, -0.36, 0.9, -0.2, 0.9, 0.2, 0.86, 0.36, 0.62, 0.3], 0.12, 0.05),
    around(6, 0.5),
  ],
  ["paint", block(0.7, -0.13, 0.82, 0.13, 0.17, 0.02), around(6, 0.5)],
  ["paintLight", block(0.86, -0.03, 1, 0.03, 0.12, 0.01), around(6)],
];

const gate: Part[] = [
  ["gunmetal", band(0.92, 0.72, 0, 32)],
  ["paintLight", strip(0.73, 0.69, 0.02, 32)],
  ["white", band(0.95, 0.77, 0.06, 6, 66), around(4, 0.5)],
  ["steel", panel([0.62, 0, 0.8, -0.11, 1, -0.08, 1, 0.08, 0.8, 0.11], 0.1), around(4)],
  ["paintLight", block(0.8, -0.025, 0.95, 0.025, 0.14, 0.01), around(4)],
];

const freighter: Part[] = [
  ["gunmetal", block(-0.8, -0.3, 0.6, 0.3, -0.04)],
  ...[-0.62, -0.26, 0.1].flatMap((x): Part[] => [
    ["white", block(x, 0.12, x + 0.32, 0.56, 0, 0.06), bothSides],
    ["paint", block(x + 0.1, 0.17, x + 0.22, 0.51, 0.06, 0.012), bothSides],
  ]),
  [
    "steel",
    hull([
      [-0.8, 0.1, 0.14],
      [0.5, 0.1, 0.14],
    ]),
  ],
  [
    "white",
    hull([
      [0.44, 0.2, 0.16],
      [0.56, 0.32, 0.26],
      [0.8, 0.26, 0.22],
      [1, 0.08, 0.05],
    ]),
  ],
  ["glass", block(0.66, -0.15, 0.8, 0.15, 0.235, 0.02)],
  [
    "steel",
    hull(
      [
        [-0.9, 0.11, 0.12],
        [-0.66, 0.15, 0.2],
      ],
      0.24,
    ),
    bothSides,
  ],
  ["paintLight", block(-0.96, 0.15, -0.88, 0.33, 0.08, 0.02), bothSides],
];

export const friends = { ship, freighter, drone, crystal, pickup, pod, gate };
