// The scores' replays. They live in the database, which answers late, and a page may close at any moment: so a new
// one goes on the shelf at once if there is room to spare, and is moved from there. What an earlier release left on
// the shelf is moved the same way, and where the database is refused it all stays there.

import { toBase64, tryFromBase64 } from "../base64.ts";
import type { Database, ReplayFiles } from "./database.ts";
import type { Entries, Shelf } from "./shelf.ts";

interface Listener {
  /** There may be more room on the shelf, or less that is unsaved. */
  onFreed(): void;
  onRefused(): void;
}

export interface ReplayRoom {
  id: string;
  size: number;
  place: "database" | "shelf" | "memory";
}

export class Replays {
  readonly #shelf: Shelf;
  readonly #database: Database;
  readonly #prefix: string;
  readonly #listener: Listener;
  /** In memory alone. */
  readonly #held: ReplayFiles = new Map();
  /** Those of them that the database has had its chance to take. */
  readonly #refused = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(shelf: Shelf, database: Database, prefix: string, listener: Listener) {
    this.#shelf = shelf;
    this.#database = database;
    this.#prefix = prefix;
    this.#listener = listener;
    this.#move();
  }

  get anyUnsaved(): boolean {
    return this.#refused.size > 0;
  }

  isUnsaved(id: string): boolean {
    return this.#refused.has(id);
  }

  /** Resolves when the database has answered all that it was asked. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.#queue; await last) last = this.#queue;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #shelvedIds(): string[] {
    return this.#shelf.keys(this.#prefix).map((key) => key.slice(this.#prefix.length));
  }

  /** Those of `ids` that can be had without the database. */
  #atHand(ids: string[]): ReplayFiles {
    const found: ReplayFiles = new Map();
    for (const id of ids) {
      const text = this.#shelf.get(this.#prefix + id);
      const replay = this.#held.get(id) ?? (text ? tryFromBase64(text) : undefined);
      if (replay) found.set(id, replay);
    }
    return found;
  }

  #forget(id: string): void {
    this.#held.delete(id);
    this.#refused.delete(id);
  }

  #letGo(ids: Iterable<string>): void {
    for (const id of ids) {
      this.#forget(id);
      this.#shelf.remove(this.#prefix + id);
    }
  }

  #move(): void {
    void this.#inTurn(async () => {
      const moving = this.#atHand([...this.#shelvedIds(), ...this.#held.keys()]);
      if (moving.size === 0) return;
      try {
        await this.#database.write(moving);
      } catch {
        for (const id of moving.keys()) if (this.#held.has(id)) this.#refused.add(id);
        return this.#listener.onRefused();
      }
      this.#letGo(moving.keys());
      this.#listener.onFreed();
    });
  }

  /** Also tries again to store what was refused. */
  add(replays: ReplayFiles = new Map()): void {
    for (const [id, replay] of replays) this.#held.set(id, replay);
    if (this.#held.size === 0) return;
    for (const [id, replay] of this.#held)
      if (this.#shelf.setIfSpare(this.#prefix + id, toBase64(replay))) this.#forget(id);
    this.#move();
  }

  /** Those of `ids` that are to be had. `whole` is false if the database may have more, and would not say. */
  async read(ids: string[]): Promise<{ replays: ReplayFiles; whole: boolean }> {
    const atHand = this.#atHand(ids);
    const others = ids.filter((id) => !atHand.has(id));
    const stored =
      others.length > 0 ? await this.#inTurn(() => this.#database.read(others)).catch(() => {}) : [];
    return { replays: new Map([...atHand, ...(stored ?? [])]), whole: stored !== undefined };
  }

  /** Resolves to whether the database agreed. */
  remove(ids: string[]): Promise<boolean> {
    this.#letGo(ids);
    return this.#inTurn(async () => {
      const removed = await this.#database.remove(ids).then(
        () => true,
        () => false,
      );
      this.#listener.onFreed();
      return removed;
    });
  }

  /**
   * Stores `replays` together with whatever `commit` stores, or none of it. Where the database is refused, `commit`
   * is given them to put on the shelf.
   */
  addWith(replays: ReplayFiles, commit: (extras: Entries) => boolean): Promise<boolean> {
    return this.#inTurn(async () => {
      let added: ReplayFiles;
      try {
        const there = await this.#database.read([...replays.keys()]);
        added = new Map([...replays].filter(([id]) => !there.has(id)));
        await this.#database.write(added);
      } catch {
        return commit([...replays].map(([id, replay]) => [this.#prefix + id, toBase64(replay)]));
      }
      if (commit([])) return true;
      await this.#database.remove([...added.keys()]).catch(() => {});
      return false;
    });
  }

  /** Every replay, with or without a score, and the bytes or characters that it takes. */
  async sizes(): Promise<ReplayRoom[]> {
    const stored = await this.#inTurn(() => this.#database.read()).catch(() => []);
    const sized = (place: ReplayRoom["place"], replays: Iterable<readonly [string, { length: number }]>) =>
      [...replays].map(([id, { length }]) => ({ id, size: length, place }));
    const shelved = this.#shelvedIds().map((id) => [id, this.#shelf.get(this.#prefix + id) ?? ""] as const);
    return [...sized("memory", this.#held), ...sized("shelf", shelved), ...sized("database", stored)];
  }
}
