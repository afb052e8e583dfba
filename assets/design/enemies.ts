// Each enemy has an outline of its own: a disc, a fork, a crate, a wing, a star, a plough, a pinwheel, a drill
// and a trident. All carry hot lights.
import { around, bothSides, type Part } from "./parts.ts";
import { band, block, dome, hull, lathe, limb, moved, panel, strip } from "./shapes.ts";

const saucer: Part[] = [
  [
    "dark",
    lathe(
      [
        [0.97, 0],
        [0.4, 0.15],
      ],
      24,
    ),
  ],
  [
    "steel",
    lathe(
      [
        [1, 0],
        [0.93, 0.08],
        [0.8, 0.12],
      ],
      3,
      39,
    ),
    around(8),
  ],
  ["alarm", block(0.8, -0.05, 0.99, 0.05, 0.09, 0.015), around(8, 0.5)],
  [
    "crimson",
    lathe(
      [
        [0.76, 0.1],
        [0.71, 0.17],
        [0.48, 0.28],
      ],
      5,
      82,
    ),
    around(4),
  ],
  ["white", band(0.47, 0.33, 0.27, 20)],
  ["alarm", strip(0.34, 0.27, 0.31, 20)],
  ["glass", dome(0.28, 0.3)],
];

const hunter: Part[] = [
  ["gunmetal", panel([-0.05, 0.05, -0.1, 0.45, -0.62, 0.74, -0.5, 0.05], -0.04), bothSides],
  ["crimson", panel([-0.2, 0.24, 0.3, 0.26, 0.98, 0.2, 0.05, 0.52, -0.72, 0.72], 0.02, 0.06), bothSides],
  ["alarm", panel([0.1, 0.2, 0.9, 0.17, 0.3, 0.27], 0.04, 0.008), bothSides],
  ["white", panel([0.12, 0.38, -0.02, 0.48, -0.44, 0.58, -0.2, 0.38], 0.08, 0.02), bothSides],
  [
    "steel",
    hull([
      [-0.72, 0.1, 0.1],
      [-0.4, 0.21, 0.26],
      [0.05, 0.15, 0.22],
      [0.55, 0.015, 0.04],
    ]),
  ],
  ["alarm", panel([0.22, 0, -0.1, 0.08, -0.26, 0, -0.1, -0.08], 0.24, 0.03)],
  ["furnace", block(-0.84, -0.1, -0.68, 0.1, 0.08, 0.02)],
];

const mine_layer: Part[] = [
  ["gunmetal", panel([0.7, -0.34, 0.7, 0.34, 0.4, 0.6, -0.72, 0.6, -0.72, -0.6, 0.4, -0.6], 0, 0.06)],
  ...[-0.7, -0.32, 0.06].flatMap((x): Part[] => [
    ["ochre", block(x, 0.27, x + 0.34, 0.7, 0.06, 0.07), bothSides],
    ["dark", block(x + 0.12, 0.36, x + 0.22, 0.61, 0.13, 0.01), bothSides],
  ]),
  [
    "steel",
    hull([
      [-0.6, 0.2, 0.22],
      [0.3, 0.22, 0.3],
      [0.55, 0.36, 0.34],
      [0.82, 0.3, 0.26],
      [0.98, 0.14, 0.06],
    ]),
  ],
  ["alarm", panel([0.8, -0.17, 0.8, 0.17, 0.68, 0.23, 0.68, -0.23], 0.31, 0.015)],
  ["crimson", block(-0.45, -0.08, 0.35, 0.08, 0.29)],
  ["steel", block(-0.94, 0.15, -0.6, 0.27, 0.08), bothSides],
  ["alarm", block(-0.84, -0.13, -0.62, 0.13, 0.08)],
];

const stalker: Part[] = [
  [
    "violet",
    panel(
      [0.1, 0.3, 0.42, 0.05, 0.3, 0.5, 0.42, 0.92, -0.14, 0.72, -0.2, 0.44, -0.52, 0.34, -0.42, 0.05],
      0,
      0.06,
    ),
    bothSides,
  ],
  ["plasma", panel([0.33, 0.5, 0.44, 0.9, 0.25, 0.56, 0.32, 0.2], 0.065, 0.006), bothSides],
  ["gunmetal", panel([0.14, 0.26, 0.14, 0.66, -0.08, 0.6, -0.14, 0.26], 0.06, 0.025), bothSides],
  [
    "steel",
    hull([
      [-1, 0.01, 0.02],
      [-0.45, 0.07, 0.12],
      [0.1, 0.22, 0.25],
      [0.5, 0.13, 0.16],
      [0.6, 0.04, 0.04],
    ]),
  ],
  ["violet", panel([0.4, 0.08, 0.82, 0.1, 0.42, 0.24], 0.1, 0.02), bothSides],
  ["plasma", panel([0.4, 0, 0.14, 0.09, -0.1, 0, 0.14, -0.09], 0.25, 0.025)],
];

const mine: Part[] = [
  [
    "white",
    hull([
      [0.4, 0.2, 0.24],
      [1, 0.02, 0.02],
    ]),
    around(8),
  ],
  ["crimson", dome(0.62, 0, 0.45, 12)],
  ["dark", band(0.42, 0.26, 0.36, 12)],
  ["alarm", dome(0.28, 0.4, 0.2, 8)],
];

const herder: Part[] = [
  ["gunmetal", limb([-0.3, 0.1, 0.1, 0.05, 0.42, 0.08, 0.3, 0.66, 0.06], 0, false), bothSides],
  ["ochre", panel([0.3, 0, 0.56, 0, 0.6, 0.4, 0.74, 0.84, 0.44, 0.78, 0.32, 0.4], 0.06, 0.06), bothSides],
  ...[0.14, 0.46].map(
    (y): Part => ["dark", block(0.41 + y / 8, y, 0.5 + y / 8, y + 0.15, 0.12, 0.01), bothSides],
  ),
  ["alarm", limb([0.6, 0, 0.04, 0.64, 0.4, 0.04, 0.78, 0.82, 0.04], 0.06, false), bothSides],
  [
    "steel",
    hull([
      [-0.85, 0.16, 0.14],
      [-0.6, 0.3, 0.3],
      [-0.05, 0.3, 0.3],
      [0.42, 0.12, 0.14],
    ]),
  ],
  ["crimson", block(-0.72, 0.24, -0.15, 0.48, 0.08, 0.06), bothSides],
  ["alarm", moved(dome(0.15, 0.28, 0.1, 8), -0.2, 0)],
  ["furnace", block(-0.95, -0.13, -0.8, 0.13, 0.08, 0.02)],
];

const slinger: Part[] = [
  ["crimson", limb([0.2, 0, 0.2, 0.6, -0.06, 0.17, 0.86, 0.14, 0.12, 0.84, 0.5, 0.01], 0, false), around(3)],
  ["white", limb([0.84, 0.12, 0.1, 0.88, 0.3, 0.08, 0.8, 0.58, 0.01], 0.06, false), around(3)],
  ["alarm", block(0.42, -0.08, 0.68, 0, 0.18, 0.01), around(3)],
  [
    "steel",
    lathe(
      [
        [0.48, 0.05],
        [0.38, 0.26],
        [0.22, 0.26],
      ],
      6,
    ),
  ],
  ["alarm", dome(0.22, 0.25, 0.14, 8)],
];

const borer: Part[] = [
  ["crimson", panel([-0.1, 0.2, -0.36, 0.72, -0.78, 0.6, -0.5, 0.2], 0, 0.06), bothSides],
  [
    "gunmetal",
    hull([
      [-0.85, 0.18, 0.2],
      [-0.6, 0.36, 0.36],
      [-0.1, 0.4, 0.38],
    ]),
  ],
  ...[0, 1, 2, 3].map((turn): Part => {
    const [x, width] = [-0.1 + 0.27 * turn, 0.5 - 0.12 * turn];
    return [
      turn % 2 === 0 ? "white" : "ochre",
      hull([
        [x - 0.04, width * 0.7, width * 0.7],
        [x, width, width],
        [x + 0.29, width - 0.135, width - 0.135],
      ]),
    ];
  }),
  ["alarm", block(-0.52, -0.2, -0.24, 0.2, 0.38, 0.03)],
  ["furnace", block(-0.96, -0.12, -0.82, 0.12, 0.08, 0.02)],
];

const champion: Part[] = [
  ["gunmetal", panel([0.1, 0, 0, 0.5, -0.5, 0.82, -0.62, 0.3, -0.5, 0], -0.04), bothSides],
  ["crimson", panel([-0.2, 0.3, 0.2, 0.4, 0.8, 0.52, 0.05, 0.7, -0.52, 0.84], 0.02, 0.06), bothSides],
  ["brass", panel([0.05, 0.5, 0.66, 0.53, 0, 0.65, -0.36, 0.72], 0.08, 0.025), bothSides],
  ["alarm", panel([0.2, 0.34, 0.78, 0.48, 0.2, 0.41], 0.04, 0.008), bothSides],
  [
    "crimson",
    hull([
      [-0.7, 0.12, 0.1],
      [-0.45, 0.3, 0.24],
      [0.1, 0.22, 0.22],
      [0.4, 0.1, 0.14],
    ]),
  ],
  [
    "brass",
    hull([
      [0.2, 0.06, 0.2],
      [0.45, 0.15, 0.18],
      [1, 0.01, 0.03],
    ]),
  ],
  ["brass", panel([-0.2, 0, -0.05, 0.05, 0.08, 0.2, -0.4, 0.2, -0.4, 0], 0.24, 0.025), bothSides],
  ["alarm", panel([0.2, 0, -0.05, 0.07, -0.2, 0, -0.05, -0.07], 0.28, 0.03)],
  ["furnace", block(-0.8, 0.04, -0.64, 0.24, 0.08, 0.02), bothSides],
];

export const enemies = { saucer, hunter, mine_layer, stalker, mine, herder, slinger, borer, champion };
