// Keeps a save in step with the host page's storage, which may be slow, fail, or answer with an older copy. Each
// write first reads and merges, as a tab's does, and nothing is written over what could not be read.

import type { HostStorage } from "../api.ts";
import { checkSaveSize, readSave, writeSave } from "./format.ts";
import { type Archive, newSave } from "./save.ts";
import type { SaveStore } from "./store.ts";
import { planImport } from "./transfer.ts";

const milliseconds = { patience: 10_000, firstRetry: 1000, longestRetry: 60_000, quiet: 250 };
/** Each visit counts its runs in a tally of its own, which no stale copy can undo, until there are this many. */
const mostTallies = 200;

export interface HostListener {
  onLoaded(): void;
  /** What the host gave is no save that this build can read. */
  onUnreadable(problem: unknown): void;
}

/** What changes as the player plays, in a form that can be compared. */
const contentOf = ({ save, replays, unfinished }: Archive): string =>
  writeSave({ save: { ...save, browser: "0".repeat(16) }, unfinished }) + [...replays.keys()];

export class HostSync {
  readonly #saves: SaveStore;
  readonly #storage: HostStorage;
  readonly #listener: HostListener;
  /** The ids of runs that have been here. One that is gone was removed by the player, and an old copy may not bring it back. */
  readonly #seen = new Set<string>();
  /** What the host was last known to have. Unset until it has answered. */
  #stored: string | undefined;
  #running = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(saves: SaveStore, storage: HostStorage, listener: HostListener) {
    this.#saves = saves;
    this.#storage = storage;
    this.#listener = listener;
    if (saves.host)
      saves.host.onChange = () => this.#running || this.#failures > 0 || this.#soon(milliseconds.quiet, true);
    void this.sync();
  }

  /** For a page that is closing, and cannot wait for a read. */
  async flush(): Promise<void> {
    const archive = await this.#saves.archive();
    if (this.#stored === undefined || this.#stored === contentOf(archive)) return;
    await Promise.resolve(writeSave(archive))
      .then((text) => this.#storage.save(text))
      .catch(() => {});
  }

  /** It goes on until the host has everything, even if the game has gone. */
  close(): void {
    this.#closed = true;
    if (!this.#running) void this.sync();
  }

  async sync(onlyIfChanged = false): Promise<void> {
    if (this.#running) return;
    clearTimeout(this.#timer);
    this.#running = true;
    try {
      const isStored = async () => this.#stored === contentOf(await this.#saves.archive());
      if (!onlyIfChanged || !(await isStored())) {
        do await this.#exchange();
        while (!(await isStored()));
      }
      this.#failures = 0;
    } catch {
      this.#soon(Math.min(milliseconds.firstRetry * 2 ** this.#failures++, milliseconds.longestRetry));
    }
    this.#running = false;
    if (this.#saves.host) this.#saves.host.behind = this.#failures > 0;
    this.#saves.listener?.onWrite();
  }

  #soon(delay: number, onlyIfChanged = false): void {
    clearTimeout(this.#timer);
    if (!this.#closed || this.#failures < 10) this.#timer = setTimeout(() => this.sync(onlyIfChanged), delay);
  }

  async #inTime<T>(answer: T): Promise<Awaited<T>> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, milliseconds.patience);
    });
    return await Promise.race([answer, late]).finally(() => clearTimeout(timer));
  }

  async #exchange(): Promise<void> {
    const loading = this.#storage.load();
    // A first answer is worth having however late it is.
    const text = await this.#inTime(loading).catch((error: unknown) => {
      if (this.#saves.host) this.#saves.host.behind = true;
      this.#saves.listener?.onWrite();
      if (error !== undefined || this.#stored !== undefined) throw error;
      return loading;
    });
    const theirs = this.#read(text);
    await this.#takeIn(theirs);
    const first = this.#stored === undefined;
    this.#stored = contentOf(theirs);
    if (first) this.#listener.onLoaded();

    const merged = await this.#saves.archive();
    if (contentOf(merged) === this.#stored) return;
    try {
      await this.#write(merged);
    } catch (error) {
      // A host may have a limit on size, and a score never waits on a replay.
      const replays = new Map([...merged.replays].filter(([id]) => theirs.replays.has(id)));
      if (replays.size < merged.replays.size) await this.#write({ ...merged, replays });
      throw error;
    }
  }

  async #write(archive: Archive): Promise<void> {
    const saving = Promise.resolve(this.#storage.save(writeSave(archive)));
    await this.#inTime(saving).catch((error: unknown) => {
      // One that lands late may land on top of a newer one.
      saving.then(
        () => this.#soon(milliseconds.quiet),
        () => {},
      );
      throw error;
    });
    this.#stored = contentOf(archive);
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
      if (this.#failures === 0) this.#listener.onUnreadable(problem);
      throw problem;
    }
  }

  /** Where the two disagree, what is here is at least as new. */
  async #takeIn({ save, replays, unfinished }: Archive): Promise<void> {
    const mine = this.#saves.save;
    const live = this.#saves.unfinished.list().map(({ id }) => id);
    for (const id of [...live, ...mine.scores.map((score) => score.id)]) this.#seen.add(id);
    const isNew = (id: string) => !this.#seen.has(id);
    const { result } = planImport(this.#saves, {
      save: {
        ...save,
        settings: { ...save.settings, ...mine.settings },
        scores: save.scores.filter(({ id }) => isNew(id)),
      },
      replays: new Map([...replays].filter(([id]) => isNew(id))),
      unfinished: unfinished.filter(({ id }) => isNew(id) || live.includes(id)),
    });
    if (save.tallies.length >= mostTallies) result.save.browser = save.browser;
    await this.#saves.adopt(result);
    for (const { id } of [...result.unfinished, ...result.save.scores]) this.#seen.add(id);
  }
}
