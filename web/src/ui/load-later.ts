// Fetches the screens in later/ once the first frame is drawn, so that they are at hand even if the network goes.

import type { App } from "./app.ts";
import type * as Later from "./later/later.ts";
import type { Screen } from "./menus.ts";
import { notices } from "./words/first.ts";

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
export async function withLater(app: App, use: (later: typeof Later) => unknown): Promise<void> {
  if (!loaded) await load();
  if (app.signal.aborted) return;
  if (loaded) use(loaded);
  else app.say(notices.noScreen);
}

/** What a button does to open one of those screens. */
export function opening(app: App, pick: (later: typeof Later) => () => Screen): () => void {
  return () => {
    const { menus } = app;
    const from = menus.current;
    void withLater(app, (later) => menus.current === from && menus.push(pick(later)));
  };
}

export const exporting = (app: App) => () => void withLater(app, (later) => later.downloadSave(app));
