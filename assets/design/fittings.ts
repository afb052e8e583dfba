// What upgrades add to a ship: satellites, a prow, and the crest of the family that it has most of.
// The game paints them in their family's colour.
import { around, bothSides, type Part, turned } from "./parts.ts";
import { band, block, dome, hull, lathe, limb, moved, panel } from "./shapes.ts";

const wingman: Part[] = [
  ["paint", panel([0.3, 0.1, -0.6, 0.75, -0.4, 0.1], 0, 0.06), bothSides],
  [
    "white",
    hull([
      [-0.6, 0.14, 0.16],
      [-0.1, 0.26, 0.3],
      [1, 0.02, 0.04],
    ]),
  ],
  ["paintLight", block(-0.3, -0.1, 0.2, 0.1, 0.3, 0.02)],
];

const guardian: Part[] = [
  [
    "paint",
    lathe(
      [
        [1, 0],
        [0.84, 0.14],
        [0.7, 0.1],
      ],
      4,
    ),
  ],
  [
    "white",
    lathe(
      [
        [0.7, 0.05],
        [0.4, 0.3],
        [0, 0.3],
      ],
      4,
    ),
  ],
  ["paintLight", dome(0.3, 0.3, 0.2, 8)],
];

const sower: Part[] = [
  ["steel", block(0, -0.1, 0.6, 0.1, 0), around(3)],
  ["white", moved(dome(0.36, 0, 0.3, 8), 0.64, 0), around(3)],
  ["paintLight", dome(0.34, 0.05, 0.3, 8)],
];

const queen: Part[] = [
  ["paint", panel([0.2, 0.1, 0.36, 0.6, 0.1, 0.92, -0.06, 0.5], 0, 0.05), bothSides],
  ["paintLight", panel([0, 0.1, -0.2, 0.62, -0.5, 0.7, -0.36, 0.3], 0, 0.03), bothSides],
  [
    "white",
    hull([
      [-0.9, 0.02, 0.04],
      [-0.5, 0.24, 0.26],
      [-0.05, 0.1, 0.14],
      [0.25, 0.22, 0.26],
      [1, 0.01, 0.03],
    ]),
  ],
  ["dark", block(-0.56, -0.2, -0.44, 0.2, 0.25, 0.02)],
  ["paintLight", moved(dome(0.13, 0.24, 0.1, 8), 0.25, 0)],
];

const flail: Part[] = [
  [
    "paint",
    hull([
      [0.4, 0.22, 0.3],
      [1, 0.02, 0.04],
    ]),
    around(6),
  ],
  ["steel", dome(0.62, 0, 0.55, 12)],
  ["white", band(0.4, 0.26, 0.44, 6)],
  ["paintLight", dome(0.22, 0.52, 0.14, 6)],
];

const prow: Part[] = [
  ["steel", panel([0.78, 0, 1, 0, 0.5, 0.52, 0.34, 0.5], 0, 0.04), bothSides],
  ["paintLight", limb([0.99, 0, 0.025, 0.5, 0.52, 0.025], 0.03, false), bothSides],
];

const shatter_crest: Part[] = [
  [
    "paintGem",
    hull([
      [0.25, 0.02, 0.03],
      [0.6, 0.11, 0.16],
      [1, 0.005, 0.01],
    ]),
    turned(112, 142, -112, -142),
  ],
  [
    "paintLight",
    hull([
      [0.3, 0.02, 0.03],
      [0.52, 0.06, 0.1],
      [0.76, 0.005, 0.01],
    ]),
    turned(78, -78),
  ],
];

const frost_crest: Part[] = [
  ["paintLight", block(0.3, -0.018, 0.95, 0.018, 0, 0.008), turned(95, 140, -95, -140)],
  ["paintGem", panel([0.7, 0, 0.9, -0.17, 0.8, 0, 0.9, 0.17], 0.01, 0.012), turned(95, 140, -95, -140)],
];

const ember_crest: Part[] = [
  ["paint", limb([0.15, 0.4, 0.03, -0.1, 0.6, 0.13, -0.45, 0.62, 0.09, -0.7, 0.72, 0.01]), bothSides],
  ["paintLight", limb([0.05, 0.5, 0.01, -0.15, 0.6, 0.06, -0.55, 0.64, 0.01], 0.1), bothSides],
];

const iron_crest: Part[] = [
  ["steel", band(0.96, 0.72, 0, 1, 34), turned(72, 108, 144, -72, -108, -144)],
  ["paint", block(0.8, -0.07, 1, 0.07, 0.07, 0.03), turned(72, 108, 144, -72, -108, -144)],
];

const swarm_crest: Part[] = [
  ["paint", panel([0.15, 0.2, 0.1, 0.6, -0.12, 0.86, -0.22, 0.55, -0.1, 0.2], 0, 0.04), bothSides],
  ["paintLight", panel([-0.2, 0.3, -0.36, 0.62, -0.62, 0.66, -0.5, 0.4], 0, 0.02), bothSides],
];

export const fittings = {
  wingman,
  guardian,
  sower,
  queen,
  flail,
  prow,
  shatter_crest,
  frost_crest,
  ember_crest,
  iron_crest,
  swarm_crest,
};
