// Fullscreen, where the host page and the browser allow it.

import type { App } from "./app.ts";
import { notices } from "./words/first.ts";

export function canGoFullscreen(app: App): boolean {
  return app.attributes.allowFullscreen && app.host.ownerDocument.fullscreenEnabled;
}

export function isFullscreen(app: App): boolean {
  return app.host.ownerDocument.fullscreenEnabled && app.host.matches(":fullscreen");
}

export function toggleFullscreen(app: App): void {
  if (!canGoFullscreen(app)) return;
  const change = isFullscreen(app) ? app.host.ownerDocument.exitFullscreen() : app.host.requestFullscreen();
  change.catch(() => app.say(notices.noFullscreen));
}
