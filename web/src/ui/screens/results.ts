// The end of a run: how it went, a name for the table, and one press to go again.

import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { isArmed } from "../labels.ts";
import { opening } from "../load-later.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { nameField } from "../parts/name-field.ts";
import { action, badge, figures, primary, runBadges, screen, unsavedBadge } from "../parts/widgets.ts";
import type { Outcome } from "../runs.ts";
import { accuracy, clock, grouped } from "../words/figures.ts";
import { boardNames, common, results as words } from "../words/first.ts";

function verdicts({ run, entry, place, best }: Outcome): Child[] {
  const lead = run.ghostScore === null ? undefined : run.score - run.ghostScore;
  const record = entry !== undefined && run.score > best;
  return [
    record && badge(entry.board === "daily" ? words.bestOfDay : words.newBest, "gold"),
    entry && !record && badge(words.place(place), "gold"),
    !record && best > 0 && badge(words.best(best)),
    lead !== undefined && badge(words.againstGhost(lead), lead > 0 ? "gold" : "plain"),
    ...runBadges(run),
    !run.ranked && !run.practice && badge(words.notRanked),
  ];
}

export function resultsScreen(
  app: App,
  outcome: Outcome,
  again = () => app.runs.again(outcome),
): () => Screen {
  const { engine, runs } = app;
  const { run, board, replay } = outcome;
  const ending = run.won && run.mode === "voyage";
  const armed = isArmed(run.mode);

  return () => {
    const entry = app.saves.save.scores.find(({ id }) => id === outcome.entry?.id);
    const name = entry && nameField(entry.name, (text) => app.saves.rename(entry.id, text));
    const body = h(
      "div",
      "summary scroll",
      h("p", "caps", armed && run.mode !== "storm" ? words.boardAndWave(board, run.wave) : boardNames[board]),
      h("h2", "headline", words.headline(run.mode, run.won)),
      ending && h("p", "dim epilogue", words.epilogue),
      h("p", "total", h("span", "unseen", words.score, " "), grouped(run.score)),
      h(
        "div",
        "row verdicts",
        ...verdicts(outcome),
        entry && app.saves.isUnsaved(entry.id) && unsavedBadge(),
      ),
      figures([
        armed && run.mode !== "classic" && [words.bestCascade, grouped(run.bestCascade)],
        armed && [words.rocks, grouped(run.rocksDestroyed)],
        armed && [words.accuracy, accuracy(run)],
        [words.time, clock(run.ticks)],
      ]),
      name?.element,
      h(
        "div",
        "row again",
        primary(again, icon("play"), outcome.ghost ? words.raceAgain : words.playAgain),
        ending &&
          !run.endless &&
          !run.online &&
          action(words.goEndless, () => runs.start("voyage", run.players, true)),
      ),
      h(
        "div",
        "row more",
        replay && action(words.watch, () => engine.loadReplay(replay).catch(app.fail)),
        replay &&
          action(
            common.share,
            opening(app, (later) => later.shareScreen(app, replay, { ...run, board })),
          ),
        action(
          common.scores,
          opening(app, (later) => later.scoresScreen(app, { ...run, board })),
        ),
        action(words.menu, app.showTitle),
      ),
    );
    return {
      element: screen(`centred results${run.won ? " won" : ""}`, words.name, body),
      back: app.showTitle,
      onNavigate: name?.onNavigate,
      field: name?.input,
    };
  };
}
