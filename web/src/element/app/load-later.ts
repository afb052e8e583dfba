// Fetches the other screens once the first frame is drawn, so that they are at hand even if the network goes.

import { effect, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type * as Later from "../menus/later.ts";
import type { App } from "./app.ts";
import { offerReload } from "./new-version.ts";

const loaded = signal<typeof Later>();

async function load(): Promise<void> {
  if (!loaded.peek()) loaded.value = await import("../menus/later.ts").catch(() => undefined);
}

export function loadAfterFirstFrame({ engine, addStyles, signal }: App): void {
  const stop = engine.on("frame", () => {
    stop();
    void load();
  });
  signal.addEventListener(
    "abort",
    effect(() => loaded.value && addStyles(loaded.value.laterStyles, signal)),
  );
}

/** For part of a screen that can do without it. The screen is drawn again when the download is in. */
export function laterParts(): typeof Later | undefined {
  void load();
  return loaded.value;
}

/** Calls `use` at once if the download is in, so that it keeps its place among the player's presses. */
export async function ifLater(app: App, use: (later: typeof Later) => unknown): Promise<void> {
  if (!loaded.value) await load();
  if (!app.signal.aborted && loaded.value) use(loaded.value);
}

/** The same, for what the player has asked for: they are told if the download fails. */
export async function withLater(app: App, use: (later: typeof Later) => unknown): Promise<void> {
  await ifLater(app, use);
  if (!loaded.value) offerReload(app);
}

/** What a button does to open one of those screens. */
export const opening = (app: App, screen: (later: typeof Later) => ComponentChild) => (): void => {
  const { menus } = app;
  const from = menus.top;
  void withLater(app, (later) => menus.top === from && menus.push(screen(later)));
};
