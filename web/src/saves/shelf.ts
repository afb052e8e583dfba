// The browser's storage, made unable to throw, with writes of several keys that happen whole or not at all.

export type Entries = (readonly [key: string, value: string])[];

/** Characters that a replay leaves free: enough for a first save, or for several more scores. */
const reserve = 2000;

export class Shelf {
  readonly #storage: () => Storage;

  /** `storage` is a function because merely naming localStorage throws where it is blocked. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.#storage());
    } catch {
      return undefined;
    }
  }

  /** It cannot even be read, so no room that is freed will help. */
  get blocked(): boolean {
    return this.#attempt((storage) => storage.length) === undefined;
  }

  get(key: string): string | undefined {
    return this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /**
   * Replaces one key's value, after adding those of `extras` that are not there yet. Returns false if anything was
   * refused, and then nothing has changed: undoing needs only removals, which no lack of room can refuse.
   */
  set(key: string, value: string, extras: Entries = []): boolean {
    const added = extras.filter(([extra]) => this.get(extra) === undefined);
    try {
      for (const entry of [...added, [key, value] as const]) this.#storage().setItem(...entry);
      return true;
    } catch {
      for (const [extra] of added) this.remove(extra);
      return false;
    }
  }

  /** For what is large and must never keep a score or a setting out. Its reader must allow spaces at the end. */
  setIfSpare(key: string, value: string): boolean {
    const grows = value.length > (this.get(key)?.length ?? 0);
    if (!this.set(key, grows ? value + " ".repeat(reserve) : value)) return false;
    if (grows) this.set(key, value);
    return true;
  }

  /** In characters, as browsers count it. */
  sizeOf(keys: string[]): number {
    return keys.reduce((sum, key) => sum + key.length + (this.get(key)?.length ?? 0), 0);
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const all = this.#attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""),
    );
    return all?.filter((key) => key.startsWith(prefix)) ?? [];
  }
}
