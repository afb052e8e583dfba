// Where one version of the save lies in storage. One that cannot be read stays where it is, and the next key is used.

import { readSave } from "./format.ts";
import type { Problem } from "./problem.ts";
import type { Save } from "./save.ts";
import type { Entries, Shelf } from "./shelf.ts";

/** A gap among the first few keys does not end the search, as a player may have deleted one by hand. */
const keysAlwaysSearched = 8;

export class Slot {
  /** What was passed over. */
  unreadable: { key: string; text: string; problem: Problem }[] = [];
  /** The save's text when this tab last read or wrote it. */
  seen: string | undefined;

  readonly #shelf: Shelf;
  readonly #firstKey: string;
  #key: string | undefined;

  constructor(shelf: Shelf, firstKey: string) {
    this.#shelf = shelf;
    this.#firstKey = firstKey;
  }

  get size(): number {
    return this.seen?.length ?? 0;
  }

  /** The stored save, if it is new to this tab. */
  news(): Save | undefined {
    if (this.#key !== undefined && this.#shelf.get(this.#key) === this.seen) return undefined;
    let free: string | undefined;
    this.unreadable = [];
    this.seen = undefined;
    for (let index = 1; index <= keysAlwaysSearched || free === undefined; index++) {
      const key = index === 1 ? this.#firstKey : `${this.#firstKey}#${index}`;
      const text = this.#shelf.get(key);
      if (text === undefined) {
        free ??= key;
        continue;
      }
      try {
        const { save } = readSave(text);
        [this.#key, this.seen] = [key, text];
        return save;
      } catch (error) {
        this.unreadable.push({ key, text, problem: error as Problem });
      }
    }
    this.#key = free;
    return undefined;
  }

  /** Call `news` first. Returns whether all of it is now stored. */
  write(text: string, extras: Entries): boolean {
    if (text === this.seen && extras.length === 0) return true;
    if (this.#key === undefined || !this.#shelf.set(this.#key, text, extras)) return false;
    this.seen = text;
    return true;
  }
}
