// Unfinished runs, kept so that Continue can offer them. Each has a key of its own, and names the tab that flies
// it: continuing a run takes it over, and the tab that had it may write it no more.

import { checked, isObject } from "./fields.ts";
import { orderOf } from "./order.ts";
import { newId, type UnfinishedRun } from "./save.ts";
import type { Entries, Shelf } from "./shelf.ts";
import { upgradeRun } from "./version-1.ts";
import { unfinishedRun } from "./version-2.ts";

const version = 2;

interface Surroundings {
  hasEnded(id: string): boolean;
  /** After each write or removal, whether or not it worked. */
  onChange(): void;
}

export class UnfinishedRuns {
  readonly #shelf: Shelf;
  readonly #prefix: string;
  readonly #around: Surroundings;
  readonly #tab = newId();
  /** What storage refused, held for this visit. */
  readonly #unsaved = new Map<string, UnfinishedRun>();
  /** Who is still named as the owner of each run that this tab took while storage refused to say so. */
  readonly #takenFrom = new Map<string, unknown>();

  constructor(shelf: Shelf, prefix: string, around: Surroundings) {
    this.#shelf = shelf;
    this.#prefix = prefix;
    this.#around = around;
  }

  get anyUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isUnsaved(id: string): boolean {
    return this.#unsaved.has(id);
  }

  #key(id: string): string {
    return `${this.#prefix}${id}-v${version}`;
  }

  #text(run: UnfinishedRun, owner: string): string {
    return JSON.stringify({ version, owner, run });
  }

  /** A record that cannot be read is neither offered nor removed. */
  #read(key: string): { key: string; run: UnfinishedRun; owner?: unknown }[] {
    try {
      const record: unknown = JSON.parse(this.#shelf.get(key) ?? "");
      if (isObject(record) && record.version === version)
        return [{ key, run: checked(unfinishedRun, record.run, key), owner: record.owner }];
      const run = upgradeRun(record, key);
      return key === this.#prefix + run.id ? [{ key, run }] : [];
    } catch {
      return [];
    }
  }

  /** A run has several while an earlier release or an import has left one. */
  #copies(id = "") {
    return this.#shelf.keys(this.#prefix + id).flatMap((key) => this.#read(key));
  }

  /** The copy of each that got furthest, newest first. */
  list(): UnfinishedRun[] {
    const all = [...this.#copies().map(({ run }) => run), ...this.#unsaved.values()]
      .filter(({ id }) => !this.#around.hasEnded(id))
      .sort((a, b) => a.ticks - b.ticks || orderOf(a) - orderOf(b));
    return [...new Map(all.map((run) => [run.id, run])).values()].sort((a, b) => orderOf(b) - orderOf(a));
  }

  sizeOf(id: string): number {
    return this.#shelf.sizeOf(this.#copies(id).map(({ key }) => key));
  }

  /** Makes this tab the run's owner, and returns it as it now stands, unless it has gone. */
  take(id: string): UnfinishedRun | undefined {
    const run = this.list().find((each) => each.id === id);
    if (run && !this.#write(run)) this.#takenFrom.set(id, this.#read(this.#key(id))[0]?.owner);
    return run;
  }

  /** Whether a run that this tab began or took has since been taken or finished by another. */
  isLost(id: string): boolean {
    const [stored] = this.#read(this.#key(id));
    const taken = stored && stored.owner !== this.#tab && stored.owner !== this.#takenFrom.get(id);
    return taken || this.#around.hasEnded(id);
  }

  #write(run: UnfinishedRun): boolean {
    if (!this.#shelf.setIfSpare(this.#key(run.id), this.#text(run, this.#tab))) return false;
    this.#unsaved.delete(run.id);
    this.#takenFrom.delete(run.id);
    for (const { key, run: copy } of this.#copies(run.id))
      if (key !== this.#key(run.id) && copy.ticks <= run.ticks) this.#shelf.remove(key);
    return true;
  }

  /** Returns whether it will outlast this visit. */
  put(run: UnfinishedRun): boolean {
    if (this.isLost(run.id)) return false;
    const stored = this.#write(run);
    if (!stored) this.#unsaved.set(run.id, run);
    this.#around.onChange();
    return stored;
  }

  /** Tries again to store what was refused. */
  retry(): void {
    for (const run of this.#unsaved.values())
      if (this.isLost(run.id)) this.#unsaved.delete(run.id);
      else this.#write(run);
  }

  discard(id: string): void {
    this.#unsaved.delete(id);
    for (const { key } of this.#copies(id)) this.#shelf.remove(key);
    this.#around.onChange();
  }

  /** Call once the save that says so is stored. Until then, a reload should still find them. */
  removeEnded(): void {
    for (const key of this.#shelf.keys(this.#prefix))
      if (this.#around.hasEnded(key.slice(this.#prefix.length).split("-")[0] ?? "") && this.#read(key).length)
        this.#shelf.remove(key);
  }

  /** What to store for imported runs. Each gets a new key, so that nothing is overwritten. */
  entriesFor(runs: UnfinishedRun[]): Entries {
    return runs.map((run) => [`${this.#key(run.id)}-${run.ticks}`, this.#text(run, "")]);
  }
}
