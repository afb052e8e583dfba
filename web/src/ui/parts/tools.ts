// The small buttons in the top right corner.

import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { canGoFullscreen, isFullscreen, toggleFullscreen } from "../fullscreen.ts";
import { setMuted } from "../preferences.ts";
import { common } from "../words/first.ts";
import { tool } from "./widgets.ts";

export function corner(app: App, first?: Child): HTMLElement {
  const { muted } = app.engine;
  const full = isFullscreen(app);
  return h(
    "div",
    "corner",
    first,
    tool(muted ? "muted" : "sound", muted ? common.unmute : common.mute, () => setMuted(app, !muted)),
    canGoFullscreen(app) &&
      tool(full ? "shrink" : "enlarge", full ? common.leaveFullscreen : common.fullscreen, () =>
        toggleFullscreen(app),
      ),
  );
}

/** Shown during play. It never takes focus, so the keys stay with the ship and Tab leaves the game at once. */
export function pauseButton({ engine }: App): HTMLElement {
  const pause = (event?: Event) => {
    if (event?.cancelable) event.preventDefault();
    engine.canvas.focus({ preventScroll: true });
    engine.pause();
  };
  const element = tool("pause", common.pause, pause);
  element.classList.add("pause-button");
  element.tabIndex = -1;
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // A tap makes no click while another finger is down.
  element.addEventListener("touchend", pause);
  return element;
}
