// Seeded randomness, made-up scores and stand-ins for localStorage and IndexedDB, for the tests of saves and links.
import { readFileSync } from "node:fs";
import { checksum } from "../../web/src/saves/checksum.ts";
import { readSaveFile, writeSave } from "../../web/src/saves/format.ts";
import type { Lifetime } from "../../web/src/saves/lifetime.ts";
import type { UnfinishedRun } from "../../web/src/saves/save.ts";
import type { Score } from "../../web/src/saves/scores.ts";
import { SaveStore } from "../../web/src/saves/store.ts";
import { planImport } from "../../web/src/saves/transfer.ts";
import "./english.ts";

export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  bytes(count: number): Uint8Array {
    return Uint8Array.from({ length: count }, () => this.below(256));
  }
}

export const names = [
  "Ada",
  "",
  " two  spaces ",
  "<img src=x onerror=alert(1)>",
  '"}]}',
  "明日香",
  "نور",
  "Zoë",
  "🚀👩‍🚀",
  "\\u0041",
];

let made = 0x1000;

export function score(points: number, more: Partial<Score> = {}): Score {
  made++;
  const id = made.toString(16).padStart(16, "0");
  return {
    id,
    board: "classic",
    rules: 1,
    difficulty: 1,
    name: "Ada",
    score: points,
    wave: 2,
    ticks: 600,
    seed: 7,
    players: 1,
    assisted: false,
    won: false,
    playedAt: made,
    ...more,
  };
}

export function unfinishedRun(more: Partial<UnfinishedRun> = {}): UnfinishedRun {
  const { id, playedAt: savedAt } = score(0);
  return {
    id,
    board: "storm",
    score: 0,
    ticks: 60,
    practice: false,
    savedAt,
    base64: "AQID",
    ghost: "",
    ...more,
  };
}

export const replay = Uint8Array.of(1, 2, 3);
export const points = (store: SaveStore) => store.save.scores.map((entry) => entry.score);

export const oneRun: Lifetime = {
  runs: 1,
  wins: 0,
  ticks: 600,
  score: 100,
  rocksDestroyed: 5,
  shotsFired: 9,
  shotsHit: 5,
  bestCascade: 3,
};

export const sizeOf = (items: Map<string, string>) => [...items].flat().join("").length;

export class MemoryDatabase {
  items = new Map<string, Uint8Array>();
  state: "working" | "full" | "refused" = "working";

  async #answer(...failing: string[]): Promise<void> {
    await new Promise(setImmediate);
    if (failing.includes(this.state)) throw new DOMException(this.state);
  }

  async read(ids?: string[]) {
    await this.#answer("refused");
    return new Map([...this.items].filter(([id]) => !ids || ids.includes(id)));
  }

  async write(replays: Map<string, Uint8Array>): Promise<void> {
    await this.#answer("refused", "full");
    for (const [id, bytes] of replays) this.items.set(id, bytes);
  }

  async remove(ids: string[]): Promise<void> {
    await this.#answer("refused");
    for (const id of ids) this.items.delete(id);
  }
}

export class MemoryStorage {
  /** The same browser's. */
  database = new MemoryDatabase();
  items = new Map<string, string>();
  /** In characters, as browsers count it. */
  quota = Number.POSITIVE_INFINITY;
  /** How many more writes will work, whatever their size. */
  writesLeft = Number.POSITIVE_INFINITY;

  get length(): number {
    return this.items.size;
  }

  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  clear = () => this.items.clear();

  setItem(key: string, value: string): void {
    const after = new Map(this.items).set(key, value);
    const grows = sizeOf(after) > Math.max(this.quota, sizeOf(this.items));
    if (grows || this.writesLeft-- <= 0) throw new DOMException("Full", "QuotaExceededError");
    this.items = after;
  }
}

/** A tab's view of `storage`, and what it has told the player. */
export function openTab(storage = new MemoryStorage(), key = "game", database = storage.database) {
  const said: string[] = [];
  const listener = { onKeptAside: ({ message }) => said.push(message), onWrite() {} };
  return { said, storage, store: new SaveStore(key, () => storage, database, listener) };
}

export const exportSave = async (store: SaveStore) => writeSave(await store.archive(), 2);

/** Imports without asking. Returns whether storage took it. */
export const importInto = (store: SaveStore, file: string) =>
  store.adopt(planImport(store, readSaveFile(Buffer.from(file))).result);

export const released = (name: string, release = 1) =>
  readFileSync(`tests/release-${release}/${name}`, "utf8");

/** The first release's save after `change`, as that release would write it. */
export function releasedSave(change: (data) => void): string {
  const file = JSON.parse(JSON.parse(released("local-storage.json")).shardwake);
  change(file.data);
  return JSON.stringify({ ...file, checksum: checksum(JSON.stringify(file.data)) });
}
