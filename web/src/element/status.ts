// What the element says by itself: loading progress, what went wrong, and that sound is held back. It comes
// before Preact does.
import { english } from "../messages.ts";

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) {
  return Object.assign(document.createElement(tag), properties);
}

const button = (textContent: string, onclick?: () => void) =>
  onclick && make("button", { textContent, onclick });

type Topic = "game" | "attribute" | "replay" | "graphics";

/** It holds a message for each topic, and shows the latest. */
export class Status {
  readonly #box: HTMLElement;
  readonly #panels = new Map<Topic, HTMLElement>();
  readonly #soundHint = make("p", {
    className: "sound-hint",
    role: "status",
    lang: "en",
    textContent: english("status.soundHeld"),
  });
  #shown: HTMLElement | undefined;

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  /** Returns the function that moves the bar, from 0 to 1. */
  loading(): (progress: number) => void {
    const bar = make("progress", { value: 0, ariaLabel: english("status.loading") });
    this.#add("game", "status", english("status.loading"), bar);
    return (progress) => {
      bar.value = progress;
    };
  }

  /** Covers the game, which cannot run. */
  failed(message: string, retry?: () => void): void {
    this.#add("game", "alert", message, button(english("status.retry"), retry));
  }

  /** Leaves the game playable. */
  notice(topic: Topic, message: string, retry?: () => void): void {
    const dismiss = () => this.withdraw(topic);
    this.#add(
      topic,
      "alert",
      message,
      button(english("status.retry"), retry),
      button(english("status.dismiss"), dismiss),
    );
  }

  has(topic: Topic): boolean {
    return this.#panels.has(topic);
  }

  withdraw(topic: Topic): void {
    this.#panels.delete(topic);
    this.#show();
  }

  clear(): void {
    this.#panels.clear();
    this.#show();
  }

  showSoundHint(shown: boolean): void {
    if (!shown) this.#soundHint.remove();
    else if (!this.#soundHint.parentNode) this.#box.append(this.#soundHint);
  }

  #add(topic: Topic, role: string, message: string, ...controls: (HTMLElement | undefined)[]): void {
    const panel = make("div", { className: topic === "game" ? "status" : "status notice", role, lang: "en" });
    panel.append(make("p", { textContent: message }), ...controls.filter((control) => !!control));
    this.#panels.delete(topic);
    this.#panels.set(topic, panel);
    this.#show();
  }

  #show(): void {
    const panel = this.#panels.get("game") ?? [...this.#panels.values()].at(-1);
    if (panel === this.#shown) return;
    // Focus would otherwise fall to the host page, and the keys would stop working.
    if (this.#shown?.contains((this.#box.getRootNode() as ShadowRoot).activeElement ?? null))
      this.#box.querySelector("canvas")?.focus({ preventScroll: true });
    this.#shown?.remove();
    this.#shown = panel;
    if (panel) this.#box.append(panel);
  }
}
