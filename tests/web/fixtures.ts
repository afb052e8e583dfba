// Seeded randomness, made-up scores and a stand-in for localStorage, for the tests of saves and links.
import type { Lifetime, Score } from "../../web/src/saves/save.ts";
import { SaveStore } from "../../web/src/saves/store.ts";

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

let made = 0;

export function score(points: number, more: Partial<Score> = {}): Score {
  made++;
  const id = made.toString(16).padStart(16, "0");
  return {
    id,
    board: "classic",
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

export class MemoryStorage {
  items = new Map<string, string>();
  /** In characters, as browsers count it. */
  quota = Number.POSITIVE_INFINITY;

  get length(): number {
    return this.items.size;
  }

  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  clear = () => this.items.clear();

  setItem(key: string, value: string): void {
    const after = new Map(this.items).set(key, value);
    if ([...after].flat().join("").length > this.quota) throw new DOMException("Full", "QuotaExceededError");
    this.items = after;
  }
}

/** A tab's view of `storage`, and what it has told the player. */
export function openTab(storage = new MemoryStorage(), key = "game") {
  const said: string[] = [];
  return {
    said,
    storage,
    store: new SaveStore(
      key,
      () => storage,
      (message) => said.push(message),
    ),
  };
}
