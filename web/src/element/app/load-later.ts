// Fetches the other screens once the first frame is drawn, so that they are at hand even if the network goes.

import { effect, signal, untracked } from "@preact/signals";
import type { ComponentChild } from "preact";
import type * as Later from "../menus/later.ts";
import type { App } from "./app.ts";
import { offerReload } from "./new-version.ts";

const loaded = signal<typeof Later>();

async function load(): Promise<void> {
  if (!loaded.peek()) loaded.value = await import("../menus/later.ts").catch(() => undefined);
}

export function loadAfterFirstFrame(app: App): void {
  const { engine, signal } = app;
  const stop = engine.on("frame", () => {
    stop();
    void load();
  });
  signal.addEventListener(
    "abort",
    effect(() => {
      const later = loaded.value;
      untracked(() => later?.arrive(app));
    }),
  );
}

/** For part of a screen that can do without it. The screen is drawn again when the download is in. */
export function laterParts(): typeof Later | undefined {
  void load();
  return loaded.value;
}

/** Calls `use` at once if the download is in, so that it keeps its place among the player's presses. */
export async function ifLater<T>(app: App, use: (later: typeof Later) => T): Promise<T | undefined> {
  if (!loaded.value) await load();
  return !app.signal.aborted && loaded.value ? use(loaded.value) : undefined;
}

/** The same, for what the player has asked for: they are told if the download fails. */
export async function withLater<T>(app: App, use: (later: typeof Later) => T): Promise<T | undefined> {
  const result = await ifLater(app, use);
  if (!loaded.value) offerReload(app);
  return result;
}

/** What a button does to open one of those screens. */
export const opening = (app: App, screen: (later: typeof Later) => ComponentChild) => (): void => {
  const { menus } = app;
  const from = menus.top;
  void withLater(app, (later) => menus.top === from && menus.push(screen(later)));
};
