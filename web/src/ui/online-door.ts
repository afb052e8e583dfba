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

  /** Goes to the room in the page's address, or back to the one that the tab was in before a reload. */
  answerLinks(): void {
    const { attributes, saves, signal, fail } = this.#app();
    if (!attributes.server || linkReader) return;
    linkReader = this;
    signal.addEventListener("abort", () => {
      linkReader = undefined;
    });
    const linked = () => /(?:#|%23)room(?:=|%3D)(\d*)/i.exec(location.href)?.[1];
    const go = (code?: string) =>
      code !== undefined && this.open().then((online) => online.arrive(code), fail);
    window.addEventListener("hashchange", () => go(linked()), { signal });

    const note = roomNote(saves.key);
    if (!wasReloaded() || !note.code) go(linked());
    else if (note.inside) go(note.code);
  }
}
