// The title.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { allows, dailyEnds, hasCoop, isOffered } from "../../engine/run-options.ts";
import { interruptedMatch } from "../../online/stored.ts";
import { boards, usualDifficulty } from "../../saves/scores.ts";
import { Title } from "../../screens/title.tsx";
import type { App, Desk } from "../app/app.ts";
import { opening } from "../app/load-later.ts";
import { loadNewVersion } from "../app/new-version.ts";
import { reducesMotion } from "../app/preferences.ts";
import { ModesMenu } from "./modes.tsx";
import { choiceOf, cornerOf, currentLegend, hasHangar } from "./parts.tsx";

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
  const hasLevels = isOffered("mode", "trick", runs.rules) && allows(attributes, "trick");
  const modes = boards.filter((each) => allows(attributes, each));
  const { ship, difficulty } = runs.choice;
  const unusual =
    isOffered("difficulty", board, runs.rules) && (ship !== "kestrel" || difficulty !== usualDifficulty);
  const unfinished = saves.unfinished.list();
  const online = attributes.server !== null && modes.some(hasCoop);
  const match = online ? interruptedMatch(saves.key) : undefined;
  return (
    <Title
      board={board}
      choice={unusual && choiceOf(app)}
      dailyEnds={dailyEnds(surroundings.today.value)}
      unfinished={unfinished.find((run) => modes.some((known) => known === run.board))}
      items={[
        unfinished.length > 0 && [
          "title.unfinished",
          opening(app, (later) => <later.UnfinishedMenu app={app} />),
        ],
        online && ["title.online", () => door.showEntrance()],
        (modes.length > 1 || modes.some(hasCoop)) && [
          "title.modes",
          () => app.menus.push(<ModesMenu app={app} />),
        ],
        hasLevels && ["board.trick", trick((desk) => desk.showMap())],
        hasLevels && ["title.dailyShot", trick((desk) => desk.showDaily())],
        hasHangar(app) && [
          "common.hangar",
          opening(app, (later) => <later.HangarMenu app={app} players={1} />),
        ],
        modes.length > 0 && [
          "common.scores",
          opening(app, (later) => (
            <later.ScoresMenu app={app} first={board === "trick" ? (modes[0] ?? "voyage") : board} />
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
        attributes.board && attributes.server
          ? () => app.playBoard()
          : board === "trick"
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
