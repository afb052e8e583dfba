import type { VNode } from "preact";
import { dailyEnds, isOffered, shipNames } from "../../engine/run-options.ts";
import type { Outcome } from "../../runs/runs.ts";
import { dailyStreak } from "../../saves/progress.ts";
import { longestName } from "../../saves/scores.ts";
import { runUpTicks } from "../../screens/replay.tsx";
import { Results, type ResultsProps } from "../../screens/results.tsx";
import type { App } from "../app/app.ts";
import { laterParts, opening, withLater } from "../app/load-later.ts";
import { unsavedOf } from "./parts.tsx";

/** An online match gives some of the screen's props itself. */
export function ResultsMenu({
  app,
  outcome,
  ...given
}: { app: App; outcome: Outcome } & Partial<ResultsProps>): VNode {
  const { engine, runs, saves, t } = app;
  const { run, board, replay, story } = outcome;
  const later = laterParts();
  const titleOf = (id: string | false | undefined) => (id ? engine.look(id).title : undefined);
  const seats = run.wins.slice(0, run.players).map((wins, seat) => ({
    name:
      given.names?.[seat] ||
      t(seat < run.players - run.bots ? "common.seat" : "common.bot", { seat: seat + 1 }),
    ship: titleOf(shipNames[run.ships[seat] ?? 0]) ?? "",
    wins,
  }));
  const entry = board === "duel" ? undefined : saves.save.scores.find(({ id }) => id === outcome.entry?.id);
  const told = run.mode === "voyage" ? later?.storyParts(app, run, story) : undefined;
  const watch = replay && (() => engine.loadReplay(replay));
  const hasCascade = watch && run.bestCascade >= 2 && !run.replayFull;
  const mayGoOn = run.won && run.canFlyOn && !run.daily && !outcome.ghost;
  const offersGentle =
    board === "voyage" &&
    !run.online &&
    !outcome.dare &&
    runs.earlyLosses >= 2 &&
    app.attributes.difficulty === null &&
    isOffered("difficulty", board, run.rules);
  const flyGently = () => {
    saves.changeSettings({ difficulty: 0 });
    runs.start("voyage", { ...runs.optionsLike(outcome), difficulty: 0 });
  };
  return (
    <Results
      outcome={outcome}
      wreckedBy={titleOf(story.wreckedBy)}
      lastBoss={titleOf(run.won && story.route.at(-1))}
      daily={{
        streak: dailyStreak(saves.save.progress, Date.now()),
        ends: dailyEnds(app.surroundings.today.value),
      }}
      unsaved={outcome.entry ? unsavedOf(app, outcome.entry.id) : false}
      nameField={
        entry && { name: entry.name, longest: longestName, onChange: (name) => saves.rename(entry.id, name) }
      }
      earned={later && <later.EarnedList app={app} outcome={outcome} />}
      details={board === "duel" ? later && <later.DuelTally seats={seats} /> : told?.button}
      breakdown={later && <later.Breakdown {...run} />}
      medals={later && <later.MedalBadges {...later.medalOf(run, run)} />}
      post={replay && !run.online && run.ranked && later?.postAction(app, replay, outcome.result)}
      aside={told?.aside}
      onAgain={() => runs.again(outcome)}
      onEndless={mayGoOn && engine.run.canFlyOn ? () => void runs.flyOn() : undefined}
      onGentle={offersGentle ? flyGently : undefined}
      onWatch={watch && (() => watch().catch(app.fail))}
      onWatchCascade={
        hasCascade
          ? () => watch().then(() => engine.seek(run.bestCascadeAt - runUpTicks), app.fail)
          : undefined
      }
      onShare={
        replay &&
        (() =>
          withLater(app, (late) => late.share(app, replay, { ...run, board, name: saves.settings.name })))
      }
      onScores={opening(app, (late) => <late.ScoresMenu app={app} first={{ ...run, board }} />)}
      onMenu={app.showTitle}
      {...given}
      names={seats.map(({ name }) => name)}
    />
  );
}
