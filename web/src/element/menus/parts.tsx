// What several menus give to their screens.

import type { VNode } from "preact";
import { allows, isOffered } from "../../engine/run-options.ts";
import type { Board } from "../../saves/scores.ts";
import { Legend } from "../../screens/legend.tsx";
import type { CornerProps, Unsaved } from "../../screens/parts.tsx";
import type { App } from "../app/app.ts";
import { canGoFullscreen, controlsOfSeats, setMuted, toggleFullscreen } from "../app/preferences.ts";

export const cornerOf = (app: App): CornerProps => ({
  muted: app.engine.muted,
  fullscreen: canGoFullscreen(app) ? app.surroundings.fullscreen.value : undefined,
  onMute: (muted) => setMuted(app, muted),
  onFullscreen: () => toggleFullscreen(app),
});

export const legendFor = (app: App, players: number, mode: Board): VNode => (
  <Legend seats={controlsOfSeats(app, players)} mode={mode} />
);

/** For the run in progress, or else for the one that the title would start. */
export function currentLegend(app: App): VNode {
  const { run } = app.engine;
  return app.runs.live
    ? legendFor(app, run.localPlayers, run.mode)
    : legendFor(app, 1, app.attributes.mode ?? "voyage");
}

export const unsavedOf = ({ saves }: App, id: string): Unsaved =>
  saves.isUnsaved(id) ? "run" : saves.replays.isUnsaved(id) && "replay";

/** Whether a new Voyage has ships and difficulties to earn. */
export const hasHangar = ({ runs, attributes }: App): boolean =>
  isOffered("ship", "voyage", runs.rules) && allows(attributes, "voyage");

export function choiceOf({ engine, runs }: App): { ship: string; difficulty: number } {
  const { ship, difficulty } = runs.choice;
  return { ship: engine.look(ship).title, difficulty };
}
