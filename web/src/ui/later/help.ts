// How to play, in one page: the controls, the cascade in three pictures, and what is worth knowing.

import type { App } from "../app.ts";
import { h, svg } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { legend } from "../parts/legend.ts";
import { sheet } from "../parts/widgets.ts";
import { common } from "../words/first.ts";
import { help as words } from "../words/later.ts";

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

function lesson([title, text]: readonly [string, string], ...drawing: SVGElement[]): HTMLElement {
  const picture = svg("svg", { viewBox: "0 0 120 50", "aria-hidden": "true" }, ...drawing);
  return h("div", "lesson", picture, h("b", "", title), h("p", "dim", text));
}

export function helpScreen(app: App): () => Screen {
  return () => {
    const element = sheet(
      app,
      common.help,
      undefined,
      legend(app),
      h(
        "div",
        "lessons",
        lesson(
          words.shoot,
          line("ship", "M26 25L8 18l4 7-4 7z"),
          line("laser", "M33 25h9M49 25h9"),
          rock(76, 25, 1.1),
          rock(103, 13, 0.7),
          rock(105, 37, 0.8),
        ),
        lesson(
          words.shards,
          burst(36, 25, 1.3),
          line("trail", "M55 21l22-6M55 30l23 5"),
          rock(88, 12, 0.7),
          rock(90, 38, 0.8),
        ),
        lesson(
          words.cascade,
          burst(22, 26, 0.7),
          burst(56, 14, 0.9),
          burst(60, 37, 0.9),
          burst(97, 24, 1.4),
          line("trail", "M33 22l10-4M33 30l13 4M69 16l9 3"),
        ),
      ),
      h(
        "dl",
        "tips",
        ...words.tips.map(([topic, text]) => h("div", "", h("dt", "", topic), h("dd", "", text))),
      ),
    );
    return { element };
  };
}
