// Connects the save to the page: opens it, keeps up with other tabs, and shows a notice for as long as anything
// would be lost by closing the page.

import { windowOf } from "../page.ts";
import { persistIfSilent } from "../saves/persistence.ts";
import { SaveStore } from "../saves/store.ts";
import type { App } from "./app.ts";
import { button, h, setText } from "./dom.ts";
import { exporting } from "./load-later.ts";
import { common, notices } from "./words/first.ts";

export class Saving {
  readonly notice: HTMLElement;
  readonly #text = h("span", { role: "alert" });
  readonly #app: () => App;
  readonly #say: (message: string) => void;
  #askedToPersist = false;

  /** The save is opened before there is an app. */
  constructor(app: () => App, say: (message: string) => void) {
    this.#app = app;
    this.#say = say;
    const exporter = button("button", () => exporting(app())(), common.exportSave);
    // A click leaves the keys with the ship or the menu. A Tab takes them, so the ship should not fly on.
    exporter.addEventListener("mousedown", (event) => event.preventDefault());
    exporter.addEventListener("focus", () => app().runs.live && app().engine.pause());
    const brief = h("b", "caps", common.notSaved);
    this.notice = h("div", { class: "unsaved", hidden: true }, this.#text, brief, exporter);
  }

  open(key: string): SaveStore {
    return new SaveStore(key, () => localStorage, {
      onKeptAside: (problem) => this.#say(notices.keptAside(problem)),
      onWrite: () => this.#afterWrite(),
    });
  }

  /** `onChange` is for what another tab has changed. */
  follow(onChange: () => void): void {
    const app = this.#app();
    const { attributes, engine, runs, signal } = app;
    const hearOtherTab = ({ key }: StorageEvent) => {
      // A write that fails adds a replay and removes it again. Two full tabs would set each other off for ever.
      if (key?.includes("#replay-")) return;
      const wasUnsaved = app.saves.unsaved;
      const changed = app.saves.synchronise() || wasUnsaved !== app.saves.unsaved;
      runs.yieldIfTaken();
      // The title and the list of unfinished runs show what other tabs keep.
      if (changed || (engine.state.phase === "menu" && key?.startsWith(app.saves.key))) onChange();
    };
    const changeKey = () => {
      if (attributes.storageKey === app.saves.key) return;
      app.saves = this.open(attributes.storageKey);
      this.#afterWrite();
    };
    window.addEventListener("storage", hearOtherTab, { signal });
    attributes.addEventListener("change", changeKey, { signal });
    windowOf(app.host).addEventListener("pagehide", () => runs.keepUp(), { signal });
    signal.addEventListener("abort", () => runs.keepUp());
    this.#afterWrite();
  }

  #afterWrite(): void {
    const { saves, layer } = this.#app();
    const { unsaved, blocked, save, unfinished } = saves;
    this.notice.hidden = !layer.classList.toggle("anything-unsaved", unsaved);
    setText(this.#text, unsaved ? (blocked ? notices.storageBlocked : notices.storageFull) : "");
    if (!unsaved) for (const stale of layer.querySelectorAll(".badge.warning")) stale.remove();

    if (this.#askedToPersist || (save.scores.length === 0 && unfinished.list().length === 0)) return;
    this.#askedToPersist = true;
    persistIfSilent();
  }
}
