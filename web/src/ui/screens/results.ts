// The end of a run: how it went, a name for the table, and one press to go again.

import { dailyEnds } from "../../engine/run-options.ts";
import { dailyStreak } from "../../saves/progress.ts";
import type { App } from "../app.ts";
import { button, type Child, h } from "../dom.ts";
import { isArmed } from "../labels.ts";
import { latePart, opening } from "../load-later.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { nameField } from "../parts/name-field.ts";
import {
  action,
  badge,
  figures,
  playerName,
  primary,
  runBadges,
  scoreWarning,
  screen,
} from "../parts/widgets.ts";
import type { Outcome } from "../runs.ts";
import { accuracy, clock, grouped } from "../words/figures.ts";
import { boardNames, common, legend, results as words } from "../words/first.ts";

/** The best cascade is shown from this long before its shot. */
const runUpTicks = 90;

function verdicts(app: App, { board, run, entry, place, best }: Outcome): Child[] {
  const lead = run.ghostScore === null ? undefined : run.score - run.ghostScore;
  const record = entry !== undefined && run.score > best;
  const streak = board === "daily" && run.ranked ? dailyStreak(app.saves.save.progress, Date.now()) : 0;
  return [
    record && badge(entry.board === "daily" ? words.bestOfDay : words.newBest, "gold"),
    entry && !record && board !== "daily" && badge(words.place(place), "gold"),
    !record && best > 0 && badge(words.best(best)),
    streak > 0 && badge(common.streak(streak), "gold"),
    board === "daily" && badge(common.nextDaily(dailyEnds())),
    lead !== undefined && badge(words.againstGhost(lead), lead > 0 ? "gold" : "plain"),
  ];
}

function marks(app: App, { run, entry, outOfDate }: Outcome): Child[] {
  return [
    ...runBadges(run),
    !run.ranked && !run.practice && badge(outOfDate ? words.pastDaily : words.notRanked),
    entry && scoreWarning(app, entry.id),
  ];
}

function cascadeButton({ engine, fail }: App, { run, replay }: Outcome): Child {
  if (!replay || run.bestCascade < 2 || run.replayFull) return undefined;
  const label = words.watchCascade(run.bestCascade);
  const watch = () => engine.loadReplay(replay).then(() => engine.seek(run.bestCascadeAt - runUpTicks), fail);
  return button(
    { class: "cascade", "aria-label": label, title: label },
    watch,
    h("b", "", icon("play"), grouped(run.bestCascade)),
    h("span", "caps", words.bestCascade),
  );
}

/** The verdict, and its details. */
type Summary = [Child[], Child[]];

function runSummary(app: App, outcome: Outcome): Summary {
  const { engine } = app;
  const { run, board, story } = outcome;
  const armed = isArmed(run.mode);
  const cascades = armed && run.mode !== "classic";
  const watch = cascades && cascadeButton(app, outcome);
  const lastBoss = run.won && story.route.at(-1);
  const verdict = [
    h("p", "caps", armed && run.mode !== "storm" ? words.boardAndWave(board, run.wave) : boardNames[board]),
    h("h2", "headline", words.headline(run.mode, run.won)),
    story.wreckedBy
      ? h("p", "dim cause", words.wreckedBy(engine.look(story.wreckedBy)))
      : lastBoss && h("p", "dim epilogue", words.epilogue(engine.look(lastBoss))),
    h("p", "total", h("span", "unseen", words.score, " "), grouped(run.score)),
    h("div", "row verdicts", ...verdicts(app, outcome), ...marks(app, outcome)),
    latePart(app, (later) => later.earnedList(app, outcome)),
  ];
  const details = [
    h(
      "div",
      "record",
      watch,
      figures([
        cascades && !watch && [words.bestCascade, grouped(run.bestCascade)],
        armed && [words.rocks, grouped(run.rocksDestroyed)],
        armed && [words.accuracy, accuracy(run)],
        [words.time, clock(run.ticks)],
      ]),
    ),
    run.mode === "voyage" && latePart(app, (later) => later.buildButton(app, outcome)),
  ];
  return [verdict, details];
}

function duelSummary(app: App, outcome: Outcome, names: string[]): Summary {
  const { run } = outcome;
  const people = run.players - run.bots;
  const nameAt = (seat: number) => names[seat] || (seat < people ? legend.seat(seat) : words.bot(seat));
  const alone = run.online ? run.seat : people === 1 ? 0 : null;
  const headline =
    run.winner < 0
      ? [words.noWinner]
      : run.winner === alone
        ? [words.youWin]
        : words.wins(playerName(nameAt(run.winner)));
  const verdict = [
    h("p", "caps", `${boardNames.duel} · ${clock(run.ticks)}`),
    h("h2", { class: "headline", "data-colour": run.winner }, ...headline),
    h("div", "row verdicts", ...marks(app, outcome)),
  ];
  return [verdict, [latePart(app, (later) => later.duelTally(app, run, nameAt))]];
}

/** `names` are the players', by seat, where they have any. */
export function resultsScreen(
  app: App,
  outcome: Outcome,
  again = () => app.runs.again(outcome),
  names: string[] = [],
): () => Screen {
  const { engine, runs } = app;
  const { run, board, replay } = outcome;
  const duel = board === "duel";
  const lostAlone = run.online ? run.winner !== run.seat : run.winner >= run.players - run.bots;
  const won = duel ? run.winner >= 0 && !lostAlone : run.won;
  const mayGoOn = run.won && run.mode === "voyage" && !run.endless && !run.online;
  const goEndless = () => runs.start("voyage", { ...runs.optionsLike(outcome), endless: true });

  return () => {
    const entry = duel ? undefined : app.saves.save.scores.find(({ id }) => id === outcome.entry?.id);
    const name = entry && nameField(entry.name, (text) => app.saves.rename(entry.id, text));
    const [verdict, details] = duel ? duelSummary(app, outcome, names) : runSummary(app, outcome);
    const rest = h(
      "div",
      "half",
      ...details,
      name?.element,
      h(
        "div",
        "row again",
        primary(again, icon("play"), outcome.ghost ? words.raceAgain : words.playAgain),
        mayGoOn && action(words.goEndless, goEndless),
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
    const body = h("div", "summary scroll", h("div", "half", ...verdict), rest);
    const aside = run.mode === "voyage" && latePart(app, (later) => later.storyAside(app, outcome));
    return {
      element: screen(`centred results${won ? " won" : ""}`, words.name, body, aside),
      back: app.showTitle,
      onNavigate: name?.onNavigate,
      field: name?.input,
    };
  };
}
