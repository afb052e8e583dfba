// A save that the browser keeps nothing of, since the host page does.

import { SaveStore, type StoreListener } from "./store.ts";

export function inMemory(key: string, listener: StoreListener): SaveStore {
  const items = new Map<string, string>();
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
    clear: () => items.clear(),
  };
  // With no database, the replays stay beside the rest.
  const refuse = () => Promise.reject();
  const saves = new SaveStore(
    key,
    () => storage,
    { read: async () => new Map(), write: refuse, remove: async () => {} },
    listener,
  );
  // Until host.ts has come and taken this over.
  saves.host = { behind: false, onChange: () => Object.assign(saves.host ?? {}, { behind: true }) };
  return saves;
}
