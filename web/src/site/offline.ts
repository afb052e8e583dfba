// Only the site's own page has a service worker, never the element, and only once the game has what it needs.
import { updateEvent } from "../element/update.ts";

/** Set by scripts/site.ts. */
declare const BUILD: string;

async function keepUpToDate(game: EventTarget, workers: ServiceWorkerContainer): Promise<void> {
  const sayBuild = () => workers.controller?.postMessage(BUILD);
  workers.onmessage = ({ data }) => data === "outdated" && game.dispatchEvent(new Event(updateEvent));
  workers.oncontrollerchange = sayBuild;
  sayBuild();

  // The browser looks for a new build only when a page loads, and a game's tab may stay open for weeks.
  const registration = await workers.register("service-worker.js");
  // There is no registration where an extension or a test runner has put a stub in place of `register`.
  const look = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  game.addEventListener("shardwake:gameover", look);
}

addEventListener(
  "shardwake:ready",
  async ({ target }) => {
    try {
      if (target) await keepUpToDate(target, navigator.serviceWorker);
    } catch {
      // A sandboxed frame or a plain http address has no service workers, and so no offline play.
    }
  },
  { once: true },
);
