// The Engine, over one instance of the wasm module. Calls go straight in. After each call and each frame it
// reads the module's report, and passes on the events that the module has gathered.
import type { RunResult } from "../api.ts";
import { Failure } from "../failure.ts";
import { english, translationOf } from "../messages.ts";
import { actionOf } from "./bindings.ts";
import type {
  Calls,
  DailyTerms,
  Insets,
  Look,
  Moment,
  Overlays,
  Regions,
  Report,
  State,
  Story,
  UiSound,
} from "./bridge.ts";
import { type DeviceHooks, listenToDevices } from "./devices.ts";
import { keepTrying } from "./keep-trying.ts";
import { lateCode } from "./late-code.ts";
import { lateModels, modelsAreGone } from "./late-models.ts";
import { instantiate, type Module } from "./module.ts";
import { nextTask } from "./next-task.ts";
import { PadNavigation } from "./pads/navigation.ts";
import { connectedGamepads, Pads } from "./pads/pads.ts";
import { checkReplay, needsLateCode } from "./replay-check.ts";
import { checkRunOptions, engineOptions, isPast, latestRules, randomSeed } from "./run-options.ts";
import { defaultEngineSettings } from "./settings.ts";
import { type SurfaceHooks, watchSurface } from "./surface.ts";
import type * as types from "./types.ts";

export interface EngineHost {
  host: HTMLElement;
  canvas: HTMLCanvasElement;
  /** Only the game that the player is using answers the gamepads and plays the title music. */
  isInUse(): boolean;
  onCrash(): void;
}

export class WasmEngine implements types.Engine {
  readonly canvas: HTMLCanvasElement;
  readonly code: WebAssembly.Module;
  /** The language that `look` names things in. */
  words = english;
  device: types.Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";

  readonly #page: EngineHost;
  readonly #lifetime = new AbortController();
  readonly #listeners = new EventTarget();
  readonly #pads = new Pads(() => this.#settings);
  readonly #padNavigation = new PadNavigation();
  /** Unset once closed, after which every call does nothing. */
  #module: Module | undefined;
  #addingLateCode: Promise<unknown> | undefined;
  #hasLateCode = false;
  /** A run that waits for the late code, and whether it is to begin paused. */
  #waiting: { paused: boolean } | undefined;
  /** Likewise for a run that the host page is holding back. */
  #held: { paused: boolean } | undefined;
  #report: Report;
  #hash: string | undefined;
  #settings = defaultEngineSettings();
  #lastPad: types.Pad | undefined;
  #announcedPads = 0;
  #crashed = false;
  #hasDrawn = false;
  #muted = false;
  #visible = false;
  #check: AbortController | undefined;

  /** Once `signal` is aborted, this stops at its next step, frees what it has made, and rejects. */
  static async open(code: WebAssembly.Module, page: EngineHost, signal: AbortSignal): Promise<WasmEngine> {
    const relay = new EventTarget();
    let engine: WasmEngine | undefined;
    const module: Module = await instantiate(code, {
      canvas: page.canvas,
      relay,
      beforeFrame: () => (engine ? engine.#readPads() : undefined),
      // Listeners may do anything, even close the engine, so they wait until the wasm frame has returned.
      onFrame: () => queueMicrotask(() => (engine ? engine.#afterFrame() : undefined)),
      onAbort: () => queueMicrotask(() => (engine ? engine.#crash() : page.onCrash())),
    });
    // In steps, so that the page around the game stays responsive.
    const nextStep = async () => {
      await nextTask();
      if (signal.aborted) engine?.close();
      signal.throwIfAborted();
    };
    do await nextStep();
    while (module.makeAssets());
    await nextStep();
    if (!module.open(randomSeed())) throw new Failure("unsupported", ["failure.noWebGl"]);
    engine = new WasmEngine(code, module, page, relay);
    await nextStep();
    if (!page.canvas.getContext("webgl2")?.isContextLost()) module.makeGraphics();
    await nextStep();
    return engine;
  }

  private constructor(code: WebAssembly.Module, module: Module, page: EngineHost, relay: EventTarget) {
    this.code = code;
    this.#module = module;
    this.#page = page;
    this.#report = module.report();
    this.canvas = page.canvas;
    this.configure(this.#settings);
    this.#connectDevices(relay);
    this.#connectSurface();
  }

  close(): void {
    const module = this.#module;
    this.#module = undefined;
    this.cancelCheck();
    this.#lifetime.abort();
    // Browsers keep few contexts alive, and would otherwise wait for the garbage collector.
    const context = this.canvas.getContext("webgl2");
    module?.close();
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  get phase(): types.Phase {
    return this.#report.state.phase;
  }

  get state(): State {
    return this.#report.state;
  }

  /** It reads the whole world, so it is worked out only when asked for. */
  get hash(): string {
    this.#hash ??= this.#module?.hash();
    return this.#hash ?? "";
  }

  get run(): types.Run {
    return { ...this.#report.run };
  }

  get playback(): types.Playback | null {
    return this.#report.playback;
  }

  get checking(): boolean {
    return this.#check !== undefined || this.#waiting !== undefined;
  }

  get gamepads(): number {
    return this.pads.length;
  }

  get pads(): readonly types.Pad[] {
    return this.#pads.awake;
  }

  get lastPad(): types.Pad | undefined {
    return this.pads.find((pad) => pad === this.#lastPad) ?? this.pads[0];
  }

  padOf(player: number): types.Pad | undefined {
    if (this.#report.run.localPlayers === 1) return player === 0 ? this.lastPad : undefined;
    return this.pads.find((_, pad) => this.#module?.padServes(pad, player));
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    if (muted === this.#muted) return;
    this.#muted = muted;
    this.configure(this.#settings);
    this.#emit("muted", muted);
  }

  on<Name extends keyof types.EngineEvents>(name: Name, listener: (value: types.EngineEvents[Name]) => void) {
    const hear = (event: Event) => listener((event as CustomEvent).detail);
    this.#listeners.addEventListener(name, hear, { signal: this.#lifetime.signal });
    return () => this.#listeners.removeEventListener(name, hear);
  }

  result(): RunResult {
    return JSON.parse(this.#module?.result() ?? "{}");
  }

  moments(): Moment[] {
    return this.#module?.moments() ?? [];
  }

  story(): Story {
    return this.#module?.story() ?? { build: [], bonuses: [], route: [], achievements: [], wreckedBy: "" };
  }

  look(id: string, rules = latestRules): Look {
    const look = this.#module?.look(id, rules) ?? { id, title: "", detail: "", icon: 0, colour: 0 };
    // A screen reader would spell capitals out.
    const name = look.title || id.replaceAll("_", " ").toUpperCase();
    const title = /[a-z]/.test(name)
      ? name
      : name.replace(/(?<=[A-Z'])[A-Z]+/g, (rest) => rest.toLowerCase());
    return { ...look, title: translationOf(this.words, `things.${id}.title`) ?? title };
  }

  modelOf(id: string): Uint8Array {
    return this.#module?.modelOf(id) ?? new Uint8Array();
  }

  dailyTerms(rules: number, date: number): DailyTerms | undefined {
    return this.#module?.dailyTerms(rules, date) ?? undefined;
  }

  start(options: types.RunOptions): void {
    checkRunOptions(options);
    this.cancelCheck();
    if (isPast(options.rules) && !this.#hasLateCode) return void this.#startOnceLoaded(options);
    const error = this.withModule((module) => module.start(engineOptions(options)));
    if (error) throw new RangeError(error);
    // The run has begun, and stands still until its bots have come.
    if (this.run.pilot && !this.#hasLateCode)
      this.requireLateCode().catch((cause: Error) => this.#emit("unstarted", cause));
  }

  async #startOnceLoaded(options: types.RunOptions): Promise<void> {
    const waiting = { paused: false };
    this.#waiting = waiting;
    try {
      await this.requireLateCode();
      if (this.#waiting !== waiting) return;
      this.start(options);
      if (waiting.paused) this.pause();
    } catch (error) {
      if (this.#waiting !== waiting) return;
      this.#waiting = undefined;
      this.#emit("unstarted", error as Error);
    }
  }

  pause(): void {
    if (this.#waiting) this.#waiting.paused = true;
    if (this.#held) this.#held.paused = true;
    this.withModule((module) => module.pause());
  }

  resume(): void {
    if (this.#waiting) this.#waiting.paused = false;
    if (this.#held) this.#held.paused = false;
    else this.withModule((module) => module.resume());
  }

  /** Pauses the run until `letGo`. `pause` and `resume` meanwhile say how it goes on from there. */
  hold(): void {
    this.#held = { paused: this.phase === "paused" };
    this.withModule((module) => module.pause());
  }

  letGo(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held && !held.paused && !document.hidden) this.resume();
  }

  quit(): void {
    this.withModule((module) => module.quit());
  }

  setDemoPaused(paused: boolean): void {
    this.#module?.stillDemo(paused);
  }

  configure(settings: types.EngineSettings): void {
    this.#settings = settings;
    this.#module?.configure(settings, this.#muted);
  }

  setPrompts(...players: types.Prompts[]): void {
    this.#module?.setPrompts(players);
  }

  layOut(safe: Insets, overlays: Partial<Overlays>): Regions | undefined {
    return this.#module?.layOut(safe, overlays);
  }

  setTouch(touch: Partial<types.Touch>): void {
    this.#module?.setTouch(touch);
  }

  playSound(sound: UiSound): void {
    this.#module?.playSound(sound);
  }

  exportReplay(): Uint8Array<ArrayBuffer> {
    const bytes = this.#module?.exportReplay();
    if (bytes) return bytes as Uint8Array<ArrayBuffer>;
    throw new Failure("replay", [this.phase === "menu" ? "failure.noRun" : "failure.edited"]);
  }

  loadReplay(bytes: Uint8Array): Promise<void> {
    return this.#checkThen(bytes, (module) => module.watchChecked());
  }

  continueRun(
    bytes: Uint8Array,
    ghost?: Uint8Array,
    { pilot = "novice", bots = 0 }: types.Rivals = {},
  ): Promise<void> {
    return this.#checkThen(bytes, (module) => module.continueChecked(pilot, bots), ghost);
  }

  async flyOn(): Promise<void> {
    const victory = this.#module?.victoryAsEndless();
    if (!victory) return;
    await this.continueRun(victory);
    this.resume();
  }

  cancelCheck(): void {
    this.#waiting = undefined;
    if (!this.#check) return;
    this.#check.abort();
    this.#check = undefined;
    this.#module?.dropChecked();
    this.#emit("checking", null);
  }

  setPlayback(playing: boolean, speed: number): void {
    if (!this.playback) return;
    this.#module?.setSpeed(speed);
    if (playing) this.resume();
    else this.pause();
  }

  seek(tick: number): void {
    this.withModule((module) => module.seek(Math.max(0, tick)));
  }

  takeOver(): void {
    this.withModule((module) => module.takeOver());
  }

  raceGhost(): void {
    this.withModule((module) => module.raceGhost());
  }

  async loadLateCode(): Promise<void> {
    const code = await lateCode();
    this.#addingLateCode ??= this.#module?.addLateCode(code);
    await this.#addingLateCode;
    this.#hasLateCode = true;
    this.#module?.useLateCode();
  }

  requireLateCode(): Promise<void> {
    return this.loadLateCode().catch(() => {
      throw new Failure("download", ["failure.lateCode"]);
    });
  }

  withModule<Result>(call: (module: Calls) => Result): Result | undefined {
    const module = this.#module;
    if (!module || this.#crashed) return undefined;
    const result = call(module);
    this.#report = module.report();
    this.#hash = undefined;
    const events = module.takeEvents();
    if (events.includes("newGame")) this.#held = undefined;
    for (const event of events) this.#emit(event);
    return result;
  }

  async #checkThen(
    bytes: Uint8Array,
    use: (module: Calls) => void,
    ghost: Uint8Array = new Uint8Array(),
  ): Promise<void> {
    this.cancelCheck();
    const module = this.#module;
    if (!module) throw this.#lifetime.signal.reason;
    const check = new AbortController();
    this.#check = check;
    try {
      if (needsLateCode(module, bytes, ghost)) {
        this.#emit("checking", 0);
        await this.requireLateCode();
        check.signal.throwIfAborted();
      }
      await checkReplay(module, bytes, ghost, (progress) => this.#emit("checking", progress), check.signal);
      check.signal.throwIfAborted();
      this.withModule(use);
    } finally {
      if (this.#check === check) this.cancelCheck();
    }
  }

  // The world may be half way through a tick, and must not be saved over the last good checkpoint.
  #crash(): void {
    if (this.#crashed) return;
    this.#crashed = true;
    this.#report.run.ranked = false;
    this.#page.onCrash();
  }

  #emit<Name extends keyof types.EngineEvents>(name: Name, detail?: types.EngineEvents[Name]): void {
    this.#listeners.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #readPads(): void {
    this.#pads.update(connectedGamepads(), performance.now());
    this.#module?.setPads(
      this.#pads.awake.map((pad) => pad.read()),
      this.#page.isInUse(),
    );
  }

  #fetchTheRest(): void {
    const { signal } = this.#lifetime;
    const addModels = (pack: Uint8Array) => this.withModule((module) => module.addModels(pack));
    const noteIfGone = () => void modelsAreGone().then((gone) => gone && this.#emit("outdated"));
    void keepTrying(() => lateModels().then(addModels), signal, noteIfGone);
    void keepTrying(() => this.loadLateCode(), signal);
  }

  #afterFrame(): void {
    if (!this.#hasDrawn) this.#fetchTheRest();
    this.#hasDrawn = true;
    const wasFlying = this.#flying();
    this.withModule(() => {});
    const flying = wasFlying || this.#flying();
    if (this.#announcedPads !== this.gamepads) {
      this.#announcedPads = this.gamepads;
      this.#emit("gamepads", this.gamepads);
    }

    const pads = this.#page.isInUse() ? this.#pads.awake : [];
    for (const pad of pads.filter(({ pressed }) => pressed.length)) {
      this.#lastPad = pad;
      this.#useDevice("gamepad");
      this.#module?.unlockSound();
      for (const control of flying ? [] : pad.pressed) {
        this.#emit("padcontrol", { pad, control });
      }
    }
    for (const press of this.#padNavigation.update(pads, performance.now(), flying))
      this.#emit("navigate", press);
    this.#emit("frame");
  }

  #flying(): boolean {
    return this.phase === "playing";
  }

  #useDevice(device: types.Device): void {
    if (device === this.device) return;
    this.device = device;
    this.#emit("device", device);
  }

  #connectDevices(relay: EventTarget): void {
    const hooks: DeviceHooks = {
      flying: () => this.#flying(),
      steersByMouse: () => this.#settings.mouse,
      device: () => this.device,
      onMouseAim: () => this.#useDevice("mouse"),
      actionOf: (code) => actionOf(this.#settings.bindings, this.#report.run.localPlayers, code),
      onGesture: (device) => {
        this.#module?.unlockSound();
        this.#useDevice(device);
      },
      onKeysLost: () => this.#module?.releaseControls(),
      onFocusLost: () => this.#flying() && this.pause(),
    };
    listenToDevices(this.#page.host, this.canvas, relay, hooks, this.#lifetime.signal);
  }

  #connectSurface(): void {
    const hooks: SurfaceHooks = {
      onResize: (width, height, pixelRatio) => {
        this.#module?.resize(width, height, pixelRatio, this.#visible);
      },
      onVisibility: (visible) => {
        this.#visible = visible;
        this.withModule((module) => module.setVisible(visible));
      },
      onContext: (present) =>
        this.withModule((module) => (present ? module.makeGraphics() : module.loseGraphics())),
    };
    watchSurface(this.canvas, hooks, this.#lifetime.signal);
  }
}
