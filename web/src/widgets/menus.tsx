// A stack of screens, of which only the top one is in the page. Each is a Preact tree of its own, so one that is
// covered keeps its state. Focus is only ever moved, never taken: nothing here focuses anything unless the game
// has focus already.

import { type ComponentChild, createContext, type RefObject, render } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Translator } from "../messages.ts";
import { keepFocusWithin } from "./focus.ts";
import { focusInPlace, type Navigation } from "./navigation.ts";
import { Words } from "./words.ts";

/** What a screen does with input, besides letting it work its controls. */
export interface MenuInput {
  /** Escape or the pad's B. The default is to return to the screen beneath. */
  back?(): void;
  /** These two see input first, and return true to keep it from the menu. */
  onKey?(event: KeyboardEvent): boolean;
  onNavigate?(press: Navigation): boolean;
  /** Takes every button and axis of a pad, in place of the menu. */
  onPadControl?(kind: string, control: number): void;
  /** Takes the letters that are typed, wherever focus is. */
  field?: RefObject<HTMLInputElement | null>;
}

export interface Entry {
  readonly menus: Menus;
  readonly root: HTMLElement;
  readonly inputs: Set<MenuInput>;
  /** Where the player was when it was covered. */
  place?: { control: HTMLElement | undefined; scroll: number };
}

const Within = createContext<Entry>(undefined as never);

export const useMenus = (): Menus => useContext(Within).menus;

export function useMenuInput(input: MenuInput): void {
  const { inputs } = useContext(Within);
  useLayoutEffect(() => {
    inputs.add(input);
    return () => void inputs.delete(input);
  });
}

function unmount(entries: Entry[]): void {
  for (const { root } of entries) render(null, root);
}

export class Menus {
  readonly stage = document.createElement("div");
  readonly #root: ShadowRoot;
  readonly #canvas: HTMLElement;
  readonly #words: Translator;
  #stack: Entry[] = [];
  #aside: Entry[] = [];

  constructor(root: ShadowRoot, canvas: HTMLElement, words: Translator, signal: AbortSignal) {
    this.#root = root;
    this.#canvas = canvas;
    this.#words = words;
    keepFocusWithin(this.stage, () => this.focus(), signal);
    signal.addEventListener("abort", () => unmount([...this.#stack, ...this.#aside]));
  }

  get top(): Entry | undefined {
    return this.#stack.at(-1);
  }

  get screen(): HTMLElement | undefined {
    return this.top?.root.firstElementChild as HTMLElement | undefined;
  }

  get input(): MenuInput {
    return Object.assign({}, ...(this.top?.inputs ?? []));
  }

  /** The focused control of the top screen. */
  get cursor(): HTMLElement | undefined {
    const active = this.#root.activeElement as HTMLElement | null;
    return active && active !== this.screen && this.stage.contains(active) ? active : undefined;
  }

  get defaultControl(): HTMLElement | undefined {
    const find = (selector: string) => this.screen?.querySelector<HTMLElement>(selector) ?? undefined;
    return find("[data-default]") ?? find(".heading > .tool");
  }

  get canGoBack(): boolean {
    return this.#stack.length > 1 || this.input.back !== undefined;
  }

  /** Replaces the whole stack. With no screen, the canvas has the keys. */
  reset(screen?: ComponentChild): void {
    unmount(this.#show(screen ? [this.#mount(screen)] : []));
  }

  /** The same, but `bringBack` can return to the stack as it is now. */
  setAside(screen: ComponentChild): void {
    unmount(this.#aside);
    this.#aside = this.#show([this.#mount(screen)]);
  }

  bringBack(): void {
    unmount(this.#show(this.#aside.splice(0)));
  }

  push(screen: ComponentChild): void {
    this.#show([...this.#stack, this.#mount(screen)]);
  }

  readonly pop = (): void => {
    if (this.#stack.length > 1) unmount(this.#show(this.#stack.slice(0, -1)).slice(-1));
  };

  /** Puts focus where the next key should go. */
  focus(): void {
    focusInPlace(this.defaultControl ?? this.screen ?? this.#canvas);
  }

  #mount(screen: ComponentChild): Entry {
    const entry: Entry = { menus: this, root: document.createElement("div"), inputs: new Set() };
    render(
      <Words value={this.#words}>
        <Within value={entry}>{screen}</Within>
      </Words>,
      entry.root,
    );
    return entry;
  }

  /** Returns the stack that there was. */
  #show(stack: Entry[]): Entry[] {
    const active = this.#root.activeElement;
    const ours =
      this.#root.ownerDocument.hasFocus() && (active === this.#canvas || this.stage.contains(active));
    const [before, leaving] = [this.#stack, this.top];
    const pane = () => this.screen?.querySelector(".scroll");
    if (leaving) leaving.place = { control: this.cursor, scroll: pane()?.scrollTop ?? 0 };

    this.#stack = stack;
    const { top } = this;
    this.#canvas.tabIndex = top ? -1 : 0;
    if (top) {
      top.root.className = leaving ? "" : "opening";
      this.stage.append(top.root);
      pane()?.scrollTo(0, top.place?.scroll ?? 0);
    }
    // Focus moves before the old screen goes, or it would fall to the host page and the game would pause.
    const control = top?.place?.control;
    if (ours && control?.isConnected) focusInPlace(control);
    else if (ours) this.focus();
    leaving?.root.remove();
    return before;
  }
}
