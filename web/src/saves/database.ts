// Replays in IndexedDB, by the id of their score. Every call rejects if the browser refuses it.

import { type IDBPDatabase, openDB } from "idb";

export type ReplayFiles = Map<string, Uint8Array<ArrayBuffer>>;

export interface Database {
  /** Those of `ids` that it has, or all. */
  read(ids?: string[]): Promise<ReplayFiles>;
  /** Whole or not at all, and on the disk by the time it resolves. */
  write(replays: ReplayFiles): Promise<void>;
  remove(ids: string[]): Promise<void>;
}

const version = 1;
const table = "replays";
/** Some versions of Safari never answer. */
const longestOpening = 10_000;

export function browserDatabase(name: string): Database {
  // A connection that is kept would block a later version's upgrade, and Safari drops idle ones.
  async function connected<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const opening = openDB(name, version, { upgrade: (created) => created.createObjectStore(table) });
    const timeout = new Promise<never>((_, reject) =>
      setTimeout(reject, longestOpening, new Error("No answer")),
    );
    try {
      return await use(await Promise.race([opening, timeout]));
    } finally {
      opening.then((database) => database.close()).catch(() => {});
    }
  }

  const change = (changes: Iterable<readonly [id: string, replay?: Uint8Array]>) =>
    connected(async (database) => {
      const { store, done } = database.transaction(table, "readwrite", { durability: "strict" });
      await Promise.all([
        done,
        ...[...changes].map(async ([id, replay]) => (replay ? store.put(replay, id) : store.delete(id))),
      ]);
    });

  return {
    read: (ids) =>
      connected(async (database) => {
        const wanted = ids ?? (await database.getAllKeys(table)).map(String);
        const found = await Promise.all(
          wanted.map(async (id) => [id, await database.get(table, id)] as const),
        );
        return new Map(found.filter(([, replay]) => replay));
      }),
    write: change,
    remove: (ids) => change(ids.map((id) => [id])),
  };
}
