// A notice that stays for as long as anything would be lost by closing the page.

import type { SaveStore } from "../saves/store.ts";
import { button, h, setText } from "./dom.ts";
import { common, notices } from "./words/first.ts";

export class UnsavedNotice {
  readonly element: HTMLElement;
  readonly #text = h("span", { role: "alert" });
  readonly #layer: HTMLElement;

  constructor(layer: HTMLElement, exportSave: () => void) {
    this.#layer = layer;
    const exporter = button("button", exportSave, common.exportSave);
    // The keys should stay with the ship or the menu.
    exporter.addEventListener("mousedown", (event) => event.preventDefault());
    this.element = h(
      "div",
      { class: "unsaved", hidden: true },
      this.#text,
      h("b", "caps", common.notSaved),
      exporter,
    );
  }

  follow({ unsaved, blocked }: SaveStore): void {
    this.element.hidden = !this.#layer.classList.toggle("anything-unsaved", unsaved);
    if (!unsaved) for (const stale of this.#layer.querySelectorAll(".badge.warning")) stale.remove();
    setText(this.#text, unsaved ? (blocked ? notices.storageBlocked : notices.storageFull) : "");
  }
}
