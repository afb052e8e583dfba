// What the element says by itself: loading progress, what went wrong, and that sound is held back. It comes
// before Preact does.
import type { Failure } from "../failure.ts";
import { english, explain, type LabelId, type Translator } from "../messages.ts";

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) {
  return Object.assign(document.createElement(tag), properties);
}

type Topic = "game" | "attribute" | "replay" | "graphics" | "language";

/** It holds a message for each topic, and shows the latest. */
export class Status {
  #t = english;
  readonly #box: HTMLElement;
  readonly #panels = new Map<Topic, HTMLElement>();
  /** How to word each of them again. */
  readonly #texts = new WeakMap<Element, () => void>();
  readonly #soundHint = this.#worded(
    make("p", { className: "sound-hint", role: "status" }),
    "status.soundHeld",
  );
  #shown: HTMLElement | undefined;

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  get t(): Translator {
    return this.#t;
  }

  set t(t: Translator) {
    this.#t = t;
    const parts = [...this.#panels.values()].flatMap((panel) => [...panel.children]);
    for (const part of [this.#soundHint, ...parts]) this.#texts.get(part)?.();
  }

  /** Returns the function that moves the bar, from 0 to 1. */
  loading(): (progress: number) => void {
    const bar = this.#worded(make("progress", { value: 0 }), "status.loading", "ariaLabel");
    this.#add("game", "status", "status.loading", bar);
    return (progress) => {
      bar.value = progress;
    };
  }

  /** Covers the game, which cannot run. */
  failed(failure: Failure, retry?: () => void): void {
    this.#add("game", "alert", failure, this.#button("status.retry", retry));
  }

  /** Leaves the game playable. */
  notice(topic: Topic, message: LabelId | Failure, retry?: () => void): void {
    const dismiss = this.#button("status.dismiss", () => this.withdraw(topic));
    this.#add(topic, "alert", message, this.#button("status.retry", retry), dismiss);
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

  #worded<Part extends HTMLElement>(
    part: Part,
    message: LabelId | Failure,
    as: "textContent" | "ariaLabel" = "textContent",
  ): Part {
    const word = () => {
      // The game's translator has the English of the game's own download, and not of this one.
      const t = typeof message === "string" && !(message in this.#t.messages) ? english : this.#t;
      part.lang = t.locale;
      part[as] = typeof message === "string" ? t(message) : explain(t, message);
    };
    this.#texts.set(part, word);
    word();
    return part;
  }

  #button(label: LabelId, onclick?: () => void): HTMLElement | undefined {
    return onclick && this.#worded(make("button", { onclick }), label);
  }

  #add(
    topic: Topic,
    role: string,
    message: LabelId | Failure,
    ...controls: (HTMLElement | undefined)[]
  ): void {
    const panel = make("div", { className: topic === "game" ? "status" : "status notice", role });
    panel.append(this.#worded(make("p", {}), message), ...controls.filter((control) => !!control));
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
