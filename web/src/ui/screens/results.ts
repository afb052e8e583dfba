// The end of a run: how it went, a name for the table, and one press to go again.

import type { Run } from "../../engine/types.ts";
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { nameField } from "../parts/name-field.ts";
import { action, badge, figures, primary, screen } from "../parts/widgets.ts";
import type { Outcome } from "../runs.ts";
import { accuracy, boardNames, clock, grouped } from "../words.ts";
import { scoresScreen } from "./scores.ts";
import { shareScreen } from "./share.ts";

function verdicts(run: Run, { entry, place, best }: Outcome): Child[] {
  const lead = run.ghostScore === null ? undefined : run.score - run.ghostScore;
  const record = entry !== undefined && run.score > best;
  return [
    record && badge(entry.board === "daily" ? "Best of the day" : "New best", true),
    entry && !record && badge(`No. ${place}`, true),
    !record && best > 0 && badge(`Best ${grouped(best)}`),
    lead === 0 && badge("Level with the ghost"),
    !!lead && badge(`${grouped(Math.abs(lead))} ${lead > 0 ? "ahead of" : "behind"} the ghost`, lead > 0),
    run.assisted && badge("Assisted"),
    !run.ranked && badge(run.practice ? "Practice" : "Not ranked"),
  ];
}

export function resultsScreen(app: App): () => Screen {
  const { engine, menus, runs } = app;
  const { run } = engine;
  const outcome = runs.finish();
  const { board } = runs;
  const ending = run.won && run.mode === "voyage";
  const headline = ending ? "Voyage complete" : run.won ? "Storm weathered" : "Game over";
  const armed = run.mode !== "dodge";

  return () => {
    const entry = app.saves.save.scores.find(({ id }) => id === outcome.entry?.id);
    const name = entry && nameField(entry.name, (text) => app.saves.rename(entry.id, text));
    const body = h(
      "div",
      "summary scroll",
      h("p", "caps", boardNames[board], armed && run.mode !== "storm" && ` · Wave ${run.wave}`),
      h("h2", "headline", headline),
      ending && h("p", "dim epilogue", "The Maw is dust, and the way home is open."),
      h("p", "total", h("span", "unseen", "Score "), grouped(run.score)),
      h("div", "row verdicts", ...verdicts(run, outcome)),
      figures([
        armed && run.mode !== "classic" && ["Best cascade", grouped(run.bestCascade)],
        armed && ["Rocks", grouped(run.rocksDestroyed)],
        armed && ["Accuracy", accuracy(run)],
        ["Time", clock(run.ticks)],
      ]),
      name?.element,
      h(
        "div",
        "row again",
        primary(() => runs.restart(), icon("play"), run.ghostScore === null ? "Play again" : "Race again"),
        ending && !run.endless && action("Go endless", () => runs.start("voyage", run.players, true)),
      ),
      h(
        "div",
        "row more",
        run.recorded && action("Watch", () => engine.loadReplay(engine.exportReplay()).catch(app.fail)),
        run.recorded &&
          action("Share", () => menus.push(shareScreen(app, engine.exportReplay(), board, run.score))),
        action("Scores", () => menus.push(scoresScreen(app, board))),
        action("Menu", () => engine.quit()),
      ),
    );
    return {
      element: screen(`centred results${run.won ? " won" : ""}`, "Results", body),
      back: () => engine.quit(),
      onNavigate: name?.onNavigate,
    };
  };
}
