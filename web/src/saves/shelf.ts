// The browser's storage, made unable to throw. What it refuses to keep is held in memory for this visit.

export class Shelf {
  readonly #storage: () => Storage;
  readonly #unsaved = new Map<string, string>();
  #onRefusal: (() => void) | undefined;

  /** `storage` is a function because merely naming localStorage throws where it is blocked. */
  constructor(storage: () => Storage, onFirstRefusal: () => void) {
    this.#storage = storage;
    this.#onRefusal = onFirstRefusal;
  }

  #attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.#storage());
    } catch {
      return undefined;
    }
  }

  /** What other tabs see too. */
  stored(key: string): string | undefined {
    return this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.stored(key);
  }

  /** Returns whether the value will outlast this visit. */
  set(key: string, value: string): boolean {
    try {
      this.#storage().setItem(key, value);
      this.#unsaved.delete(key);
      return true;
    } catch {
      this.#unsaved.set(key, value);
      this.#onRefusal?.();
      this.#onRefusal = undefined;
      return false;
    }
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#attempt((storage) => storage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const stored = this.#attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""),
    );
    return [...new Set([...(stored ?? []), ...this.#unsaved.keys()])].filter((key) => key.startsWith(prefix));
  }
}
