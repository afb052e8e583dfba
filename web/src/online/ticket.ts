// The secret by which a tab is the same member after a reload. It is in the tab's own storage, so two tabs of one
// browser are two players.

import { newToken } from "./code.ts";
import { interruptedMatch, roomNote, roomNotes } from "./stored.ts";

/** Two games on one page may share a storage key, and must not be one member. */
const inUse = new Set<string>();

export class Ticket {
  readonly token: string;
  readonly #key: string;
  readonly #code: string;

  constructor(storageKey: string, code: string) {
    const note = roomNote(storageKey);
    const known = [interruptedMatch(storageKey, code)?.token, note.code === code ? note.token : undefined];
    this.token = known.find((token) => token && !inUse.has(token)) ?? newToken();
    this.#key = storageKey;
    this.#code = code;
    inUse.add(this.token);
  }

  keep(): void {
    this.#write("in");
  }

  /** A reload no longer leads back to the room, even if its link is still the page's address. */
  giveUp(): void {
    inUse.delete(this.token);
    this.#write("out");
  }

  #write(standing: string): void {
    roomNotes.set(`${this.#key}#room`, `${this.#code} ${this.token} ${standing}`);
  }
}
