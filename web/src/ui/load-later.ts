// Fetches the screens in later/ once the first frame is drawn, so that they are at hand even if the network goes.

import type { App } from "./app.ts";
import type { Child } from "./dom.ts";
import type * as Later from "./later/later.ts";
import { isTyping } from "./menu-input.ts";
import type { Screen } from "./menus.ts";
import { offerReload } from "./new-version.ts";

let loaded: typeof Later | undefined;

async function load(): Promise<void> {
  loaded ??= await import("./later/later.ts").catch(() => undefined);
}

export function loadAfterFirstFrame({ engine }: App): void {
  const stop = engine.on("frame", () => {
    stop();
    void load();
  });
}

/** Calls `use` at once if the download is in, so that it keeps its place among the player's presses. */
export async function ifLater(app: App, use: (later: typeof Later) => unknown): Promise<void> {
  if (!loaded) await load();
  if (app.signal.aborted || !loaded) return;
  loaded.addStyles(app);
  use(loaded);
}

/** The same, for what the player has asked for: they are told if the download fails. */
export async function withLater(app: App, use: (later: typeof Later) => unknown): Promise<void> {
  await ifLater(app, use);
  if (!loaded) offerReload(app);
}

/** Part of a screen that can do without it. If the download is not in yet, the screen is built again when it is. */
export function latePart(app: App, build: (later: typeof Later) => Child): Child {
  if (loaded) {
    loaded.addStyles(app);
    return build(loaded);
  }
  void ifLater(app, () => isTyping(app.menus.cursor) || app.menus.refresh());
  return undefined;
}

/** What a button does to open one of those screens. */
export function opening(app: App, pick: (later: typeof Later) => () => Screen): () => void {
  return () => {
    const { menus } = app;
    const from = menus.current;
    void withLater(app, (later) => menus.current === from && menus.push(pick(later)));
  };
}
