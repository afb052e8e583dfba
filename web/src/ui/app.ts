// What every screen is built from: the element's context, and the few long-lived parts of the interface.

import type { UiContext } from "../engine/types.ts";
import type { Settings } from "../saves/settings.ts";
import type { SaveStore } from "../saves/store.ts";
import type { Child } from "./dom.ts";
import type { Labels } from "./labels.ts";
import type { Menus } from "./menus.ts";
import type { OnlineDoor } from "./online-door.ts";
import type { Runs } from "./runs.ts";

export interface App extends UiContext {
  /** The layer over the canvas. Its classes tell the style sheets about settings. */
  readonly layer: HTMLElement;
  readonly menus: Menus;
  readonly labels: Labels;
  readonly runs: Runs;
  readonly door: OnlineDoor;
  /** Replaced when the host changes the `storage-key` attribute. */
  saves: SaveStore;

  /** Saves the change and applies it. */
  changeSettings(change: Partial<Settings>): void;
  /** Shows a message for a few seconds, without taking focus. */
  say(...message: Child[]): void;
  /** Shows why a replay or a save was refused. A check that the player cancelled is no failure. */
  fail(error: unknown): void;
  /** Leaves a replay for where it was opened. */
  closeReplay(): void;
  /** Leaves whatever is going on for the title, or in a room for its lobby. */
  showTitle(): void;
  toggleInspector(): void;
}
