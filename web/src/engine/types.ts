// What the page knows of the game: the engine's interface and the values that cross it.
import type { GameState, Mode, Pilot, Quality } from "../api.ts";
import type { Module } from "./module.ts";

export type { GameState, Mode, Phase, Pilot, Quality } from "../api.ts";

export interface Assists {
  autoFire: boolean;
  autoShield: boolean;
  slow: boolean;
}

export interface RunOptions {
  /** "daily" is Voyage with the UTC date, YYYYMMDD, as its seed. */
  mode: Mode | "daily";
  /** Random when left out. */
  seed?: number;
  players?: number;
  /** A bot flies every ship, and the run is not ranked. */
  pilot?: Pilot;
  /** Voyage goes on after its ending. */
  endless?: boolean;
}

/** The run being played or watched, in more detail than `GameState`. */
export interface Run {
  mode: Mode;
  seed: number;
  players: number;
  ticks: number;
  score: number;
  wave: number;
  won: boolean;
  endless: boolean;
  bestCascade: number;
  shotsFired: number;
  shotsHit: number;
  rocksDestroyed: number;
  assisted: boolean;
  /** Taken over from a replay. */
  practice: boolean;
  /** Flown by a player from its first tick, and not edited. */
  ranked: boolean;
  /** False once the inspector has changed the world, since no replay would reproduce it. */
  recorded: boolean;
  /** The replay has reached the format's limit, and the run goes on without it. */
  replayFull: boolean;
  /** The final score of the run being raced. */
  ghostScore: number | null;
}

export interface Playback {
  tick: number;
  length: number;
  playing: boolean;
  speed: number;
  seeking: boolean;
  /** Worked out by playing the replay through. */
  finalScore: number;
}

export type Action = "left" | "right" | "thrust" | "fire" | "ability" | "pause";
/** Up to two keys an action, as `KeyboardEvent.code`, which names a position on any layout. */
export type KeyMap = Record<Action, string[]>;
/** Up to two buttons an action, as indices of the standard gamepad layout (0 to 15). */
export type PadMap = Record<Action, number[]>;

export interface Bindings {
  solo: KeyMap;
  /** One for each of four players. Gamepads go to the last players first. */
  split: KeyMap[];
  pad: PadMap;
}

export interface EngineSettings {
  quality: Quality;
  /** 0 to 1, as are the volumes. */
  shake: number;
  highContrast: boolean;
  reducedMotion: boolean;
  musicVolume: number;
  effectsVolume: number;
  mouseSteering: boolean;
  /** These apply from the next run on. */
  assists: Assists;
  bindings: Bindings;
}

export type Device = "keyboard" | "mouse" | "gamepad" | "touch";

/** What the hints in the first wave call each control. */
export interface Prompts {
  turn: string;
  thrust: string;
  fire: string;
  ability: string;
}

export interface Touch {
  /** The stick's offset on screen, y down, at most 1 long. Pushing it far thrusts. */
  x: number;
  y: number;
  fire: boolean;
  ability: boolean;
}

export type Navigation = "up" | "down" | "left" | "right" | "accept" | "back" | "start";
export type UiSound = "move" | "accept" | "back";

export interface EngineEvents {
  /** `state.phase` changed, or a new run began. Sent at once for calls, and within the frame for play. */
  phase: undefined;
  start: undefined;
  pause: undefined;
  resume: undefined;
  score: undefined;
  wave: undefined;
  gameover: undefined;
  /** After each drawn frame. */
  frame: undefined;
  muted: boolean;
  device: Device;
  /** How many gamepads are plugged in. */
  gamepads: number;
  /** A gamepad outside play, with repeat while a direction is held. */
  navigate: Navigation;
  /** Any gamepad button pressed outside play, for rebinding. Comes before its `navigate`. */
  padbutton: number;
  /** How much of a replay has been checked, 0 to 1; null once that has ended either way. */
  checking: number | null;
}

/** One running game. Methods that are given something wrong throw or reject with a message for the player. */
export interface Engine {
  /** Focusable. The engine reads keys and the mouse from it, and only from it. */
  readonly canvas: HTMLCanvasElement;
  /** In the "menu" phase, this describes the bot's demo. */
  readonly state: GameState;
  readonly run: Run;
  /** Null outside the "replay" phase. */
  readonly playback: Playback | null;
  readonly device: Device;
  readonly gamepads: number;
  muted: boolean;

  /** Listeners last as long as the engine, or until the returned function is called. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): () => void;

  start(options: RunOptions): void;
  /** The engine also pauses itself: on a pause key or button, lost focus, a hidden tab, an unplugged pad. */
  pause(): void;
  /** Resuming by key or button is the menu's job. */
  resume(): void;
  /** Back to the title and its demo. */
  quit(): void;
  setDemoPaused(paused: boolean): void;

  configure(settings: EngineSettings): void;
  setPrompts(prompts: Prompts): void;
  /** The CSS pixels at each edge that the HUD keeps clear of. */
  setSafeArea(insets: { top: number; right: number; bottom: number; left: number }): void;
  setTouch(touch: Touch): void;
  playSound(sound: UiSound): void;

  /** The run so far, or the replay being watched. Throws at the title, and for an edited run. */
  exportReplay(): Uint8Array<ArrayBuffer>;
  /** Checks the replay by playing it, then shows it. A bad one rejects and changes nothing. */
  loadReplay(bytes: Uint8Array): Promise<void>;
  /** The same check, then the run goes on from its last tick, paused. */
  continueRun(bytes: Uint8Array): Promise<void>;
  /** Makes a pending `loadReplay` or `continueRun` reject with an AbortError. */
  cancelCheck(): void;
  setPlayback(playing: boolean, speed: number): void;
  seek(tick: number): void;
  /** Flies on from the replay's current tick, as practice. */
  takeOver(): void;
  /** A new run on the replay's seed, with the replay as a ghost. */
  raceGhost(): void;

  /** For the inspector, which knows its own exports. `bytes` are sent first, and changes are announced as usual. */
  withModule(call: (module: Module) => void, bytes?: Uint8Array): void;
}

/** What the element hands to the menus. */
export interface UiContext {
  root: ShadowRoot;
  /** Append to it, and listen for keys on it. The canvas is its first child. */
  box: HTMLElement;
  /** Adds a style sheet to the root until `signal`. */
  addStyles(css: string, signal: AbortSignal): void;
  /** A newer build of the site, which `apply` reloads into. It dispatches "change" when one is ready. */
  update: EventTarget & { readonly ready: boolean; apply(): void };
  host: HTMLElement;
  engine: Engine;
  /** The attributes that the host page set. It dispatches "change" when they change. */
  attributes: HostAttributes & EventTarget;
  /** The game is the whole page, so it may take focus, and share links may point at it and be read from it. */
  standalone: boolean;
  /** Tells the host page of a failure that the menus have shown. */
  reportError(error: Error): void;
  /** Aborted when the element is removed. */
  signal: AbortSignal;
}

export interface HostAttributes {
  /** What the title's first press starts; Voyage when null. */
  readonly mode: Mode | "daily" | null;
  readonly seed: number | null;
  /** Overrides the player's setting. */
  readonly quality: Quality | null;
  /** Overrides the player's setting at the start. */
  readonly muted: boolean;
  readonly storageKey: string;
  readonly allowFullscreen: boolean;
}
