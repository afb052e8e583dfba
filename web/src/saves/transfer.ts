// Taking in another browser's save.

import { type Archive, merge } from "./save.ts";
import type { Score } from "./scores.ts";
import type { SaveStore } from "./store.ts";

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
  store.synchronise();
  const mine = store.save;
  const reached = new Map(store.unfinished.list().map(({ id, ticks }) => [id, ticks]));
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
  const placed = new Set(save.scores.map(({ id }) => id));
  return {
    result: { save, replays: new Map([...file.replays].filter(([id]) => placed.has(id))), unfinished },
    added: save.scores.filter(notIn(mine.scores)),
    dropped: mine.scores.filter(notIn(save.scores)),
  };
}
