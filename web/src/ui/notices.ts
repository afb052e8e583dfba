// Messages that come and go at the top of the game, and the progress of a replay being checked. Neither takes
// focus, and a screen reader announces both.

import type { Engine } from "../engine/types.ts";
import { button, type Child, h } from "./dom.ts";
import { common, notices } from "./words/first.ts";

const mostShown = 2;

export class Notices {
  readonly element: HTMLElement;
  readonly #messages = h("div", { role: "status" });
  readonly #timers = new Map<HTMLElement, number>();
  readonly #signal: AbortSignal;

  constructor(engine: Engine, signal: AbortSignal) {
    this.#signal = signal;
    const bar = h("progress", { "aria-label": notices.checking });
    const cancel = button("button", () => engine.cancelCheck(), common.cancel);
    // The button is about to vanish, so focus should stay where it is.
    cancel.addEventListener("mousedown", (event) => event.preventDefault());
    const checking = h(
      "div",
      { class: "toast checking", role: "status", hidden: true },
      h("div", "", notices.checking, bar),
      cancel,
    );
    this.element = h("div", "notices", checking, this.#messages);

    engine.on("checking", (progress) => {
      checking.hidden = progress === null;
      bar.value = progress ?? 0;
    });
    signal.addEventListener("abort", () => {
      for (const message of this.#timers.keys()) this.#remove(message);
    });
  }

  say(...parts: Child[]): void {
    if (this.#signal.aborted) return;
    const message = h("p", "toast", ...parts);
    const text = message.textContent;
    for (const old of this.#timers.keys()) {
      if (old.textContent === text || this.#timers.size >= mostShown) this.#remove(old);
    }
    this.#messages.append(message);
    const readingTime = 3000 + 70 * text.length;
    this.#timers.set(
      message,
      window.setTimeout(() => this.#remove(message), readingTime),
    );
  }

  #remove(message: HTMLElement): void {
    clearTimeout(this.#timers.get(message));
    this.#timers.delete(message);
    message.remove();
  }
}
