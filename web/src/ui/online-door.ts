// All of online play that the first frame needs: whether to fetch the rest, and when.

import { Failure } from "../failure.ts";
import type { Online } from "../online/online.ts";
import { Shelf } from "../saves/shelf.ts";
import type { App } from "./app.ts";
import { offerReload } from "./new-version.ts";
import { wasReloaded } from "./reload.ts";
import { reloading } from "./words/first.ts";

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

/** What online/kept.ts has stored, as far as the title needs it. */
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

/** Of several games on a page, only the first with a server follows a link. */
let linkReader: OnlineDoor | undefined;

export class OnlineDoor {
  /** Set once it has loaded. */
  online: Online | undefined;
  onChange = () => {};
  readonly #app: () => App;

  constructor(app: () => App) {
    this.#app = app;
  }

  async open(): Promise<Online> {
    const app = this.#app();
    const [late] = await Promise.all([import("../online/online.ts"), app.engine.loadLateCode()]).catch(
      () => [],
    );
    app.signal.throwIfAborted();
    if (!late) {
      offerReload(app);
      throw new Failure("download", `${reloading.missing}.`);
    }
    this.online ??= new late.Online(app, () => app.signal.aborted || this.onChange());
    return this.online;
  }

  showEntrance(): void {
    const { menus, fail } = this.#app();
    const from = menus.current;
    this.open().then((online) => menus.current === from && online.showEntrance(), fail);
  }

  arrive(code: string | undefined): void {
    if (code !== undefined) this.open().then((online) => online.arrive(code), this.#app().fail);
  }

  /** Goes to the room in the page's address, or back to the one that the tab was in before a reload. */
  answerLinks(): void {
    const { attributes, saves, signal } = this.#app();
    if (!attributes.server || linkReader) return;
    linkReader = this;
    signal.addEventListener("abort", () => {
      linkReader = undefined;
    });
    const linked = () => /(?:#|%23)room(?:=|%3D)(\d*)/i.exec(location.href)?.[1];
    window.addEventListener("hashchange", () => this.arrive(linked()), { signal });

    const note = roomNote(saves.key);
    if (!wasReloaded() || !note.code) this.arrive(linked());
    else if (note.inside) this.arrive(note.code);
  }
}
