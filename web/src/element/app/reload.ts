// Brings a tab that is reloaded back to the run that it was in, ahead of the link or the attributes that the page
// opened with. The page's address is never written, so the note of it is in the tab's own storage.

import { Shelf } from "../../saves/shelf.ts";
import type { App } from "./app.ts";

const notes = new Shelf(() => sessionStorage);

export function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "reload" || Reflect.get(document, "wasDiscarded") === true;
}

/** The keys whose notes have been read. A game that is added to the page later begins afresh. */
const answered = new Set<string>();

/** Returns whether the player had gone on from what the page opened with, which should then not be opened again. */
export function returnAfterReload(app: App): boolean {
  const { engine, runs, saves } = app;
  const key = `${saves.key}#flying`;
  const note = wasReloaded() && !answered.has(key) ? notes.get(key) : undefined;
  answered.add(key);
  if (note === undefined) notes.remove(key);
  else if (saves.unfinished.list().some(({ id }) => id === note)) void runs.continue(note);

  engine.on("phase", () => {
    // A try at a level is not kept, so a reload should open the level's link again.
    if (engine.phase === "replay" || (runs.live && engine.run.mode === "trick")) notes.remove(key);
    else if (runs.live) notes.set(key, runs.id);
    else if (notes.get(key)) notes.set(key, "");
  });
  return note !== undefined;
}
