// The pause menu, and the ways out of a run.

import type { VNode } from "preact";
import { clock } from "../../screens/figures.ts";
import { Pause } from "../../screens/pause.tsx";
import type { Answer } from "../../widgets/frames.tsx";
import { useMenuInput } from "../../widgets/menus.tsx";
import type { App } from "../app/app.ts";
import { exportSave } from "../app/files.ts";
import { laterParts, opening } from "../app/load-later.ts";
import { resumeOnPauseKey } from "../app/menu-input.ts";
import { cornerOf, currentLegend } from "./parts.tsx";

/** What the pause menu and an online match's have in common. */
export function usePauseMenu(app: App) {
  const onResume = () => app.engine.resume();
  useMenuInput({ back: onResume, onKey: resumeOnPauseKey(app) });
  return {
    corner: cornerOf(app),
    onResume,
    onHelp: opening(app, (later) => <later.HelpMenu app={app} />),
    onSettings: opening(app, (later) => <later.SettingsMenu app={app} />),
  };
}

export function PauseMenu({ app }: { app: App }): VNode {
  const { engine, runs, t } = app;
  const { run } = engine;
  const desk = run.mode === "trick" ? app.tricks.desk.value : undefined;
  const quit = () => (desk ? desk.leave() : engine.quit());
  const abandon = () => {
    runs.discard();
    quit();
  };

  function saveThen(leave: () => void): void {
    const answers: Answer[] = [
      [t("common.export"), () => exportSave(app)],
      [t("pause.leaveAnyway"), leave],
    ];
    if (runs.keep()) leave();
    else app.ask(t("pause.notSaved"), t("pause.whyNotSaved"), answers, t("common.back"));
  }

  /** The first answer throws the run away, and is taken unasked if there is little to lose. */
  function ask(title: string, throwAway: Answer, other: Answer | false = false): void {
    const { mode, score, ticks } = engine.run;
    const time = clock(ticks);
    const loss = mode === "duel" ? t("pause.duelLost", { time }) : t("pause.runLost", { score, time });
    if (runs.precious) app.ask(title, loss, [throwAway, other]);
    else throwAway[1]();
  }

  const restart = () =>
    ask(
      t("pause.askRestart"),
      [t("pause.restart"), () => runs.again(runs.setup, () => runs.discard())],
      runs.keepable && [t("pause.saveAndRestart"), () => saveThen(() => runs.again(runs.setup))],
    );

  const story = run.mode === "voyage" ? laterParts()?.storyParts(app, run, engine.story()) : undefined;
  return (
    <Pause
      {...usePauseMenu(app)}
      board={runs.board}
      run={run}
      legend={currentLegend(app)}
      build={story?.button}
      aside={story?.aside}
      onRestart={desk ? () => desk.retry() : restart}
      onInspector={app.toggleInspector}
      onSaveAndQuit={runs.keepable ? () => saveThen(quit) : undefined}
      onQuit={runs.keepable ? () => ask(t("pause.askQuit"), [t("pause.quit"), abandon]) : quit}
    />
  );
}
