// Keeps the save in storage that other tabs share. Every change first merges whatever they have written, so no
// tab overwrites another's scores. Each version of the save has a key of its own. The first version's is taken in
// as the store opens, and never written.

import type { Database, ReplayFiles } from "./database.ts";
import { writeSave } from "./format.ts";
import { type KeptLevel, mergeLevels } from "./levels.ts";
import { countRun, type Lifetime } from "./lifetime.ts";
import { orderAfter, orderOf } from "./order.ts";
import type { Problem } from "./problem.ts";
import { mergeProgress } from "./progress.ts";
import { Replays } from "./replays.ts";
import { type Archive, latestEnded, merge, newId, newSave, type Save } from "./save.ts";
import { keepBest, type Score } from "./scores.ts";
import { type Settings, type StoredSettings, settingsOf } from "./settings.ts";
import { type Entries, Shelf } from "./shelf.ts";
import { Slot } from "./slot.ts";
import { UnfinishedRuns } from "./unfinished.ts";

export interface StoreListener {
  /** The stored save could not be read, and a new one has been begun beside it. */
  onKeptAside(problem: Problem): void;
  /** Something was stored, removed or refused, so `unsaved` may have changed. */
  onWrite(): void;
}

/** What is in memory and not yet in storage, beyond the save itself. A replay waits here for its score. */
interface Pending {
  settings: StoredSettings;
  scores: string[];
  replays: ReplayFiles;
}

export class SaveStore {
  readonly key: string;
  readonly unfinished: UnfinishedRuns;
  readonly replays: Replays;
  listener: StoreListener | undefined;
  /** Set if the host page keeps the save. It is `behind` while it has failed to take a change. */
  host: { behind: boolean; onChange(): void } | undefined;

  readonly #shelf: Shelf;
  readonly #slot: Slot;
  readonly #firstSlot: Slot;
  /** Runs that cannot be stored are counted under this mark, as another tab may be counting under the browser's. */
  readonly #visit = newId();
  /** The scores that may have a replay in storage. */
  #knownScores = new Set<string>();
  #save = newSave();
  #settings = settingsOf({});
  #pending: Pending | undefined;

  constructor(key: string, storage: () => Storage, database: Database, listener: StoreListener) {
    this.key = key;
    this.listener = listener;
    this.#shelf = new Shelf(storage);
    this.#firstSlot = new Slot(this.#shelf, key);
    this.#slot = new Slot(this.#shelf, `${key}#v2`);
    this.unfinished = new UnfinishedRuns(this.#shelf, `${key}#run-`, {
      hasEnded: (id) => Object.hasOwn(this.#save.ended, id),
      onChange: () => this.#retry(),
    });
    this.replays = new Replays(this.#shelf, database, `${key}#replay-`, {
      onFreed: () => this.#retry(),
      onRefused: () => this.listener?.onWrite(),
    });
    this.#pull(true);
  }

  get save(): Readonly<Save> {
    return this.#save;
  }

  get settings(): Readonly<Settings> {
    return this.#settings;
  }

  /** Whether anything would be lost by closing the page. */
  get unsaved(): boolean {
    return (
      !!this.host?.behind ||
      this.#pending !== undefined ||
      this.unfinished.anyUnsaved ||
      this.replays.anyUnsaved
    );
  }

  get onlyReplaysUnsaved(): boolean {
    return this.replays.anyUnsaved && !this.#pending && !this.unfinished.anyUnsaved;
  }

  /** Whether that finished run would be. */
  isUnsaved(id: string): boolean {
    return this.#pending?.scores.includes(id) ?? false;
  }

  get blocked(): boolean {
    return this.#shelf.blocked;
  }

  /** Each stored save that could not be read. */
  get keptAside(): Slot["unreadable"] {
    return [...this.#firstSlot.unreadable, ...this.#slot.unreadable];
  }

  discardKeptAside(key: string): void {
    this.#shelf.remove(key);
    for (const slot of [this.#firstSlot, this.#slot])
      slot.unreadable = slot.unreadable.filter((aside) => aside.key !== key);
    this.#retry();
  }

  /** The characters that the save itself takes on the shelf, and that everything there does, the site's own too. */
  get sizes(): { save: number; all: number } {
    return { save: this.#firstSlot.size + this.#slot.size, all: this.#shelf.sizeOf(this.#shelf.keys("")) };
  }

  /** For a score or an unfinished run that comes after all the others. */
  nextOrder(): number {
    const { scores, ended } = this.#save;
    return orderAfter([...[...scores, ...this.unfinished.list()].map(orderOf), ...Object.values(ended)]);
  }

  #use(save: Save): void {
    if (save.settings !== this.#save.settings) this.#settings = settingsOf(save.settings);
    this.#save = save;
  }

  #takeIn(theirs: Save, settings: StoredSettings, browser: string): void {
    for (const { id } of theirs.scores) this.#knownScores.add(id);
    const merged = this.#pending ? merge(theirs, this.#save) : merge(this.#save, theirs);
    this.#use({ ...merged, browser, settings: { ...settings, ...this.#pending?.settings } });
  }

  /** Takes in what other tabs have written. Returns whether there was anything. */
  #pull(opening = false): boolean {
    const keptBefore = this.keptAside.length;
    const before = this.#save;
    const current = this.#slot.news();
    if (current) this.#takeIn(current, current.settings, current.browser);
    const first = opening && this.#firstSlot.news();
    if (first) this.#takeIn(first, (current ?? first).settings, this.#save.browser);

    const slots = [this.#slot, this.#firstSlot];
    const damaged = slots.find((slot) => !slot.seen && slot.unreadable.length > 0)?.unreadable.at(-1);
    if (damaged && !this.#slot.seen && this.keptAside.length > keptBefore) {
      // Writing now is what keeps the next visit from saying it again.
      this.#commit(this.#save);
      this.listener?.onKeptAside(damaged.problem);
    }
    return this.#save !== before;
  }

  /** Stores `save` and the extras, or else changes nothing. Only then are replays added and removed. */
  #commit(save: Save, replays: ReplayFiles = new Map(), extras: Entries = []): boolean {
    if (!this.#slot.write(writeSave({ save }), extras)) return false;

    const waiting = [...(this.#pending?.replays ?? []), ...replays];
    this.#use(save);
    this.#pending = undefined;
    const kept = new Set(save.scores.map((entry) => entry.id));
    const dropped = [...this.#knownScores].filter((id) => !kept.has(id));
    this.#knownScores = kept;
    this.unfinished.removeEnded();
    if (dropped.length > 0) void this.replays.remove(dropped);
    this.replays.add(new Map(waiting.filter(([id]) => kept.has(id))));
    return true;
  }

  /** Keeps a change that storage refused for this visit, and for every later write to try again. */
  #hold(save: Save, { settings = {}, scores = [], replays = new Map() }: Partial<Pending> = {}): void {
    this.#use(save);
    this.#pending = {
      settings: { ...this.#pending?.settings, ...settings },
      scores: [...(this.#pending?.scores ?? []), ...scores],
      replays: new Map([...(this.#pending?.replays ?? []), ...replays]),
    };
  }

  #update(change: (save: Save) => Partial<Save>, settings: StoredSettings = {}): void {
    this.#pull();
    const save = { ...this.#save, ...change(this.#save), settings: { ...this.#save.settings, ...settings } };
    if (!this.#commit(save)) this.#hold(save, { settings });
    this.#finishWrite();
  }

  #finishWrite(): void {
    this.unfinished.retry();
    this.host?.onChange();
    this.listener?.onWrite();
  }

  #retry(): void {
    this.replays.add();
    if (this.#pending) this.#update(() => ({}));
    else this.#finishWrite();
  }

  /**
   * Call on a storage event. Storage has no lock, so two tabs can write in the same instant; the one that lost
   * puts its scores back here. Returns whether the save changed.
   */
  synchronise(): boolean {
    const { seen } = this.#slot;
    const changed = this.#pull();
    if (this.#slot.seen !== seen && this.#slot.seen !== undefined) this.#update(() => ({}));
    else this.#retry();
    return changed;
  }

  changeSettings(change: Partial<Settings>): void {
    this.#update(() => ({}), change);
  }

  /** Marks things as earned, such as achievements. Each keeps the date of its first time. */
  earn(kind: string, ...ids: string[]): void {
    const earned = { [kind]: Object.fromEntries(ids.map((id) => [id, Date.now()])) };
    this.#update(({ progress }) => ({ progress: mergeProgress(progress, earned) }));
  }

  /** Counts a finished run, enters it in its table if it earns a place, and ends the unfinished run that it was. */
  record(
    entry: Score,
    figures: Partial<Lifetime>,
    replay?: Uint8Array<ArrayBuffer>,
    unfinishedId?: string,
  ): void {
    this.#pull();
    const { scores, tallies, progress, ended, browser } = this.#save;
    const today = entry.board === "daily" ? { [entry.seed]: entry.playedAt } : {};
    const counted = (mark: string): Save => ({
      ...this.#save,
      scores: entry.score > 0 || entry.wins ? keepBest([...scores, entry]) : scores,
      tallies: countRun(tallies, mark, figures),
      progress: mergeProgress(progress, { dailies: today }),
      ended: unfinishedId ? latestEnded({ ...ended, [unfinishedId]: this.nextOrder() }) : ended,
    });
    const replays = new Map(replay && [[entry.id, replay]]);
    if (!this.#commit(counted(browser), replays))
      this.#hold(counted(this.#visit), { scores: [entry.id], replays });
    this.#finishWrite();
  }

  /** Adds a level, or takes the place of the one with its id. */
  keepLevel(level: Omit<KeptLevel, "order">): void {
    this.#update(({ levels = [] }) => ({
      levels: mergeLevels(levels, [{ ...level, order: orderAfter(levels.map(({ order }) => order)) }]),
    }));
  }

  rename(id: string, name: string): void {
    const renamed = (entry: Score) => (entry.id === id ? { ...entry, name } : entry);
    this.#update(({ scores }) => ({ scores: scores.map(renamed) }), { name });
  }

  async replay(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.#pending?.replays.get(id) ?? (await this.replays.read([id])).replays.get(id);
  }

  /** Everything, whether or not storage has taken it. `whole` is false if the database kept some replays back. */
  async archive(): Promise<Archive & { whole: boolean }> {
    this.#pull();
    const [save, unfinished, waiting] = [this.#save, this.unfinished.list(), this.#pending?.replays];
    const ids = save.scores.map(({ id }) => id);
    const { replays, whole } = await this.replays.read(ids.filter((id) => !waiting?.has(id)));
    const all = ids.map((id) => [id, waiting?.get(id) ?? replays.get(id)] as const);
    return {
      save,
      unfinished,
      whole,
      replays: new Map(all.flatMap(([id, replay]) => (replay ? [[id, replay]] : []))),
    };
  }

  /**
   * Takes in `save` and what goes with it, or resolves to false and changes nothing. Where storage is blocked there
   * is nothing in it to lose, and it is all held for the visit.
   */
  async adopt({ save, replays, unfinished }: Archive): Promise<boolean> {
    // Another tab may write while the database is answering.
    const commit = (extras: Entries) => {
      this.#pull();
      return this.#commit(merge(this.#save, save), undefined, [
        ...extras,
        ...this.unfinished.entriesFor(unfinished),
      ]);
    };
    if (this.blocked) {
      this.#hold(save, { scores: save.scores.map(({ id }) => id), replays });
      for (const run of unfinished) this.unfinished.put(run);
    } else if (!(await this.replays.addWith(replays, commit))) {
      return false;
    }
    this.#finishWrite();
    return true;
  }
}
