// The choice of mode and of how many play. Pressing a card starts it.

import { dailySeed, hasCoop } from "../../engine/run-options.ts";
import { type Board, boards } from "../../saves/scores.ts";
import type { App } from "../app.ts";
import { button, h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { choice, setting, toggle } from "../parts/fields.ts";
import { icon } from "../parts/icons.ts";
import { crewLegend } from "../parts/legend.ts";
import { sheet } from "../parts/widgets.ts";
import { newContest } from "../runs.ts";
import { dailyDay } from "../words/figures.ts";
import { boardNames, results, title, modes as words } from "../words/first.ts";

export function modesScreen(app: App): () => Screen {
  let players = 1;

  function card(board: Board): HTMLElement {
    const best = app.runs.best(newContest(board));
    const record =
      best > 0 ? results.best(best) : board === "daily" ? dailyDay(dailySeed(new Date())) : words.noScore;
    return button(
      { class: `card ${board}`, "data-default": board === (app.attributes.mode ?? "voyage") },
      () => app.runs.start(board, players),
      icon(board),
      h("b", "", boardNames[board]),
      " ",
      h("span", "", words.pitches[board]),
      " ",
      h("small", "", players > 1 && !hasCoop(board) ? words.soloOnly : record),
    );
  }

  return () => {
    const counts = [1, 2, 3, 4].map((count) => [count, String(count)] as const);
    const crew = choice(words.players, counts, players, (count) => {
      players = count;
      app.menus.refresh();
    });
    const endless = toggle(words.endless, app.saves.settings.endless, (on) =>
      app.changeSettings({ endless: on }),
    );
    return {
      element: sheet(
        app,
        title.modes,
        undefined,
        h("div", "cards", ...boards.map(card)),
        setting(words.players, words.aboutPlayers, crew),
        players > 1 && crewLegend(app, players),
        setting(words.endless, words.aboutEndless, endless),
      ),
    };
  };
}
