// The machine bosses' cores, and the parts that the game hangs on them. Each part is its own entity.
import { around, bothSides, type Part, turned } from "./parts.ts";
import { band, block, dome, hull, lathe, moved, panel, strip } from "./shapes.ts";

const warden: Part[] = [
  ["dark", strip(0.93, 0, 0, 24)],
  ["steel", band(0.96, 0.76, 0.02, 3, 26), around(12, 0.5)],
  ["gunmetal", panel([0.66, -0.06, 0.94, -0.085, 1, 0, 0.94, 0.085, 0.66, 0.06], 0.09, 0.025), around(6)],
  ["alarm", block(0.76, -0.014, 0.93, 0.014, 0.116, 0.004), around(6)],
  ["alarm", strip(0.745, 0.72, 0.03, 5, 42), around(6, 0.5)],
  [
    "crimson",
    lathe(
      [
        [0.7, 0.03],
        [0.65, 0.14],
        [0.46, 0.22],
        [0.43, 0.16],
      ],
      4,
      54,
    ),
    around(6, 0.5),
  ],
  ["white", block(0.51, -0.06, 0.62, 0.06, 0.2, 0.02), around(6, 0.5)],
  ["gunmetal", band(0.42, 0.26, 0.18, 24)],
  ["steel", panel([0.17, 0, 0.3, -0.07, 0.44, -0.04, 0.44, 0.04, 0.3, 0.07], 0.32, 0.02), around(6)],
  ["alarm", dome(0.25, 0.16, 0.15)],
];

const foundry: Part[] = [
  [
    "gunmetal",
    lathe(
      [
        [0.94, 0],
        [0.86, 0.08],
        [0.4, 0.08],
      ],
      8,
    ),
  ],
  [
    "ochre",
    panel([0.46, -0.2, 0.86, -0.3, 0.96, -0.22, 0.96, 0.22, 0.86, 0.3, 0.46, 0.2], 0.09, 0.05),
    around(4),
  ],
  ["dark", block(0.58, -0.16, 0.88, 0.16, 0.14, 0.01), around(4)],
  ...[0.61, 0.7, 0.79].map(
    (x): Part => ["furnace", block(x, -0.13, x + 0.045, 0.13, 0.152, 0.004), around(4)],
  ),
  ...[-0.075, 0.075].map(
    (y): Part => [
      "steel",
      hull(
        [
          [0.4, 0.05, 0.14],
          [0.82, 0.055, 0.14],
          [0.84, 0.07, 0.17],
          [0.97, 0.07, 0.15],
        ],
        y,
        0.06,
      ),
      around(4, 0.5),
    ],
  ),
  ["crimson", block(0.6, -0.16, 0.7, 0.16, 0.2, 0.025), around(4, 0.5)],
  [
    "steel",
    lathe(
      [
        [0.52, 0.08],
        [0.45, 0.28],
        [0.37, 0.28],
        [0.31, 0.14],
      ],
      8,
    ),
  ],
  ["furnace", strip(0.33, 0, 0.15, 8)],
  ["dark", block(0.08, -0.022, 0.4, 0.022, 0.26, 0.012), around(8)],
  ["gunmetal", dome(0.13, 0.25, 0.08, 8)],
];

const maw: Part[] = [
  ["dark", band(0.86, 0.56, 0, 30)],
  [
    "violet",
    panel([0.7, -0.02, 0.66, -0.19, 0.86, -0.2, 0.98, 0.2, 0.8, 0.13, 0.62, 0.16], 0.08, 0.04),
    around(10),
  ],
  ["steel", panel([0.72, -0.13, 0.82, -0.14, 0.88, 0.06, 0.76, 0.03], 0.12, 0.02), around(10)],
  ["plasma", block(0.64, -0.012, 0.86, 0.012, 0.075, 0.004), around(10, 0.5)],
  ["plasma", strip(0.57, 0.535, 0.02, 30)],
  [
    "white",
    hull(
      [
        [0.3, 0.004, 0.01],
        [0.55, 0.055, 0.09],
        [0.66, 0.04, 0.07],
      ],
      0,
      0.06,
    ),
    around(10),
  ],
  [
    "steel",
    hull(
      [
        [0.42, 0.004, 0.01],
        [0.6, 0.035, 0.06],
      ],
      0,
      0.04,
    ),
    around(10, 0.5),
  ],
  ["glass", strip(0.55, 0, 0, 20)],
  ["plasma", strip(0.2, 0.14, 0.03, 20)],
];

const arm: Part[] = [
  ["dark", block(-0.96, -0.26, 0.96, 0.26, -0.2, 0.06)],
  [
    "steel",
    hull(
      [
        [-0.92, 0.08, 0.1],
        [0.92, 0.08, 0.1],
      ],
      0.3,
      -0.16,
    ),
    bothSides,
  ],
  [
    "gunmetal",
    panel(
      [
        0.62, -0.42, 0.62, 0.42, 0.34, 0.74, -0.34, 0.74, -0.62, 0.42, -0.62, -0.42, -0.34, -0.74, 0.34,
        -0.74,
      ],
      -0.08,
      0.08,
    ),
  ],
  [
    "crimson",
    panel([0.48, 0.18, 0.48, 0.4, 0.28, 0.64, -0.28, 0.64, -0.48, 0.4, -0.48, 0.18], 0, 0.07),
    bothSides,
  ],
  ["furnace", block(-0.42, -0.06, 0.42, 0.06, 0.01, 0.01)],
];

const plate: Part[] = [
  [
    "gunmetal",
    panel([0, 0, -0.72, -0.34, -0.1, -0.86, 0.6, -0.5, 0.6, 0.5, -0.1, 0.86, -0.72, 0.34], -0.1, 0.07),
  ],
  [
    "steel",
    lathe(
      [
        [1, 0],
        [0.86, 0.17],
        [0.52, 0.22],
        [0.44, 0.1],
      ],
      3,
      62,
    ),
    turned(-66, 0, 66),
  ],
  ["crimson", band(0.8, 0.58, 0.2, 3, 44), turned(-66, 0, 66)],
  ["alarm", strip(0.4, 0.32, 0, 8, 190)],
  ["steel", block(-0.62, -0.14, 0.16, 0.14, 0, 0.07)],
];

const turret: Part[] = [
  [
    "gunmetal",
    lathe(
      [
        [0.78, 0],
        [0.66, 0.12],
        [0, 0.12],
      ],
      10,
    ),
  ],
  ["alarm", strip(0.65, 0.57, 0.13, 3, 40), turned(70, 125, 180, 235, 290)],
  [
    "steel",
    hull(
      [
        [0.1, 0.1, 0.14],
        [0.76, 0.08, 0.12],
        [0.78, 0.11, 0.15],
        [0.94, 0.11, 0.15],
      ],
      0.17,
      0.16,
    ),
    bothSides,
  ],
  ["alarm", block(0.92, 0.09, 1, 0.25, 0.28, 0.015), bothSides],
  ["crimson", panel([0.38, -0.28, 0.38, 0.28, 0, 0.46, -0.44, 0.3, -0.44, -0.3, 0, -0.46], 0.24, 0.12)],
  ["white", block(-0.24, -0.1, 0.16, 0.1, 0.36, 0.04)],
];

const spire: Part[] = [
  [
    "gunmetal",
    lathe(
      [
        [0.6, -0.06],
        [0.5, 0.04],
        [0, 0.04],
      ],
      6,
    ),
  ],
  ["violet", panel([-0.2, 0.2, 0.3, 0.17, 0.88, 0.2, -0.1, 0.66, -0.7, 0.5], 0.06, 0.07), bothSides],
  [
    "steel",
    hull([
      [-0.9, 0.06, 0.06],
      [-0.45, 0.22, 0.26],
      [-0.1, 0.16, 0.2],
    ]),
  ],
  [
    "plasma",
    hull(
      [
        [-0.2, 0.05, 0.16],
        [0.1, 0.13, 0.24],
        [1, 0.01, 0.04],
      ],
      0,
      0.05,
    ),
  ],
  ["white", panel([0.1, 0.3, -0.12, 0.52, -0.42, 0.45, -0.18, 0.3], 0.13, 0.02), bothSides],
];

// Armour is a honeycomb, with seams in the colour of the shards that break it.
const cell = (radius: number, base: number) =>
  lathe(
    [
      [radius, base],
      [radius * 0.72, base + radius * 0.4],
      [0, base + radius * 0.46],
    ],
    6,
  );

const bulwark: Part[] = [
  [
    "gunmetal",
    lathe(
      [
        [1, -0.1],
        [0.92, 0],
        [0, 0],
      ],
      6,
    ),
  ],
  ["sun", strip(0.66, 0, 0.02, 6)],
  ["armour", cell(0.31, 0.1)],
  ["armour", moved(cell(0.31, 0.04), 0.52, 0.3), around(6)],
];

const orrery: Part[] = [
  ["brass", block(0.86, -0.055, 1, 0.055, 0, 0.025), around(18)],
  ["brass", band(0.9, 0.76, 0.01, 6, 60), around(6)],
  ["navy", strip(0.78, 0.4, 0, 4, 60), around(6)],
  ["white", block(0.66, -0.012, 0.75, 0.012, 0.02, 0.004), around(12, 0.5)],
  ["steel", band(0.62, 0.54, 0.1, 6, 96), around(3, 0.5)],
  ["brass", panel([0.3, -0.09, 0.8, 0, 0.3, 0.09], 0.16, 0.04), around(6)],
  ["alarm", moved(dome(0.06, 0.14, 0.05, 6), 0.58, 0), around(3, 0.5)],
  ["brass", band(0.42, 0.32, 0.2, 18)],
  ["furnace", dome(0.32, 0.2, 0.2)],
  ["sun", dome(0.18, 0.34, 0.12)],
];

const moon: Part[] = [
  ["brass", band(0.9, 0.72, 0, 5, 100), turned(60, 180, 300)],
  [
    "steel",
    hull([
      [0.3, 0.17, 0.3],
      [0.84, 0.13, 0.2],
      [0.95, 0.17, 0.22],
    ]),
  ],
  ["alarm", block(0.88, -0.14, 1, 0.14, 0.22, 0.02)],
  ["alarm", dome(0.62, 0, 0.44, 12)],
  [
    "navy",
    lathe(
      [
        [0.7, 0],
        [0.6, 0.32],
        [0.4, 0.5],
        [0.22, 0.56],
      ],
      3,
      80,
    ),
    around(4, 0.5),
  ],
  ["brass", band(0.3, 0.16, 0.55, 8)],
];

export const bosses = { warden, foundry, maw, orrery, arm, plate, bulwark, turret, spire, moon };
