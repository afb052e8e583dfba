// Keeps the save in storage that other tabs share. Every change first merges whatever they have written, so no
// tab overwrites another's scores. Each version of the save has a key of its own: a tab on an older build goes on
// with its own, which is read here and never written.

import { toBase64, tryFromBase64 } from "../base64.ts";
import { formatVersion, writeSave } from "./format.ts";
import { countRun, type Lifetime } from "./lifetime.ts";
import type { Problem } from "./problem.ts";
import { mergeProgress } from "./progress.ts";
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

/** What is in memory and not yet in storage, beyond the save itself. */
interface Pending {
  settings: StoredSettings;
  replays: Map<string, string>;
}

export class SaveStore {
  readonly key: string;
  readonly unfinished: UnfinishedRuns;

  readonly #shelf: Shelf;
  readonly #listener: StoreListener;
  readonly #slot: Slot;
  readonly #olderSlots: Slot[];
  /** Runs that cannot be stored are counted under this mark, as another tab may be counting under the browser's. */
  readonly #visit = newId();
  /** The scores that may have a replay in storage. */
  readonly #knownScores = new Set<string>();
  #save = newSave();
  #settings = settingsOf({});
  #pending: Pending | undefined;

  constructor(key: string, storage: () => Storage, listener: StoreListener) {
    this.key = key;
    this.#listener = listener;
    this.#shelf = new Shelf(storage);
    const slot = (version: number) => new Slot(this.#shelf, version === 1 ? key : `${key}#v${version}`);
    this.#slot = slot(formatVersion);
    this.#olderSlots = Array.from({ length: formatVersion - 1 }, (_, index) => slot(index + 1));
    this.unfinished = new UnfinishedRuns(this.#shelf, `${key}#run-`, {
      hasEnded: (id) => Object.hasOwn(this.#save.ended, id),
      onChange: () => this.#retry(),
    });
    this.#pull();
  }

  get save(): Readonly<Save> {
    return this.#save;
  }

  get settings(): Readonly<Settings> {
    return this.#settings;
  }

  /** Whether anything would be lost by closing the page. */
  get unsaved(): boolean {
    return this.#pending !== undefined || this.unfinished.anyUnsaved;
  }

  /** Whether that finished run would be. */
  isUnsaved(id: string): boolean {
    return this.#pending?.replays.has(id) ?? false;
  }

  get blocked(): boolean {
    return this.#shelf.blocked;
  }

  /** The text of each stored save that could not be read. */
  get keptAside(): string[] {
    return [...this.#olderSlots, this.#slot].flatMap((slot) => slot.unreadable.map(({ text }) => text));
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
  #pull(): boolean {
    const keptBefore = this.keptAside.length;
    const before = this.#save;
    const current = this.#slot.news();
    if (current) this.#takeIn(current, current.settings, current.browser);
    for (const slot of this.#olderSlots) {
      const older = slot.news();
      if (!older) continue;
      const { browser, settings } = this.#save;
      // Version 1's one tally is this browser's, even after all its scores have been replaced.
      if (slot === this.#olderSlots[0]) older.tallies[0]?.marks.push(`${browser}-v1`);
      this.#takeIn(older, this.#slot.seen ? settings : older.settings, browser);
    }

    const slots = [this.#slot, ...this.#olderSlots];
    const damaged = slots.find((slot) => !slot.seen && slot.unreadable.length > 0)?.unreadable.at(-1);
    if (damaged && !this.#slot.seen && this.keptAside.length > keptBefore) {
      // Writing now is what keeps the next visit from saying it again.
      this.#commit(this.#save);
      this.#listener.onKeptAside(damaged.problem);
    }
    return this.#save !== before;
  }

  #replayKey(id: string): string {
    return `${this.key}#replay-${id}`;
  }

  /** Stores `save`, all that is pending and the extras, or else changes nothing. Nothing is removed until then. */
  #commit(save: Save, replays = new Map<string, string>(), extras: Entries = []): boolean {
    const kept = new Set(save.scores.map((entry) => entry.id));
    const replayEntries = [...(this.#pending?.replays ?? []), ...replays]
      .filter(([id]) => kept.has(id))
      .map(([id, base64]) => [this.#replayKey(id), base64] as const);
    if (!this.#slot.write(writeSave({ save }), [...replayEntries, ...extras])) return false;

    this.#use(save);
    this.#pending = undefined;
    for (const id of this.#knownScores) if (!kept.has(id)) this.#shelf.remove(this.#replayKey(id));
    this.#knownScores.clear();
    for (const id of kept) this.#knownScores.add(id);
    this.unfinished.removeEnded();
    return true;
  }

  /** Keeps a change that storage refused for this visit, and for every later write to try again. */
  #hold(save: Save, { settings = {}, replays = new Map() }: Partial<Pending> = {}): void {
    this.#use(save);
    this.#pending = {
      settings: { ...this.#pending?.settings, ...settings },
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
    this.#listener.onWrite();
  }

  #retry(): void {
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
  record(entry: Score, figures: Partial<Lifetime>, replay: Uint8Array, unfinishedId?: string): void {
    this.#pull();
    const { scores, tallies, progress, ended, browser } = this.#save;
    const today = entry.board === "daily" ? { [entry.seed]: entry.playedAt } : {};
    const counted = (mark: string): Save => ({
      ...this.#save,
      scores: entry.score > 0 || entry.wins ? keepBest([...scores, entry]) : scores,
      tallies: countRun(tallies, mark, figures),
      progress: mergeProgress(progress, { dailies: today }),
      ended: unfinishedId ? latestEnded({ ...ended, [unfinishedId]: entry.playedAt }) : ended,
    });
    const replays = new Map([[entry.id, toBase64(replay)]]);
    if (!this.#commit(counted(browser), replays)) this.#hold(counted(this.#visit), { replays });
    this.#finishWrite();
  }

  rename(id: string, name: string): void {
    const renamed = (entry: Score) => (entry.id === id ? { ...entry, name } : entry);
    this.#update(({ scores }) => ({ scores: scores.map(renamed) }), { name });
  }

  #replayText(id: string): string | undefined {
    return this.#pending?.replays.get(id) ?? this.#shelf.get(this.#replayKey(id));
  }

  replay(id: string): Uint8Array<ArrayBuffer> | undefined {
    const text = this.#replayText(id);
    return text === undefined ? undefined : tryFromBase64(text);
  }

  /** Everything, whether or not storage has taken it. */
  archive(): Archive {
    this.#pull();
    const replays = new Map<string, string>();
    for (const { id } of this.#save.scores) {
      const bytes = this.replay(id);
      if (bytes) replays.set(id, toBase64(bytes));
    }
    return { save: this.#save, replays, unfinished: this.unfinished.list() };
  }

  /**
   * Puts `save` in the place of this one and adds what goes with it, or returns false and changes nothing. Where
   * storage is blocked there is nothing in it to lose, and it is all held for the visit.
   */
  adopt({ save, replays, unfinished }: Archive): boolean {
    if (this.blocked) {
      this.#hold(save, { replays });
      for (const run of unfinished) this.unfinished.put(run);
    } else if (!this.#commit(save, replays, this.unfinished.entriesFor(unfinished))) {
      return false;
    }
    this.#finishWrite();
    return true;
  }
}
