// What a browser remembers of its rooms and matches. The title needs it, so it is in the first download.

import { Shelf } from "../saves/shelf.ts";

export const roomNotes = new Shelf(() => sessionStorage);

/** The room that this tab was last in. */
export function roomNote(storageKey: string) {
  const [code, token, standing] = roomNotes.get(`${storageKey}#room`)?.split(" ") ?? [];
  return { code, token, inside: standing === "in" };
}

export const matchShelf = new Shelf(() => localStorage);

// Milliseconds. A tab stores its match every few seconds, so one that has not for longer was killed.
const matchLifetime = 24 * 3600_000;
const abandonedTime = 15_000;

/** What kept.ts has stored, as far as the title needs it. */
export function storedMatches(storageKey: string) {
  return matchShelf.keys(`${storageKey}#match-`).map((key) => {
    try {
      const { code, token, standing, at, closed } = JSON.parse(matchShelf.get(key) ?? "");
      const age = Math.abs(Date.now() - at);
      const free = closed || age > abandonedTime || token === roomNote(storageKey).token;
      const expired = !(age < matchLifetime);
      return { key, expired, code: String(code), token: String(token), open: standing === "flying" && free };
    } catch {
      return { key, expired: true, code: "", token: "", open: false };
    }
  });
}

/** A match that this browser was flying, and that no other tab is. */
export const interruptedMatch = (storageKey: string, room?: string) =>
  storedMatches(storageKey).find(({ open, expired, code }) => open && !expired && code === (room ?? code));
