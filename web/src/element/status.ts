// What the element says by itself: loading progress, and what went wrong. It shows one thing at a time.

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
) {
  return Object.assign(document.createElement(tag), properties);
}

export class Status {
  readonly #root: ShadowRoot;
  #panel: HTMLElement | undefined;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Returns the function that moves the bar, from 0 to 1. */
  loading(): (progress: number) => void {
    const bar = make("progress", { value: 0, ariaLabel: "Loading Shardwake" });
    this.#show("status", "status", "Loading Shardwake", bar);
    return (progress) => {
      bar.value = progress;
    };
  }

  /** Covers the game, which cannot run. */
  failed(message: string, retry?: () => void): void {
    this.#show(
      "status",
      "alert",
      message,
      retry && make("button", { textContent: "Try again", onclick: retry }),
    );
  }

  /** Leaves the game playable. */
  notice(message: string, retry?: () => void): void {
    const again = retry && make("button", { textContent: "Try again", onclick: retry });
    const dismiss = make("button", { textContent: "Dismiss", onclick: () => this.clear() });
    this.#show("status notice", "alert", message, again, dismiss);
  }

  clear(): void {
    // Focus would otherwise fall to the host page, and the keys would stop working.
    if (this.#panel?.contains(this.#root.activeElement))
      this.#root.querySelector("canvas")?.focus({ preventScroll: true });
    this.#panel?.remove();
    this.#panel = undefined;
  }

  #show(className: string, role: string, message: string, ...controls: (HTMLElement | undefined)[]): void {
    this.clear();
    this.#panel = make("div", { className, role, lang: "en" });
    this.#panel.append(make("p", { textContent: message }), ...controls.filter((control) => !!control));
    this.#root.append(this.#panel);
  }
}
