// All of online play that the first frame needs: whether to fetch the rest, and when.

import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Phase } from "../../engine/types.ts";
import { Failure } from "../../failure.ts";
import type { Online } from "../../online/online.ts";
import { roomNote } from "../../online/stored.ts";
import type { OnlineMenus } from "../menus/online.tsx";
import type { App, Door } from "./app.ts";
import { offerReload } from "./new-version.ts";
import { wasReloaded } from "./reload.ts";

/** Of several games on a page, only the first with a server follows a link. */
let linkReader: OnlineDoor | undefined;

export class OnlineDoor implements Door {
  readonly status = signal<ComponentChild>();
  onChange = () => {};
  readonly #app: () => App;
  #loaded: OnlineMenus | undefined;

  constructor(app: () => App) {
    this.#app = app;
  }

  get online(): Online | undefined {
    return this.#loaded?.online;
  }

  screenFor(phase: Phase): ComponentChild {
    return this.#loaded?.screenFor(phase);
  }

  async open(): Promise<Online> {
    const app = this.#app();
    const [late] = await Promise.all([import("../menus/online.tsx"), app.engine.loadLateCode()]).catch(
      () => [],
    );
    app.signal.throwIfAborted();
    if (!late) {
      offerReload(app);
      throw new Failure("download", app.t("failure.missingPart"));
    }
    this.#loaded ??= late.onlineMenus(app, () => app.signal.aborted || this.onChange());
    this.status.value = this.#loaded.status;
    return this.#loaded.online;
  }

  showEntrance(): void {
    const { menus, fail } = this.#app();
    const from = menus.top;
    this.open().then(() => menus.top === from && this.#loaded?.showEntrance(), fail);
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
