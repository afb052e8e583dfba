// Fullscreen, where the host page and the browser allow it, and the notch that comes with filling a screen.

import { windowOf } from "../page.ts";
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

/** `gauge` has the screen's unsafe edges as its border, which is the only way for a script to read them. */
export function watchSafeArea(app: App, gauge: HTMLElement): void {
  const { host, layer, signal } = app;
  const measure = () => {
    layer.classList.toggle("fills-screen", app.standalone || isFullscreen(app));
    const { clientTop: top, clientLeft: left, clientWidth, clientHeight, offsetWidth, offsetHeight } = gauge;
    app.engine.setSafeArea({
      top,
      left,
      right: offsetWidth - clientWidth - left,
      bottom: offsetHeight - clientHeight - top,
    });
  };
  const observer = new (windowOf(host).ResizeObserver)(measure);
  observer.observe(gauge);
  signal.addEventListener("abort", () => observer.disconnect());
  host.addEventListener(
    "fullscreenchange",
    () => {
      measure();
      app.menus.refresh();
    },
    { signal },
  );
  measure();
}
