// Fullscreen, where the host page and the browser allow it, and the notch that comes with filling a screen.

import type { App } from "./app.ts";

export function canGoFullscreen(app: App): boolean {
  return app.attributes.allowFullscreen && document.fullscreenEnabled;
}

export function isFullscreen(app: App): boolean {
  return document.fullscreenEnabled && app.host.matches(":fullscreen");
}

export function toggleFullscreen(app: App): void {
  if (!canGoFullscreen(app)) return;
  const change = isFullscreen(app) ? document.exitFullscreen() : app.host.requestFullscreen();
  change.catch(() => app.say("The browser did not allow fullscreen."));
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
  const observer = new ResizeObserver(measure);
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
