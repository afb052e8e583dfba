// The HUD's figures as text, for a screen reader, which sees nothing of the canvas.

import type { App } from "../app.ts";
import { h, setText } from "../dom.ts";
import { readout as words } from "../words/first.ts";

const ticksBetweenUpdates = 30;

/** One line can be read at any time. Another is spoken at each wave, ship or round, and never for points alone. */
export function readout({ engine, runs }: App): HTMLElement {
  const [line, spoken] = [h("p"), h("p", { "aria-live": "polite" })];
  let milestone = "";
  let updatedAt = 0;

  function update(): void {
    const { run } = engine;
    const { lives } = engine.state;
    const text = runs.live ? words.standing(run, lives) : "";
    const reached = runs.live ? [runs.id, run.wave, lives, run.wins].join() : "";
    setText(line, text);
    if (reached !== milestone) setText(spoken, text);
    [milestone, updatedAt] = [reached, run.ticks];
  }
  engine.on("phase", update);
  engine.on(
    "frame",
    () => runs.live && Math.abs(engine.run.ticks - updatedAt) >= ticksBetweenUpdates && update(),
  );
  return h("div", { class: "unseen", role: "group", "aria-label": words.name }, line, spoken);
}
