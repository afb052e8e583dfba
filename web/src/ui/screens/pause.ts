// The pause menu, and the ways out of a run.

import type { App } from "../app.ts";
import { keysInUse } from "../bindings.ts";
import { h } from "../dom.ts";
import { exportSave } from "../files.ts";
import { latePart, opening } from "../load-later.ts";
import { isMenuKey } from "../menu-input.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { legend } from "../parts/legend.ts";
import { corner } from "../parts/tools.ts";
import { type Answer, action, primary, question, screen } from "../parts/widgets.ts";
import { common, pause as words } from "../words/first.ts";

export const resumesOnPauseKey = (app: App) => (event: KeyboardEvent) => {
  const pauseKeys = keysInUse(app.saves.settings.bindings, app.engine.run.localPlayers, ["pause"]);
  const resumes = pauseKeys.includes(event.code) && !isMenuKey(event);
  if (resumes) app.engine.resume();
  return resumes;
};

export const helpAndSettings = (app: App): HTMLElement[] => [
  action(
    common.help,
    opening(app, (later) => later.helpScreen(app)),
  ),
  action(
    common.settings,
    opening(app, (later) => later.settingsScreen(app)),
  ),
];

export function pauseScreen(app: App): () => Screen {
  const { engine, runs } = app;
  const resume = () => engine.resume();
  const quit = () => engine.quit();

  function saveThen(leave: () => void): void {
    if (runs.keep()) leave();
    else
      question(
        app,
        words.notSaved,
        words.whyNotSaved,
        common.back,
        [common.exportSave, () => exportSave(app)],
        [words.leaveAnyway, leave],
      );
  }

  /** The first answer throws the run away, and is taken unasked if there is little to lose. */
  function ask(asked: string, throwAway: Answer, other: Answer | false = false): void {
    if (runs.precious) question(app, asked, words.wouldLose(engine.run), common.cancel, throwAway, other);
    else throwAway[1]();
  }

  const restart = () =>
    ask(
      words.askRestart,
      [words.restart, () => runs.again(runs.setup, () => runs.discard())],
      runs.keepable && [words.saveAndRestart, () => saveThen(() => runs.again(runs.setup))],
    );
  const abandon = () => {
    runs.discard();
    quit();
  };

  return () => {
    const { run } = engine;
    const { ghostScore } = run;
    const told = run.mode === "voyage" && { run, story: engine.story() };
    const items = h(
      "div",
      "menu",
      primary(resume, icon("play"), h("span", "", words.resume)),
      action(words.restart, restart),
      ...helpAndSettings(app),
      action(words.inspector, app.toggleInspector),
      runs.keepable ? action(words.saveAndQuit, () => saveThen(quit)) : action(words.quit, quit),
      runs.keepable && action(words.quitWithoutSaving, () => ask(words.askQuit, [words.quit, abandon])),
    );
    const heading = h(
      "div",
      "brand",
      h("h2", "headline", words.heading),
      h("p", "caps", words.summary(runs.board, run)),
      ghostScore !== null && h("p", "caps", common.ghostScore(ghostScore)),
      told && latePart(app, (later) => later.buildButton(app, told)),
    );

    return {
      element: screen(
        "side paused",
        words.heading,
        h("div", "column scroll", heading, items),
        told && latePart(app, (later) => later.storyAside(app, told)),
        corner(app),
        legend(app),
      ),
      back: resume,
      onKey: resumesOnPauseKey(app),
    };
  };
}
