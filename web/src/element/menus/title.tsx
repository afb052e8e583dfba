// The title and the modes.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dailyEnds, hasCoop, isOffered } from "../../engine/run-options.ts";
import { interruptedMatch } from "../../online/stored.ts";
import { dailyStreak } from "../../saves/progress.ts";
import { boards, usualDifficulty } from "../../saves/scores.ts";
import { Modes } from "../../screens/modes.tsx";
import { Title } from "../../screens/title.tsx";
import type { App, Desk } from "../app/app.ts";
import { opening } from "../app/load-later.ts";
import { loadNewVersion } from "../app/new-version.ts";
import { reducesMotion } from "../app/preferences.ts";
import { cornerOf, currentLegend, hasHangar, legendFor } from "./parts.tsx";

function choiceOf({ engine, runs }: App): { ship: string; difficulty: number } {
  const { ship, difficulty } = runs.choice;
  return { ship: engine.look(ship).title, difficulty };
}

function ModesMenu({ app }: { app: App }): VNode {
  const { engine, runs, saves } = app;
  const [players, setPlayers] = useState(1);
  const seed = app.surroundings.today.value;
  const daily = engine.dailyTerms(runs.rules, seed);
  const terms = daily && { ship: engine.look(daily.ship).title, twist: engine.look(daily.twist).title };
  const setUpDuel = opening(app, (later) => <later.DuelMenu app={app} people={players} />);
  return (
    <Modes
      cards={boards
        .filter((board) => isOffered("mode", board, runs.rules))
        .map((board) => ({ board, best: runs.best(runs.contest(board)), coop: hasCoop(board) }))}
      usual={app.attributes.mode ?? "voyage"}
      daily={{ seed, terms, ends: dailyEnds(seed), streak: dailyStreak(saves.save.progress, Date.now()) }}
      players={players}
      endless={saves.settings.endless}
      choice={hasHangar(app) && choiceOf(app)}
      legend={legendFor(app, players, "voyage")}
      onStart={(board) => (board === "duel" ? setUpDuel() : runs.start(board, { players }))}
      onPlayers={setPlayers}
      onEndless={(endless) => saves.changeSettings({ endless })}
      onHangar={opening(app, (later) => <later.HangarMenu app={app} players={players} />)}
    />
  );
}

/** Until the player sets `demoStill`, the demo stands still for those who have asked for less motion. */
export function TitleMenu({ app, demoStill }: { app: App; demoStill: Signal<boolean | undefined> }): VNode {
  const { engine, runs, saves, attributes, surroundings, door } = app;
  const still = demoStill.value ?? reducesMotion(app);
  useLayoutEffect(() => engine.setDemoPaused(still), [still]);

  const board = attributes.level ? "trick" : (attributes.mode ?? "voyage");
  const trick = (act: (desk: Desk) => unknown) => () => {
    const { top } = app.menus;
    void app.tricks.use((desk) => app.menus.top === top && act(desk));
  };
  const hasLevels = isOffered("mode", "trick", runs.rules);
  const { ship, difficulty } = runs.choice;
  const unusual =
    isOffered("difficulty", board, runs.rules) && (ship !== "kestrel" || difficulty !== usualDifficulty);
  const unfinished = saves.unfinished.list();
  const online = attributes.server !== null;
  const match = online ? interruptedMatch(saves.key) : undefined;
  return (
    <Title
      board={board}
      choice={unusual && choiceOf(app)}
      dailyEnds={dailyEnds(surroundings.today.value)}
      unfinished={unfinished.find((run) => boards.some((known) => known === run.board))}
      items={[
        unfinished.length > 0 && [
          "title.unfinished",
          opening(app, (later) => <later.UnfinishedMenu app={app} />),
        ],
        online && ["title.online", () => door.showEntrance()],
        ["title.modes", () => app.menus.push(<ModesMenu app={app} />)],
        hasLevels && ["board.trick", trick((desk) => desk.showMap())],
        hasLevels && ["title.dailyShot", trick((desk) => desk.showDaily())],
        hasHangar(app) && [
          "common.hangar",
          opening(app, (later) => <later.HangarMenu app={app} players={1} />),
        ],
        [
          "common.scores",
          opening(app, (later) => (
            <later.ScoresMenu app={app} first={board === "trick" ? "voyage" : board} />
          )),
        ],
        hasHangar(app) && [
          "common.achievements",
          opening(app, (later) => <later.AchievementsMenu app={app} />),
        ],
        ["common.help", opening(app, (later) => <later.HelpMenu app={app} />)],
        ["common.settings", opening(app, (later) => <later.SettingsMenu app={app} />)],
      ]}
      demoStill={still}
      corner={cornerOf(app)}
      legend={currentLegend(app)}
      onPlay={
        board === "trick"
          ? trick((desk) => desk.start({ level: attributes.level ?? undefined }))
          : () => runs.start(board)
      }
      onContinue={(id) => runs.continue(id)}
      onDemoStill={(chosen) => {
        demoStill.value = chosen;
      }}
      onRejoin={match && (() => door.arrive(match.code))}
      onUpdate={surroundings.outdated.value ? () => loadNewVersion(app) : undefined}
    />
  );
}
