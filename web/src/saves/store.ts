// Keeps the save in storage that other tabs share. Every change first merges whatever they have written, so no
// tab overwrites another's scores. A save that cannot be read stays where it is, and the next slot is used.

import { toBase64, tryFromBase64 } from "../base64.ts";
import { type Replays, readSave, readSaveFile, writeSave } from "./format.ts";
import type { Problem } from "./problem.ts";
import {
  addRun,
  keepBest,
  type Lifetime,
  merge,
  newSave,
  type Save,
  type Score,
  type Settings,
} from "./save.ts";
import { Shelf } from "./shelf.ts";
import { SuspendedRuns } from "./suspended.ts";

/** A gap among the first few slots does not end the search, as a player may have deleted one by hand. */
const slotsAlwaysSearched = 8;

export class SaveStore {
  readonly key: string;
  readonly suspended: SuspendedRuns;
  /** The text of each stored save that could not be read. */
  keptAside: string[] = [];

  readonly #shelf: Shelf;
  readonly #notify: (message: string) => void;
  #save = newSave();
  #slot = "";
  /** The slot's text when this tab last read or wrote it. */
  #seen: string | undefined;

  constructor(key: string, storage: () => Storage, notify: (message: string) => void) {
    this.key = key;
    this.#notify = notify;
    this.#shelf = new Shelf(storage, () =>
      notify(
        "Cannot save: this browser's storage is blocked or full. You can play on, and export from Settings.",
      ),
    );
    this.suspended = new SuspendedRuns(this.#shelf, `${key}#run-`);
    this.#findSlot();
  }

  get save(): Readonly<Save> {
    return this.#save;
  }

  get settings(): Readonly<Settings> {
    return this.#save.settings;
  }

  #adopt(text: string): void {
    this.#save = merge(this.#save, readSave(text).save);
    this.#seen = text;
  }

  #findSlot(): void {
    let readable: string | undefined;
    let free: string | undefined;
    let problem: Problem | undefined;
    this.keptAside = [];
    for (let index = 1; index <= slotsAlwaysSearched || free === undefined; index++) {
      const slot = index === 1 ? this.key : `${this.key}#${index}`;
      const text = this.#shelf.stored(slot);
      if (text === undefined) free ??= slot;
      else if (readable === undefined) {
        try {
          this.#adopt(text);
          readable = slot;
        } catch (error) {
          problem = error as Problem;
          this.keptAside.push(text);
        }
      }
    }
    this.#slot = readable ?? free;
    if (readable !== undefined || !problem) return;
    const cause =
      problem.kind === "other-kind" ? "The stored data is not a Shardwake save." : problem.message;
    this.#notify(`${cause} It has been kept aside, and a new save begun.`);
    this.#seen = undefined;
    this.#write();
  }

  /** Takes in what another tab has written. Returns whether there was anything. */
  #pull(): boolean {
    const text = this.#shelf.stored(this.#slot);
    if (text === undefined) this.#seen = undefined;
    if (text === undefined || text === this.#seen) return false;
    try {
      this.#adopt(text);
    } catch {
      this.#findSlot();
    }
    return true;
  }

  #write(): void {
    const text = writeSave(this.#save);
    if (text !== this.#seen && this.#shelf.set(this.#slot, text)) this.#seen = text;
  }

  #replayKey(id: string): string {
    return `${this.key}#replay-${id}`;
  }

  /** Scores are written before replays, so that where room is short it is a replay that misses out. */
  #update(change: (save: Save) => Partial<Save>, replays: Replays = new Map()): void {
    this.#pull();
    const before = this.#save.scores;
    this.#save = { ...this.#save, ...change(this.#save) };
    const kept = new Set(this.#save.scores.map((entry) => entry.id));
    for (const { id } of before) if (!kept.has(id)) this.#shelf.remove(this.#replayKey(id));
    this.#write();
    for (const [id, bytes] of replays)
      if (kept.has(id)) this.#shelf.set(this.#replayKey(id), toBase64(bytes));
  }

  /**
   * Call on a storage event. Storage has no lock, so two tabs can write in the same instant; the one that lost
   * puts its scores back here. Returns whether the save changed.
   */
  synchronise(): boolean {
    if (!this.#pull()) return false;
    this.#write();
    return true;
  }

  changeSettings(change: Partial<Settings>): void {
    this.#update(({ settings }) => ({ settings: { ...settings, ...change } }));
  }

  /** Counts a finished run, and enters it in its table if it earns a place. */
  record(entry: Score, figures: Lifetime, replay: Uint8Array): void {
    this.#update(
      ({ scores, lifetime }) => ({
        scores: entry.score > 0 ? keepBest([...scores, entry]) : scores,
        lifetime: addRun(lifetime, figures),
      }),
      new Map([[entry.id, replay]]),
    );
  }

  rename(id: string, name: string): void {
    this.#update(({ scores, settings }) => ({
      scores: scores.map((entry) => (entry.id === id ? { ...entry, name } : entry)),
      settings: { ...settings, name },
    }));
  }

  replay(id: string): Uint8Array<ArrayBuffer> | undefined {
    const text = this.#shelf.get(this.#replayKey(id));
    return text === undefined ? undefined : tryFromBase64(text);
  }

  export(): string {
    this.#pull();
    const replays: Replays = new Map();
    for (const { id } of this.#save.scores) {
      const bytes = this.replay(id);
      if (bytes) replays.set(id, bytes);
    }
    return `${writeSave(this.#save, replays, 2)}\n`;
  }

  /** Merges an exported file into the save. A bad one throws a Problem and changes nothing. */
  import(file: Uint8Array): void {
    const { save, replays } = readSaveFile(file);
    this.#update((mine) => merge(mine, save), replays);
  }
}
