// Only the site's own page has a service worker, never the element, and only once the game has what it needs.
// An owner may edit this page, or keep it from an earlier build, so it does not know which build it runs: it is
// outdated once another worker has taken the place of the one that served it.
import { reloadEvent, updateEvent } from "../element/update.ts";

const changed = (worker: ServiceWorker) =>
  new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));

async function keepUpToDate(): Promise<void> {
  const workers = navigator.serviceWorker;
  let servedBy = workers.controller;
  const game = await new Promise<EventTarget | null>((resolve) =>
    addEventListener("shardwake:ready", ({ target }) => resolve(target)),
  );
  const compare = () => {
    servedBy ??= workers.controller;
    servedBy?.postMessage(performance.getEntriesByType("resource").map(({ name }) => name));
    if (servedBy === workers.controller) servedBy?.postMessage("current");
    else game?.dispatchEvent(new Event(updateEvent));
  };
  workers.oncontrollerchange = compare;
  compare();

  // The browser looks for a new build only when a page loads, and a game's tab may stay open for weeks.
  const registration = await workers.register("service-worker.js");
  async function look(): Promise<void> {
    // There is no registration where an extension or a test runner has put a stub in place of `register`.
    await registration?.update().catch(() => {});
    const worker = registration?.installing ?? registration?.waiting;
    while (worker && !/activated|redundant/.test(worker.state)) await changed(worker);
  }
  document.addEventListener("visibilitychange", () => document.hidden || look());
  game?.addEventListener("shardwake:gameover", look);
  game?.addEventListener(reloadEvent, (event) => (event as CustomEvent<unknown[]>).detail.push(look()));
}

// A sandboxed frame or a plain http address has no service workers, and so no offline play.
keepUpToDate().catch(() => {});
