// Keeps a save in step with the host page's storage, which may be slow, fail, or answer with an older copy. Each
// write first reads and merges, as a tab's does, and nothing is written over what could not be read.

import type { HostStorage } from "../api.ts";
import { checkSaveSize, readSave, writeSave } from "./format.ts";
import { orderAfter } from "./order.ts";
import { mergeDates } from "./progress.ts";
import { type Archive, latestEnded, newSave } from "./save.ts";
import type { StoredSettings } from "./settings.ts";
import type { SaveStore } from "./store.ts";
import { planImport } from "./transfer.ts";

const milliseconds = { patience: 10_000, firstRetry: 1000, longestRetry: 60_000, quiet: 250 };
/** Each visit counts its runs in a tally of its own, which no stale copy can undo, until there are this many. */
const mostTallies = 200;
const retriesOnceClosed = 10;

export interface HostListener {
  onLoaded(): void;
  /** What the host gave is no save that this build can read. */
  onUnreadable(problem: unknown): void;
}

/** What changes as the player plays, in a form that can be compared. */
const contentOf = ({ save: { revision: _, ...save }, replays, unfinished }: Archive): string =>
  writeSave({ save: { ...save, browser: "0".repeat(16) }, unfinished }) + [...replays.keys()];

const changedSince = (before: StoredSettings, now: StoredSettings): StoredSettings =>
  Object.fromEntries(
    Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])),
  );

/** A host may have a limit on size, and a score never waits on a replay. Each of these has less than the last. */
const trims: ((archive: Archive, stored: Archive) => Archive)[] = [
  (archive) => archive,
  (archive, stored) => ({
    ...archive,
    replays: new Map([...archive.replays].filter(([id]) => stored.replays.has(id))),
  }),
  (archive) => ({ ...archive, replays: new Map() }),
  (archive) => ({ ...archive, replays: new Map(), unfinished: [] }),
];

export class HostSync {
  readonly #saves: SaveStore;
  readonly #storage: HostStorage;
  readonly #listener: HostListener;
  /** The ids of runs that have been here. One that is gone was removed by the player, and an old copy may not bring it back. */
  readonly #seen = new Set<string>();
  /** What the host was last known to have. Unset until it has given something that can be read. */
  #stored: Archive | undefined;
  /** The newest that it has had, by which a stale answer is known. */
  #newest = newSave();
  #running = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(saves: SaveStore, storage: HostStorage, listener: HostListener) {
    this.#saves = saves;
    this.#storage = storage;
    this.#listener = listener;
    saves.host = {
      behind: false,
      onChange: () => this.#running || this.#failures > 0 || this.#soon(milliseconds.quiet, true),
    };
    void this.sync();
  }

  /** For a page that is closing, and cannot wait for a read. */
  async flush(): Promise<void> {
    const stored = this.#stored;
    if (stored && !(await this.#isStored())) await this.#writeWhatFits(stored).catch(() => {});
  }

  /** What is unsaved is still tried for a while, though the game has gone. */
  close(): void {
    this.#closed = true;
    void this.sync(true);
  }

  async sync(onlyIfChanged = false): Promise<void> {
    if (this.#running) return;
    clearTimeout(this.#timer);
    this.#running = true;
    try {
      if (!onlyIfChanged || !(await this.#isStored())) {
        do await this.#exchange();
        while (!(await this.#isStored()));
      }
      this.#failures = 0;
    } catch {
      this.#soon(Math.min(milliseconds.firstRetry * 2 ** this.#failures++, milliseconds.longestRetry));
    }
    this.#running = false;
    this.#report(this.#failures > 0);
  }

  async #isStored(): Promise<boolean> {
    const mine = contentOf(await this.#saves.archive());
    return !!this.#stored && mine === contentOf(this.#stored);
  }

  #report(behind: boolean): void {
    if (this.#saves.host) this.#saves.host.behind = behind;
    this.#saves.listener?.onWrite();
  }

  #soon(delay: number, onlyIfChanged = false): void {
    clearTimeout(this.#timer);
    if (!this.#closed || this.#failures < retriesOnceClosed)
      this.#timer = setTimeout(() => this.sync(onlyIfChanged), delay);
  }

  /** Resolves to "late" if the host has not answered in time. */
  async #inTime<T>(answer: Promise<T>): Promise<{ value: T } | "late"> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<"late">((resolve) => {
      timer = setTimeout(resolve, milliseconds.patience, "late");
    });
    const result = await Promise.race([answer.then((value) => ({ value })), late]).finally(() =>
      clearTimeout(timer),
    );
    if (result === "late") this.#report(true);
    return result;
  }

  async #load(): Promise<unknown> {
    const loading = Promise.resolve(this.#storage.load());
    // A host that is always slower than that must still be heard.
    for (let waits = 0; waits <= this.#failures; waits++) {
      const answer = await this.#inTime(loading);
      if (answer !== "late") return answer.value;
    }
    throw new Error("No answer");
  }

  async #exchange(): Promise<void> {
    const theirs = this.#read(await this.#load());
    await this.#takeIn(theirs);
    const first = !this.#stored;
    this.#stored = theirs;
    if (first) this.#listener.onLoaded();
    if (!(await this.#isStored())) await this.#writeWhatFits(theirs);
  }

  /** Rejects unless all of it fits. What the host has already is given up only after a second failure. */
  async #writeWhatFits(stored: Archive): Promise<void> {
    const whole = await this.#saves.archive();
    whole.save = { ...whole.save, revision: orderAfter([this.#newest.revision ?? 0]) };
    let tried = "";
    for (const trim of trims.slice(0, this.#failures > 0 ? undefined : 2)) {
      const archive = trim(whole, stored);
      const content = contentOf(archive);
      if (content === tried) continue;
      tried = content;
      if (content !== contentOf(stored) && !(await this.#write(archive))) continue;
      if (archive === whole) return;
      break;
    }
    throw new Error("Not all stored");
  }

  /** Resolves to whether the host took it, and rejects if it says nothing. */
  async #write(archive: Archive): Promise<boolean> {
    const saving = (async () => this.#storage.save(writeSave(archive)))().then(
      () => true,
      () => false,
    );
    const answer = await this.#inTime(saving);
    if (answer === "late") {
      void saving.then(() => this.#soon(milliseconds.quiet)); // It may land on top of a newer one.
      throw new Error("No answer");
    }
    if (answer.value) [this.#stored, this.#newest] = [archive, archive.save];
    return answer.value;
  }

  #read(text: unknown): Archive {
    if (text === null || text === undefined || text === "")
      return { save: newSave(), replays: new Map(), unfinished: [] };
    try {
      if (typeof text !== "string")
        throw new TypeError("storage.load must give the text that save was given.");
      checkSaveSize(text.length);
      return readSave(text);
    } catch (problem) {
      this.#stored = undefined;
      if (this.#failures === 0) this.#listener.onUnreadable(problem);
      throw problem;
    }
  }

  async #takeIn({ save, replays, unfinished }: Archive): Promise<void> {
    const mine = this.#saves.save;
    const changedHere = changedSince(this.#newest.settings, mine.settings);
    if ((save.revision ?? 0) >= (this.#newest.revision ?? 0)) this.#newest = save;
    const live = this.#saves.unfinished.list().map(({ id }) => id);
    for (const id of [...live, ...mine.scores.map((score) => score.id)]) this.#seen.add(id);
    const isNew = (id: string) => !this.#seen.has(id);
    const { result } = planImport(this.#saves, {
      save: {
        ...save,
        settings: { ...mine.settings, ...this.#newest.settings, ...changedHere },
        scores: save.scores.filter(({ id }) => isNew(id)),
      },
      replays: new Map([...replays].filter(([id]) => isNew(id))),
      unfinished: unfinished.filter(({ id }) => isNew(id) || live.includes(id)),
    });
    // Unlike a file's, these runs are the very ones that are here.
    result.save.ended = latestEnded(mergeDates(result.save.ended, save.ended));
    if (save.tallies.length >= mostTallies) result.save.browser = save.browser;
    await this.#saves.adopt(result);
    for (const { id } of [...result.unfinished, ...result.save.scores]) this.#seen.add(id);
  }
}
