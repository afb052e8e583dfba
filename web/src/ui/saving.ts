// Connects the save to the page: opens it, keeps up with other tabs, and shows a notice for as long as anything
// would be lost by closing the page.

import { windowOf } from "../page.ts";
import { browserDatabase } from "../saves/database.ts";
import { endsWithVisit, persistIfSilent } from "../saves/persistence.ts";
import { SaveStore, type StoreListener } from "../saves/store.ts";
import type { App } from "./app.ts";
import { button, h, setText } from "./dom.ts";
import { exportSave } from "./files.ts";
import { scoreWarning } from "./parts/widgets.ts";
import { common, notices } from "./words/first.ts";

/** What was unsaved when a game left the page or changed its key, for the next game that has that key. */
const leftUnsaved = new Map<string, SaveStore>();

function close(saves: SaveStore): void {
  saves.listener = undefined;
  leftUnsaved.set(saves.key, saves);
  void saves.replays.settled().then(() => {
    if (!saves.unsaved && leftUnsaved.get(saves.key) === saves) leftUnsaved.delete(saves.key);
  });
}

export class Saving {
  readonly notice: HTMLElement;
  readonly #text = h("span", { role: "alert" });
  readonly #app: () => App;
  readonly #say: (message: string) => void;
  #anythingToLose = false;

  /** The save is opened before there is an app. */
  constructor(app: () => App, say: (message: string) => void) {
    this.#app = app;
    this.#say = say;
    const exporter = button("button", () => exportSave(app()), common.exportSave);
    // A click leaves the keys with the ship or the menu. A Tab takes them, so the ship should not fly on.
    exporter.addEventListener("mousedown", (event) => event.preventDefault());
    exporter.addEventListener("focus", () => app().runs.live && app().engine.pause());
    const brief = h("b", "caps", common.notSaved);
    this.notice = h("div", { class: "unsaved", hidden: true }, this.#text, brief, exporter);
  }

  open(key: string): SaveStore {
    const listener: StoreListener = {
      onKeptAside: (problem) => this.#say(notices.keptAside(problem)),
      onWrite: () => this.#afterWrite(),
    };
    const left = leftUnsaved.get(key);
    if (!left) return new SaveStore(key, () => localStorage, browserDatabase(`${key}#replays`), listener);
    leftUnsaved.delete(key);
    left.synchronise();
    return Object.assign(left, { listener });
  }

  /** `onChange` is for what another tab has changed. */
  follow(onChange: () => void): void {
    const app = this.#app();
    const { attributes, engine, runs, signal } = app;
    const hearOtherTab = ({ key }: StorageEvent) => {
      const wasUnsaved = app.saves.unsaved;
      const changed = app.saves.synchronise() || wasUnsaved !== app.saves.unsaved;
      runs.yieldIfTaken();
      // The title and the list of unfinished runs show what other tabs keep.
      if (changed || (engine.state.phase === "menu" && key?.startsWith(app.saves.key))) onChange();
    };
    const changeKey = () => {
      if (attributes.storageKey === app.saves.key) return;
      close(app.saves);
      app.saves = this.open(attributes.storageKey);
      this.#afterWrite();
    };
    window.addEventListener("storage", hearOtherTab, { signal });
    attributes.addEventListener("change", changeKey, { signal });
    windowOf(app.host).addEventListener("pagehide", () => runs.keepUp(), { signal });
    signal.addEventListener("abort", () => {
      runs.keepUp();
      close(app.saves);
    });
    engine.on("phase", () => this.#show());
    this.#afterWrite();
  }

  #afterWrite(): void {
    const { save, unfinished } = this.#app().saves;
    if (!this.#anythingToLose && (save.scores.length > 0 || unfinished.list().length > 0)) {
      this.#anythingToLose = true;
      persistIfSilent();
    }
    this.#show();
  }

  #warning(): string {
    const { saves, engine } = this.#app();
    if (saves.onlyReplaysUnsaved) return notices.replayRefused;
    if (saves.unsaved) return saves.blocked ? notices.storageBlocked : notices.storageFull;
    // This one never ends, so it keeps off the field.
    const onField = engine.state.phase === "playing" || engine.state.phase === "replay";
    return this.#anythingToLose && !onField && endsWithVisit() ? notices.storageFleeting : "";
  }

  #show(): void {
    const app = this.#app();
    const warning = this.#warning();
    this.notice.hidden = !app.layer.classList.toggle("anything-unsaved", warning !== "");
    setText(this.#text, warning);
    for (const badge of app.layer.querySelectorAll<HTMLElement>(".badge.warning")) {
      if (badge.dataset.score) scoreWarning(app, badge.dataset.score, badge);
      else if (!app.saves.unsaved) badge.remove();
    }
  }
}
