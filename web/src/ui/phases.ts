// Puts up the screen for the engine's phase, and finds the way back from a replay.

import type { Phase } from "../engine/types.ts";
import type { App } from "./app.ts";
import type { Entry } from "./menus.ts";
import { applyPrompts } from "./preferences.ts";
import { pauseScreen } from "./screens/pause.ts";
import { replayScreen } from "./screens/replay.ts";
import { resultsScreen } from "./screens/results.ts";
import { titleScreen } from "./screens/title.ts";

export function followPhase(app: App, pause: HTMLElement): Pick<App, "closeReplay" | "showTitle"> {
  const { engine, menus, runs, signal } = app;
  const title = titleScreen(app);
  let shown: Phase = "menu";
  /** What the replay took the place of: a stack of screens, or the id of a run. */
  let beforeReplay: Entry[] | string = [];

  function show(): void {
    const { phase } = engine.state;
    if (phase === "replay" && shown !== "replay")
      beforeReplay = shown === "playing" || shown === "paused" ? runs.id : menus.remember();
    shown = phase;
    pause.hidden = !app.layer.classList.toggle("in-flight", phase === "playing");
    const inRoom = app.door.online?.screenFor(phase);
    if (inRoom) menus.reset(inRoom);
    else if (phase === "menu") menus.reset(title);
    else if (phase === "paused") menus.reset(pauseScreen(app));
    else if (phase === "over" && runs.outcome) menus.reset(resultsScreen(app, runs.outcome));
    else if (phase === "replay") menus.reset(replayScreen(app));
    else menus.reset();
    applyPrompts(app);
  }
  engine.on("phase", show);
  show();
  // Focus that reaches the canvas from outside, as by the element's focus(), belongs to the open menu.
  engine.canvas.addEventListener("focus", () => menus.top && menus.focus(), { signal });

  return {
    closeReplay() {
      const back = beforeReplay;
      engine.quit();
      if (typeof back !== "string") menus.restore(back);
      else if (app.saves.unfinished.list().some(({ id }) => id === back)) void runs.continue(back);
    },
    showTitle() {
      // Results that a replay has come back to lie over the title's demo already.
      if (shown === "menu") show();
      else engine.quit();
    },
  };
}
