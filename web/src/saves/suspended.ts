// Unfinished runs, kept so that Continue can offer them. Each has a key of its own, so two tabs in mid-run
// never write to the same one. A run is only its replay: the rest is for the button's label.

import { board, id, replayText } from "./format.ts";
import type { Board } from "./save.ts";
import { oneOf, shape, whole } from "./schema.ts";
import type { Shelf } from "./shelf.ts";

export interface SuspendedRun {
  version: 1;
  id: string;
  board: Board;
  score: number;
  savedAt: number;
  base64: string;
}

const suspendedRun = shape<SuspendedRun>({
  version: oneOf(1),
  id,
  board,
  score: whole(),
  savedAt: whole(),
  base64: replayText,
});

const mostKept = 3;

export class SuspendedRuns {
  readonly #shelf: Shelf;
  readonly #prefix: string;

  constructor(shelf: Shelf, prefix: string) {
    this.#shelf = shelf;
    this.#prefix = prefix;
  }

  /** Newest first. One that cannot be read is neither offered nor removed. */
  list(): SuspendedRun[] {
    const read = (key: string): SuspendedRun[] => {
      try {
        const run = suspendedRun(JSON.parse(this.#shelf.get(key) ?? ""), key);
        return key === this.#prefix + run.id ? [run] : [];
      } catch {
        return [];
      }
    };
    return this.#shelf
      .keys(this.#prefix)
      .flatMap(read)
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  put(run: SuspendedRun): void {
    const others = this.list().filter((other) => other.id !== run.id);
    for (const old of others.slice(mostKept - 1)) this.remove(old.id);
    this.#shelf.set(this.#prefix + run.id, JSON.stringify(run));
  }

  remove(id: string): void {
    this.#shelf.remove(this.#prefix + id);
  }

  /** For a run whose replay the engine refused: it stays in storage, under a key that is not offered. */
  keepAside(run: SuspendedRun): void {
    if (this.#shelf.set(`${this.#prefix}${run.id}-aside`, JSON.stringify(run))) this.remove(run.id);
  }
}
