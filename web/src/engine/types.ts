// What the page knows of the game: the engine's interface, on the values that bridge.ts is generated with.
import type { HostStorage, RunResult, ShardwakeAttributes, ShipName } from "../api.ts";
import type { Translator } from "../messages.ts";
import type * as bridge from "./bridge.ts";
import type {
  Calls,
  Insets,
  Mode,
  Overlays,
  Playback,
  Prompts,
  Regions,
  Run,
  Touch,
  UiSound,
} from "./bridge.ts";

export type { Pilot } from "../api.ts";
export type { Action, Bindings, Mode, Phase, Playback, Prompts, Quality, Run, Touch } from "./bridge.ts";

/** The seed is random when left out. */
export interface RunOptions extends Partial<Omit<bridge.RunOptions, "mode" | "pilot">> {
  /** "daily" is Voyage with the UTC date, YYYYMMDD, as its seed. */
  mode: Mode | "daily";
  pilot?: bridge.Skill;
  /** For every seat, in place of `ships`. */
  ship?: ShipName;
  /** As the attribute names it. The engine is given a level itself, by `level_start`. */
  level?: string;
}

/** The bots in the last seats of a run that people fly too. */
export type Rivals = Pick<RunOptions, "pilot" | "bots">;

/** Up to two keys an action, as `KeyboardEvent.code`, which names a position on any layout. */
export type KeyMap = bridge.Bindings["solo"];
/** Up to two controls an action, numbered as in pads/layouts.ts. */
export type PadMap = bridge.Bindings["pad"];

export interface EngineSettings extends bridge.Settings {
  /** By `Pad.kind`, for every kind but "standard", which `bindings` has. */
  padBindings?: Record<string, PadMap>;
}

export interface Pad {
  /** "standard", or else the name that the device gives itself. */
  readonly kind: string;
  /** Those in force, and those that it would have with none of its own. */
  readonly bindings: PadMap;
  readonly defaults: PadMap;
  nameOf(control: number): string;
}

export type Device = "keyboard" | "mouse" | "gamepad" | "touch";

export type Navigation = "up" | "down" | "left" | "right" | "accept" | "back" | "start";

/** The engine's own, of src/app/events.hpp, come at once for a call and within the frame for play. */
export interface EngineEvents extends Record<bridge.Event, undefined> {
  /** After each drawn frame. */
  frame: undefined;
  muted: boolean;
  device: Device;
  /** How many gamepads are in use. */
  gamepads: number;
  /** A gamepad outside play, with repeat while a direction is held. */
  navigate: Navigation;
  /** Any button or axis worked outside play, for rebinding. Comes before its `navigate`. */
  padcontrol: { pad: Pad; control: number };
  /** The site no longer has a file of this build. */
  outdated: undefined;
  /** A run could not start, because the code of its rules or its bots did not come. */
  unstarted: Error;
  /** How much of a replay has been checked, 0 to 1; null once that has ended either way. */
  checking: number | null;
}

/** One running game. Methods that are given something wrong throw or reject with a message for the player. */
export interface Engine {
  /** Focusable. The engine reads keys and the mouse from it, and only from it. */
  readonly canvas: HTMLCanvasElement;
  /** For another instance, which films a replay. */
  readonly code: WebAssembly.Module;
  words: Translator;
  readonly phase: bridge.Phase;
  /** In the "menu" phase, this describes the bot's demo. */
  readonly state: bridge.State;
  readonly run: Run;
  /** Null outside the "replay" phase. */
  readonly playback: Playback | null;
  readonly device: Device;
  readonly gamepads: number;
  readonly pads: readonly Pad[];
  readonly lastPad: Pad | undefined;
  muted: boolean;

  /** Listeners last as long as the engine, or until the returned function is called. */
  on<Name extends keyof EngineEvents>(name: Name, listener: (value: EngineEvents[Name]) => void): () => void;

  /** Of the run or the replay, as far as it has got. A level is named by its hash. */
  result(): RunResult;
  /** Of the replay being watched. */
  moments(): bridge.Moment[];
  story(): bridge.Story;
  /** As the latest rules word it, unless others are named. Its title is not in capitals, as the HUD's is. */
  look(id: string, rules?: number): bridge.Look;
  /** Its triangles, as the vertices of src/engine/render/vertex.hpp. Empty until it has been downloaded. */
  modelOf(id: string): Uint8Array;
  dailyTerms(rules: number, date: number): bridge.DailyTerms | undefined;

  start(options: RunOptions): void;
  /** The engine also pauses itself: on a pause key or button, lost focus, a hidden tab, an unplugged pad. */
  pause(): void;
  /** Resuming by key or button is the menu's job. */
  resume(): void;
  /** Back to the title and its demo. */
  quit(): void;
  setDemoPaused(paused: boolean): void;

  configure(settings: EngineSettings): void;
  /** The pad that flies a player's ship in the present run. */
  padOf(player: number): Pad | undefined;
  /** What the hints call each player's controls. */
  setPrompts(...players: Prompts[]): void;
  /** Takes what the HUD must keep clear of, and says where the page puts its parts. All in CSS pixels. */
  layOut(safe: Insets, overlays: Partial<Overlays>): Regions | undefined;
  setTouch(touch: Partial<Touch>): void;
  playSound(sound: UiSound): void;

  /** The run so far, or the replay being watched. Throws at the title, and for an edited run. */
  exportReplay(): Uint8Array<ArrayBuffer>;
  /** Checks the replay by playing it, then shows it. A bad one rejects and changes nothing. */
  loadReplay(bytes: Uint8Array): Promise<void>;
  /** The same check, then the run goes on from its last tick, paused, and with `ghost` if that passes too. */
  continueRun(bytes: Uint8Array, ghost?: Uint8Array, rivals?: Rivals): Promise<void>;
  /** Goes back to the last boss's defeat, in a run that is now endless. It needs `run.canFlyOn`. */
  flyOn(): Promise<void>;
  /** Makes a pending `loadReplay` or `continueRun` reject with an AbortError. */
  cancelCheck(): void;
  setPlayback(playing: boolean, speed: number): void;
  seek(tick: number): void;
  /** Flies on from the replay's current tick, as practice. */
  takeOver(): void;
  /** A new run on the replay's seed, with the replay as a ghost. */
  raceGhost(): void;

  /** Must have resolved before any call of the inspector's, a level's or a match's. It rejects if the download fails. */
  loadLateCode(): Promise<void>;
  /** The same, but it rejects with a message for the player. */
  requireLateCode(): Promise<void>;

  /** For the inspector and levels. What the call changes is announced as usual. It gives nothing once the engine has closed. */
  withModule<Result>(call: (module: Calls) => Result): Result | undefined;
}

export interface HostAttributes extends Readonly<ShardwakeAttributes> {
  readonly storageKey: string;
  readonly allowFullscreen: boolean;
  readonly storage: HostStorage | null;
}
