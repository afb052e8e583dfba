// Puts up the screen for the engine's phase, and finds the way back from a replay. So the menus are right whether
// a run was started by the player or by the host page.

import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Phase } from "../../engine/types.ts";
import { PauseMenu } from "../menus/pause.tsx";
import { ReplayMenu } from "../menus/replay.tsx";
import { ResultsMenu } from "../menus/results.tsx";
import { TitleMenu } from "../menus/title.tsx";
import type { App } from "./app.ts";
import { laterParts } from "./load-later.ts";

/** Returns the app's `showTitle`. */
export function followPhase(app: App): () => void {
  const { engine, menus, runs } = app;
  const demoStill = signal<boolean>();
  let shown: Phase = "menu";
  /** The run that a replay took the place of, if it did not take that of a menu. */
  let interrupted: string | undefined;

  function closeReplay(): void {
    engine.quit();
    if (interrupted === undefined) menus.bringBack();
    else if (app.saves.unfinished.list().some(({ id }) => id === interrupted))
      void runs.continue(interrupted);
  }

  const { desk } = app.tricks;
  function Front(): ComponentChild {
    const { board, server } = app.attributes;
    const later = board && server && laterParts();
    if (later) return <later.ContestFront key={board + server} app={app} />;
    return desk.value?.cover.value ?? <TitleMenu app={app} demoStill={demoStill} />;
  }
  const LevelResults = () => desk.value?.results() ?? <TitleMenu app={app} demoStill={demoStill} />;

  const screens: Record<Phase, () => ComponentChild> = {
    menu: () => <Front />,
    playing: () => null,
    paused: () => <PauseMenu app={app} />,
    over: () =>
      engine.run.mode === "trick" ? (
        <LevelResults />
      ) : (
        runs.outcome && <ResultsMenu app={app} outcome={runs.outcome} />
      ),
    replay: () => <ReplayMenu app={app} onClose={closeReplay} />,
  };

  function show(): void {
    const [before, { phase }] = [shown, engine];
    const intoReplay = phase === "replay" && before !== "replay";
    if (intoReplay) interrupted = before === "playing" || before === "paused" ? runs.id : undefined;
    shown = phase;
    app.layer.classList.toggle("in-flight", phase === "playing");
    const screen = app.door.screenFor(phase) ?? screens[phase]();
    if (intoReplay && interrupted === undefined) menus.setAside(screen);
    else menus.reset(screen);
  }
  engine.on("phase", show);
  show();
  // Focus that reaches the canvas from outside, as by the element's focus(), belongs to the open menu.
  engine.canvas.addEventListener("focus", () => menus.top && menus.focus(), { signal: app.signal });

  // Results that a replay has come back to lie over the title's demo already.
  return () => (shown === "menu" ? show() : engine.quit());
}
