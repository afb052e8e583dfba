// How to play, in one page: the controls, the cascade in three pictures, and what is worth knowing.

import type { App } from "../app.ts";
import { h, svg } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { legend } from "../parts/legend.ts";
import { sheet } from "../parts/widgets.ts";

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

function lesson(title: string, text: string, ...drawing: SVGElement[]): HTMLElement {
  const picture = svg("svg", { viewBox: "0 0 120 50", "aria-hidden": "true" }, ...drawing);
  return h("div", "lesson", picture, h("b", "", title), h("p", "dim", text));
}

const tips: [string, string][] = [
  [
    "Drift",
    "The ship keeps its speed when you let go. Thrust in short bursts, and remember that the edges wrap.",
  ],
  [
    "Ability",
    "A shield in Voyage, which the shop can trade for a cloak or a tether. Hyperspace in Classic, a dash in Dodge.",
  ],
  ["Shop", "Ore drops crystals. Between waves, fly into a pod to buy it, then leave by the gate."],
  ["Shortcuts", "M mutes, F goes fullscreen, and the key left of 1 opens the inspector."],
];

export function helpScreen(app: App): () => Screen {
  return () => {
    const element = sheet(
      app,
      "How to play",
      undefined,
      legend(app),
      h(
        "div",
        "lessons",
        lesson(
          "Shoot a rock",
          "Pick one with others behind it.",
          line("ship", "M26 25L8 18l4 7-4 7z"),
          line("laser", "M33 25h9M49 25h9"),
          rock(76, 25, 1.1),
          rock(103, 13, 0.7),
          rock(105, 37, 0.8),
        ),
        lesson(
          "Its shards fly on",
          "Hot shards break whatever they hit.",
          burst(36, 25, 1.3),
          line("trail", "M55 21l22-6M55 30l23 5"),
          rock(88, 12, 0.7),
          rock(90, 38, 0.8),
        ),
        lesson(
          "Ride the cascade",
          "Each link raises your multiplier.",
          burst(22, 26, 0.7),
          burst(56, 14, 0.9),
          burst(60, 37, 0.9),
          burst(97, 24, 1.4),
          line("trail", "M33 22l10-4M33 30l13 4M69 16l9 3"),
        ),
      ),
      h("dl", "tips", ...tips.map(([topic, text]) => h("div", "", h("dt", "", topic), h("dd", "", text)))),
    );
    return { element };
  };
}
