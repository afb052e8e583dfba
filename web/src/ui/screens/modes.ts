// The choice of mode and of how many play. Pressing a card starts it.

import { dailySeed, hasCoop } from "../../engine/run-options.ts";
import { type Board, boards } from "../../saves/save.ts";
import type { App } from "../app.ts";
import { button, h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { crewLegend } from "../parts/legend.ts";
import { choice, setting, sheet, toggle } from "../parts/widgets.ts";
import { boardNames, dailyDay, grouped } from "../words.ts";

const pitches: Record<Board, string> = {
  voyage: "Three sectors, three bosses, and a ship you build on the way.",
  classic: "The 1979 arcade rules. Three ships, four shots, no mercy.",
  dodge: "No weapon. Thread the belt, and graze rocks to charge a dash.",
  storm: "Three minutes, ten thousand rocks, cascades hundreds long.",
  daily: "One Voyage, the same for everyone, new each day.",
};

export function modesScreen(app: App): () => Screen {
  let players = 1;

  function card(board: Board): HTMLElement {
    const best = app.runs.best(board);
    const record =
      best > 0
        ? `Best ${grouped(best)}`
        : board === "daily"
          ? dailyDay(dailySeed(new Date()))
          : "No score yet";
    return button(
      { class: `card ${board}`, "data-default": board === (app.attributes.mode ?? "voyage") },
      () => app.runs.start(board, players),
      icon(board),
      h("b", "", boardNames[board]),
      " ",
      h("span", "", pitches[board]),
      " ",
      h("small", "", players > 1 && !hasCoop(board) ? "One player only" : record),
    );
  }

  return () => {
    const counts = [1, 2, 3, 4].map((count) => [count, String(count)] as const);
    const crew = choice("Players", counts, players, (count) => {
      players = count;
      app.menus.refresh();
    });
    const endless = toggle("Endless Voyage", app.saves.settings.endless, (on) =>
      app.changeSettings({ endless: on }),
    );
    return {
      element: sheet(
        app,
        "Modes",
        undefined,
        h("div", "cards", ...boards.map(card)),
        setting("Players", "Co-op in Voyage and Classic, on one keyboard and gamepads", crew),
        players > 1 && crewLegend(app, players),
        setting("Endless Voyage", "Fly on after the last boss", endless),
      ),
    };
  };
}
