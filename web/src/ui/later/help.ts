// How to play, in one page: the controls, the lance in three pictures, and what is worth knowing.

import { isOffered } from "../../engine/run-options.ts";
import type { App } from "../app.ts";
import { h, svg } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { legend } from "../parts/legend.ts";
import { sheet } from "../parts/widgets.ts";
import { common } from "../words/first.ts";
import { firstHelp, help } from "../words/later.ts";

const rock = (x: number, y: number, size: number) =>
  svg("path", {
    class: "rock",
    d: "M-4-9l6 1 4-1 4 6-2 4 1 4-6 5-8-1-5-6 1-7z",
    transform: `translate(${x} ${y}) scale(${size}) rotate(${x * 7})`,
  });

const burst = (x: number, y: number, size: number) =>
  svg("path", {
    class: "shards",
    d: "M4-1l9-2-2 4zM2-4l3-9 2 4zM-2-3l-7-7 4 0zM-4 1l-8 3 1-4zM-1 4l-1 9-3-3zM3 3l8 6-4 1z",
    transform: `translate(${x} ${y}) scale(${size})`,
  });

const line = (kind: string, d: string) => svg("path", { class: kind, d });

function lesson([title, text]: readonly [string, string], drawing: SVGElement[] = []): HTMLElement {
  const picture = svg("svg", { viewBox: "0 0 120 50", "aria-hidden": "true" }, ...drawing);
  return h("div", "lesson", picture, h("b", "", title), h("p", "dim", text));
}

const ring = (kind: string, cx: number, cy: number, r: number) => svg("circle", { class: kind, cx, cy, r });

const cascade = () => [
  burst(22, 26, 0.7),
  burst(56, 14, 0.9),
  burst(60, 37, 0.9),
  burst(97, 24, 1.4),
  line("trail", "M33 22l10-4M33 30l13 4M69 16l9 3"),
];

const pins = [
  [62, 25],
  [80, 15],
  [80, 35],
  [99, 8],
  [99, 25],
  [99, 42],
] as const;

const lancePictures = () => [
  [line("ship", "M70 25L48 16l5 9-5 9z"), ring("charge", 58, 25, 20), ring("spark", 74, 25, 2.5)],
  [
    line("ship", "M22 25L4 18l4 7-4 7z"),
    line("trail", "M26 25h27"),
    ...pins.flatMap(([x, y]) => [rock(x, y, 0.55), ring("mark", x, y, 7.5)]),
    svg("text", { class: "count", x: 42, y: 19 }, String(pins.length)),
  ],
  [line("lance", "M0 26h12"), ...cascade()],
];

const laserPictures = () => [
  [
    line("ship", "M26 25L8 18l4 7-4 7z"),
    line("laser", "M33 25h9M49 25h9"),
    rock(76, 25, 1.1),
    rock(103, 13, 0.7),
    rock(105, 37, 0.8),
  ],
  [burst(36, 25, 1.3), line("trail", "M55 21l22-6M55 30l23 5"), rock(88, 12, 0.7), rock(90, 38, 0.8)],
  cascade(),
];

export function helpScreen(app: App): () => Screen {
  return () => {
    const rules = app.runs.live ? app.engine.run.rules : app.runs.rules;
    const [words, pictures] = isOffered("lance", "voyage", rules)
      ? [help, lancePictures()]
      : [firstHelp, laserPictures()];
    const element = sheet(
      app,
      common.help,
      undefined,
      legend(app),
      h("div", "lessons", ...words.steps.map((step, at) => lesson(step, pictures[at]))),
      h(
        "dl",
        "tips",
        ...words.tips.map(([topic, text]) => h("div", "", h("dt", "", topic), h("dd", "", text))),
      ),
    );
    return { element };
  };
}
