// What the menus are wired to: the element's context, and the few long-lived parts of the interface.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { RunResult } from "../../api.ts";
import type { Labels } from "../../engine/labels.ts";
import type { Engine, HostAttributes, Phase, RunOptions } from "../../engine/types.ts";
import type { Translator } from "../../messages.ts";
import type { Rival, Runs } from "../../runs/runs.ts";
import type { SaveStore } from "../../saves/store.ts";
import type { Answer } from "../../widgets/frames.tsx";
import type { Menus } from "../../widgets/menus.tsx";
import type { Headline } from "../../widgets/notices.tsx";
import type { Speech } from "../speech.ts";
import type { Update } from "../update.ts";
import type { Surroundings } from "./surroundings.ts";

/** What the element hands to the menus. */
export interface UiContext {
  root: ShadowRoot;
  /** Append to it, and listen for keys on it. The canvas is its first child. */
  box: HTMLElement;
  /** Adds a style sheet to the root until `signal`. */
  addStyles(css: string, signal: AbortSignal): void;
  update: Update;
  speech: Speech;
  host: HTMLElement;
  readonly engine: Engine;
  /** The attributes that the host page set. It dispatches "change" when they change. */
  readonly attributes: HostAttributes & EventTarget;
  /** The game is the whole page, so it may take focus, and share links may point at it and be read from it. */
  standalone: boolean;
  /** Tells the host page of a failure that the menus have shown. */
  reportError(error: Error): void;
  reportAchievement(id: string): void;
  /** Aborted when the element is removed. */
  signal: AbortSignal;
}

/** The way to online play, which may not have loaded. */
export interface Door {
  arrive(code: string): void;
  showEntrance(): void;
  screenFor(phase: Phase): ComponentChild;
  /** What lies over a match. */
  readonly status: ReadonlySignal<ComponentChild>;
}

/** Plays levels. It is in a download of its own. */
export interface Desk {
  showMap(): void;
  showDaily(): void;
  /** Resolves to whether the run began. With no level, it plays the next that has no star. */
  start(
    run: Pick<RunOptions, "level" | "seconds"> & { rival?: Rival },
    signal?: AbortSignal,
  ): Promise<boolean>;
  receive(packed: Uint8Array): void;
  receiveFile(text: Uint8Array): void;
  retry(): void;
  /** The id or date of a packed level, or else of the present one, if it is one of the game's own. */
  known(packed?: Uint8Array, date?: number): string | undefined;
  /** A built-in level's, in the player's language. */
  titleOf(id: string): string | undefined;
  /** Back to where the level was chosen. */
  leave(): void;
  /** What takes the place of the title or the results, and what lies over a try. */
  readonly cover: ReadonlySignal<ComponentChild>;
  results(): ComponentChild;
  overlay(): ComponentChild;
}

/** The way to it. */
export interface Tricks {
  readonly desk: ReadonlySignal<Desk | undefined>;
  /** Calls `act` at once if the download is in. The player is told of whatever fails. */
  use(act: (desk: Desk) => unknown): Promise<void>;
}

/**
 * A component or an effect that reads `saves` or `attributes` runs again when they change. So does one that reads
 * `engine`, when its phase, device, pads or muting change.
 */
export interface App extends UiContext {
  readonly saves: SaveStore;
  readonly surroundings: Surroundings;
  /** The layer over the canvas. Its classes tell the style sheets about settings. */
  readonly layer: HTMLElement;
  readonly menus: Menus;
  readonly labels: Labels;
  readonly runs: Runs;
  readonly door: Door;
  readonly tricks: Tricks;
  readonly t: Translator;
  /** Whether the link that the page was reached by is being opened. */
  arriving: boolean;

  /** Makes the component or the effect that calls it run again after each frame. */
  followFrames(): void;
  /** Shows a message for a few seconds, without taking focus. */
  say(text: string, headline?: Headline): void;
  /** Asks before something that cannot be undone. */
  ask(title: string, text: ComponentChild, answers: (Answer | false)[], decline?: string): void;
  /** Shows why a replay or a save was refused. A check that the player cancelled is no failure. */
  fail(error: unknown): void;
  /** Leaves whatever is going on for the title, or in a room for its lobby. */
  showTitle(): void;
  toggleInspector(): void;
  /** Of the present run or replay, as `shardwake-sim` would print it. */
  result(): RunResult;
  /** Starts the challenge of the `board` attribute, and resolves to whether it began. */
  playBoard(signal?: AbortSignal): Promise<boolean>;
}
