// A stack of screens, of which only the top one is in the page. A screen is a function of the game's state, so
// showing a change means building it again. Focus is only ever moved, never taken: nothing here focuses
// anything unless the element has focus already.

import type { Navigation, Pad } from "../engine/types.ts";
import { focusables, focusInPlace } from "./navigation.ts";

export interface Screen {
  /** Its control marked `data-default` gets focus first. */
  element: HTMLElement;
  /** Escape or the pad's B. The default is to return to the screen beneath. */
  back?(): void;
  /** These two see input first, and return true to keep it from the menu. */
  onKey?(event: KeyboardEvent): boolean;
  onNavigate?(press: Navigation): boolean;
  onPadControl?(pad: Pad, control: number): void;
  onFrame?(): void;
  /** Takes the letters that are typed, wherever focus is. */
  field?: HTMLInputElement;
}

export interface Entry {
  build: () => Screen;
  /** Where the player was, to put them back. */
  place?: { control: number; scroll: number };
}

export class Menus {
  top: Screen | undefined;
  readonly #root: ShadowRoot;
  readonly #stage: HTMLElement;
  readonly #canvas: HTMLElement;
  #stack: Entry[] = [];

  constructor(root: ShadowRoot, stage: HTMLElement, canvas: HTMLElement) {
    this.#root = root;
    this.#stage = stage;
    this.#canvas = canvas;
  }

  /** The inspector hides the menus while it is open. */
  get hidden(): boolean {
    return Boolean(this.#stage.hidden);
  }

  /** The focused control of the top screen. */
  get cursor(): HTMLElement | undefined {
    const active = this.#root.activeElement as HTMLElement | null;
    return active && active !== this.top?.element && this.#stage.contains(active) ? active : undefined;
  }

  get defaultControl(): HTMLElement | undefined {
    return this.top?.element.querySelector<HTMLElement>("[data-default]") ?? undefined;
  }

  get canGoBack(): boolean {
    return this.#stack.length > 1 || this.top?.back !== undefined;
  }

  /** Stands for the top screen, however often that is built again. */
  get current(): unknown {
    return this.#stack.at(-1);
  }

  /** Replaces the whole stack. With no screen, the canvas has the keys. */
  reset(screen?: () => Screen): void {
    this.restore(screen ? [{ build: screen }] : []);
  }

  /** The stack as it stands, to come back to. */
  remember(): Entry[] {
    this.#markPlace();
    return [...this.#stack];
  }

  restore(stack: Entry[]): void {
    this.#stack = stack;
    this.#show(true);
  }

  push(build: () => Screen): void {
    this.#markPlace();
    this.#stack.push({ build });
    this.#show(true);
  }

  pop(): void {
    if (this.#stack.length < 2) return;
    this.#stack.pop();
    this.#show(true);
  }

  refresh(): void {
    if (!this.top) return;
    this.#markPlace();
    this.#show(false);
  }

  /** Puts focus where the next key should go. */
  focus(): void {
    focusInPlace(this.defaultControl ?? this.top?.element ?? this.#canvas);
  }

  #markPlace(): void {
    const [entry, element, cursor] = [this.#stack.at(-1), this.top?.element, this.cursor];
    if (!entry || !element) return;
    entry.place = {
      control: cursor ? focusables(element).indexOf(cursor) : -1,
      scroll: element.querySelector(".scroll")?.scrollTop ?? 0,
    };
  }

  #show(entering: boolean): void {
    const active = this.#root.activeElement;
    const ours =
      this.#root.ownerDocument.hasFocus() && (active === this.#canvas || this.#stage.contains(active));
    const leaving = this.top?.element;
    const entry = this.#stack.at(-1);
    this.top = entry?.build();
    this.#canvas.tabIndex = this.top ? -1 : 0;

    let control: HTMLElement | undefined;
    if (this.top) {
      const { element } = this.top;
      element.classList.toggle("entering", entering);
      element.classList.toggle("opening", !leaving);
      this.#stage.append(element);
      element.querySelector(".scroll")?.scrollTo(0, entry?.place?.scroll ?? 0);
      control = focusables(element)[entry?.place?.control ?? -1];
    }
    // Focus moves before the old screen goes, or it would fall to the host page and the game would pause.
    if (ours && control) focusInPlace(control);
    else if (ours) this.focus();
    leaving?.remove();
  }
}
