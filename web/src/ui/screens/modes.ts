// The choice of mode and of how many play. Pressing a card starts it.

import { dailyEnds, dailySeed, hasCoop, isOffered } from "../../engine/run-options.ts";
import { dailyStreak } from "../../saves/progress.ts";
import { type Board, boards } from "../../saves/scores.ts";
import type { App } from "../app.ts";
import { button, h } from "../dom.ts";
import { opening } from "../load-later.ts";
import type { Screen } from "../menus.ts";
import { choice, setting, toggle } from "../parts/fields.ts";
import { icon } from "../parts/icons.ts";
import { crewLegend } from "../parts/legend.ts";
import { action, sheet } from "../parts/widgets.ts";
import { dailyDay } from "../words/figures.ts";
import { boardNames, common, results, title, modes as words } from "../words/first.ts";

export function modesScreen(app: App): () => Screen {
  const { engine, runs } = app;
  let players = 1;

  function footnote(board: Board): string {
    if (players > 1 && !hasCoop(board)) return words.soloOnly;
    if (board === "duel") return words.setUpDuel;
    const best = runs.best(runs.contest(board));
    if (board !== "daily") return best > 0 ? results.best(best) : words.noScore;
    const streak = dailyStreak(app.saves.save.progress, Date.now());
    const today = best > 0 ? results.best(best) : dailyDay(dailySeed(new Date()));
    return [today, streak > 0 && common.streak(streak), common.nextDaily(dailyEnds())]
      .filter(Boolean)
      .join("\n");
  }

  function card(board: Board): HTMLElement {
    const terms = board === "daily" && engine.dailyTerms(runs.rules, dailySeed(new Date()));
    const pitch = terms
      ? words.dailyPitch(engine.look(terms.ship), engine.look(terms.twist))
      : words.pitches[board];
    return button(
      { class: `card ${board}`, "data-default": board === (app.attributes.mode ?? "voyage") },
      board === "duel"
        ? opening(app, (later) => later.duelScreen(app, players))
        : () => runs.start(board, { players }),
      icon(board),
      h("b", "", boardNames[board]),
      " ",
      h("span", "", pitch),
      " ",
      h("small", "", footnote(board)),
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
    const { ship, difficulty } = runs.choice;
    const hangar = action(
      common.hangar,
      opening(app, (later) => later.hangarScreen(app, players)),
    );
    return {
      element: sheet(
        app,
        title.modes,
        undefined,
        h("div", "cards", ...boards.filter((board) => isOffered("mode", board, runs.rules)).map(card)),
        setting(words.players, words.aboutPlayers, crew),
        players > 1 && crewLegend(app, players),
        isOffered("ship", "voyage", runs.rules) &&
          setting(words.shipAndDifficulty, common.flying(engine.look(ship), difficulty), hangar),
        setting(words.endless, words.aboutEndless, endless),
      ),
    };
  };
}
