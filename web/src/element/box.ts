// The element's layout and style sheets. The game lies in a box of its own inside the shadow root, where no
// rule of the page can reach.
import { windowOf } from "../page.ts";
import styles from "./element.css";

export class Box {
  /** The parent of the canvas, the menus and the messages. */
  readonly element = Object.assign(document.createElement("div"), { className: "box" });
  readonly #room = Object.assign(document.createElement("div"), { className: "room" });
  readonly #root: ShadowRoot;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.#room.append(this.element);
  }

  /** Shows the box until `signal`. The element keeps its own size after that. */
  open(signal: AbortSignal): void {
    const { host } = this.#root;
    this.#root.adoptedStyleSheets = [this.#sheet(styles)];
    this.#root.append(this.#room);

    // A page can make the element inline, as `all: unset` does, and then it has no box to fill.
    const fit = () => this.#room.classList.toggle("alone", host.clientWidth === 0);
    const sizes = new (windowOf(host).ResizeObserver)(fit);
    sizes.observe(host);
    fit();
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  close(): void {
    this.element.replaceChildren();
    this.element.inert = false;
    this.#room.remove();
  }

  /** Adopted rather than inlined, so that a strict content security policy allows it. */
  readonly addStyles = (css: string, signal: AbortSignal): void => {
    if (signal.aborted) return;
    const [root, sheet] = [this.#root, this.#sheet(css)];
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    signal.addEventListener("abort", () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  };

  /** A document refuses a sheet that another window made. */
  #sheet(css: string): CSSStyleSheet {
    const sheet = new (windowOf(this.#root).CSSStyleSheet)();
    sheet.replaceSync(css);
    return sheet;
  }
}
