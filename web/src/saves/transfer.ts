// Carrying a save between browsers as a file.

import { writeSave } from "./format.ts";
import { type Archive, merge } from "./save.ts";
import type { Score } from "./scores.ts";
import type { SaveStore } from "./store.ts";

export function exportSave(store: SaveStore): string {
  return `${writeSave(store.archive(), 2)}\n`;
}

export interface ImportPlan {
  /** For the store to adopt. */
  result: Archive;
  /** The file's scores that are new here and earn a place. */
  added: Score[];
  /** The scores here that they push out of their tables. */
  dropped: Score[];
}

/** Works out what importing a file would do, and changes nothing. It holds only until the store next changes. */
export function planImport(store: SaveStore, file: Archive): ImportPlan {
  const { save: mine, unfinished: here } = store.archive();
  const reached = new Map(here.map(({ id, ticks }) => [id, ticks]));
  // A run that ended over there may have gone another way here, and is the player's to discard.
  const ended = Object.fromEntries(Object.entries(file.save.ended).filter(([id]) => !reached.has(id)));
  const save = { ...merge(mine, { ...file.save, ended }), browser: mine.browser };
  const unfinished = file.unfinished.filter(
    ({ id, ticks }) => ticks > (reached.get(id) ?? -1) && !Object.hasOwn(save.ended, id),
  );
  const notIn = (others: Score[]) => {
    const ids = new Set(others.map(({ id }) => id));
    return ({ id }: Score) => !ids.has(id);
  };
  return {
    result: { save, replays: file.replays, unfinished },
    added: save.scores.filter(notIn(mine.scores)),
    dropped: mine.scores.filter(notIn(save.scores)),
  };
}
