// The Engine, over one instance of the wasm module. Calls go straight in. After each call and each frame it
// reads the module's report, and what differs from the last one becomes events.
import { Failure } from "../failure.ts";
import { actionOf, bindingBytes } from "./bindings.ts";
import { type DeviceHooks, listenToDevices } from "./devices.ts";
import { instantiate, type Module, receive, send } from "./module.ts";
import { nextTask } from "./next-task.ts";
import { buttonsIn, PadNavigation, stickDirection } from "./pad-navigation.ts";
import { checkReplay } from "./replay-check.ts";
import { changes, type Report, runOf } from "./report.ts";
import { checkRunOptions, dailySeed, fixedQualities, modes, pilots, randomSeed } from "./run-options.ts";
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

const readReport = (module: Module): Report => JSON.parse(module.UTF8ToString(module._sw_report()));

export class WasmEngine implements types.Engine {
  readonly canvas: HTMLCanvasElement;
  device: types.Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";

  readonly #page: EngineHost;
  readonly #lifetime = new AbortController();
  readonly #listeners = new EventTarget();
  readonly #padNavigation = new PadNavigation();
  /** Unset once closed, after which every call does nothing. */
  #module: Module | undefined;
  #report: Report;
  #hash: string | undefined;
  #settings = defaultEngineSettings();
  #crashed = false;
  #muted = false;
  #visible = false;
  #pixelRatio = 1;
  #insets = { top: 0, right: 0, bottom: 0, left: 0 };
  #check: AbortController | undefined;

  /** Once `signal` is aborted, this stops at its next step, frees what it has made, and rejects. */
  static async open(code: WebAssembly.Module, page: EngineHost, signal: AbortSignal): Promise<WasmEngine> {
    const relay = new EventTarget();
    let engine: WasmEngine | undefined;
    const module: Module = await instantiate(code, {
      canvas: page.canvas,
      relay,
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
    while (module._sw_make_assets());
    await nextStep();
    if (!module._sw_open(randomSeed()))
      throw new Failure(
        "unsupported",
        "Shardwake needs WebGL 2, which this browser lacks or has switched off.",
      );
    engine = new WasmEngine(module, page, relay);
    await nextStep();
    if (!page.canvas.getContext("webgl2")?.isContextLost()) module._sw_make_graphics();
    await nextStep();
    return engine;
  }

  private constructor(module: Module, page: EngineHost, relay: EventTarget) {
    this.#module = module;
    this.#page = page;
    this.#report = readReport(module);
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
    module?._sw_close();
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  get state(): types.GameState {
    this.#hash ??= this.#module?.UTF8ToString(this.#module._sw_hash());
    return { ...this.#report.state, hash: this.#hash ?? "" };
  }

  get run(): types.Run {
    return runOf(this.#report);
  }

  get playback(): types.Playback | null {
    return this.#report.playback ?? null;
  }

  get checking(): boolean {
    return this.#check !== undefined;
  }

  get gamepads(): number {
    return this.#report.pads.length;
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    if (muted === this.#muted) return;
    this.#muted = muted;
    this.#applyVolumes();
    this.#emit("muted", muted);
  }

  on<Name extends keyof types.EngineEvents>(name: Name, listener: (value: types.EngineEvents[Name]) => void) {
    const hear = (event: Event) => listener((event as CustomEvent).detail);
    this.#listeners.addEventListener(name, hear, { signal: this.#lifetime.signal });
    return () => this.#listeners.removeEventListener(name, hear);
  }

  start(options: types.RunOptions): void {
    checkRunOptions(options);
    this.cancelCheck();
    const daily = options.mode === "daily";
    const mode = modes.indexOf(options.mode === "daily" ? "voyage" : options.mode);
    const seed = daily ? dailySeed(new Date()) : (options.seed ?? randomSeed());
    const pilot = options.pilot ? pilots.indexOf(options.pilot) : -1;
    this.#command((module) => {
      const error = module._sw_start(mode, seed, options.players ?? 1, pilot, options.endless ?? false);
      if (error) throw new RangeError(module.UTF8ToString(error));
    });
  }

  pause(): void {
    this.#command((module) => module._sw_pause());
  }

  resume(): void {
    this.#command((module) => module._sw_resume());
  }

  quit(): void {
    this.#command((module) => module._sw_quit());
  }

  setDemoPaused(paused: boolean): void {
    this.#module?._sw_pause_demo(paused);
  }

  configure(settings: types.EngineSettings): void {
    const module = this.#module;
    if (!module) return;
    const { quality, shake, highContrast, reducedMotion, assists } = settings;
    this.#settings = settings;
    module._sw_set_picture(fixedQualities.indexOf(quality), shake, highContrast, reducedMotion);
    module._sw_set_assists(assists.autoFire, assists.autoShield, assists.slow);
    send(module, bindingBytes(settings.bindings));
    module._sw_set_controls(settings.mouseSteering);
    this.#applyVolumes();
  }

  setPrompts({ turn, thrust, fire, ability }: types.Prompts): void {
    for (const [control, text] of [turn, thrust, fire, ability].entries()) {
      if (this.#module) send(this.#module, new TextEncoder().encode(text));
      this.#module?._sw_set_prompt(control);
    }
  }

  setSafeArea(insets: { top: number; right: number; bottom: number; left: number }): void {
    this.#insets = insets;
    const scale = this.#pixelRatio;
    this.#module?._sw_set_safe_area(
      insets.top * scale,
      insets.right * scale,
      insets.bottom * scale,
      insets.left * scale,
    );
  }

  setTouch({ x, y, fire, ability }: types.Touch): void {
    this.#module?._sw_set_touch(x, y, fire, ability);
  }

  playSound(sound: types.UiSound): void {
    this.#module?._sw_play_sound(["move", "accept", "back"].indexOf(sound));
  }

  exportReplay(): Uint8Array<ArrayBuffer> {
    const size = this.#module?._sw_export_replay();
    if (this.#module && size) return receive(this.#module, size);
    const cause = this.#report.state.phase === "menu" ? "no run has been started" : "the run was edited";
    throw new Failure("replay", `There is no replay, because ${cause}.`);
  }

  loadReplay(bytes: Uint8Array): Promise<void> {
    return this.#checkThen(bytes, (module) => module._sw_watch_checked());
  }

  continueRun(bytes: Uint8Array): Promise<void> {
    return this.#checkThen(bytes, (module) => module._sw_continue_checked());
  }

  cancelCheck(): void {
    if (!this.#check) return;
    this.#check.abort();
    this.#check = undefined;
    this.#module?._sw_drop_checked();
    this.#emit("checking", null);
  }

  setPlayback(playing: boolean, speed: number): void {
    if (!this.playback) return;
    this.#module?._sw_set_speed(speed);
    if (playing) this.resume();
    else this.pause();
  }

  seek(tick: number): void {
    this.#command((module) => module._sw_seek(Math.max(0, tick)));
  }

  takeOver(): void {
    this.#command((module) => module._sw_take_over());
  }

  raceGhost(): void {
    this.#command((module) => module._sw_race_ghost());
  }

  withModule(call: (module: Module) => void, bytes?: Uint8Array): void {
    if (this.#module && bytes) send(this.#module, bytes);
    this.#command(call);
  }

  async #checkThen(bytes: Uint8Array, use: (module: Module) => void): Promise<void> {
    this.cancelCheck();
    if (!this.#module) throw this.#lifetime.signal.reason;
    const check = new AbortController();
    this.#check = check;
    try {
      await checkReplay(this.#module, bytes, (progress) => this.#emit("checking", progress), check.signal);
      check.signal.throwIfAborted();
      this.#command(use);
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

  #applyVolumes(): void {
    this.#module?._sw_set_volumes(this.#settings.musicVolume, this.#settings.effectsVolume, this.#muted);
  }

  #emit<Name extends keyof types.EngineEvents>(name: Name, detail?: types.EngineEvents[Name]): void {
    this.#listeners.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** Calls the module, and announces what has changed. */
  #command(call: (module: Module) => void): void {
    if (!this.#module || this.#crashed) return;
    call(this.#module);
    const before = this.#report;
    this.#report = readReport(this.#module);
    this.#hash = undefined;
    if (before.pads.length !== this.gamepads) this.#emit("gamepads", this.gamepads);
    for (const change of changes(before, this.#report)) this.#emit(change);
  }

  #afterFrame(): void {
    const wasFlying = this.#flying();
    const inUse = this.#page.isInUse();
    const pressed = buttonsIn(this.#module?._sw_take_pad_presses() ?? 0);
    this.#command((module) => module._sw_set_in_use(inUse));

    const pads = inUse ? this.#report.pads : [];
    if (pressed.length || pads.some(stickDirection)) this.#useDevice("gamepad");
    if (pressed.length) this.#unlockSound();
    const flying = wasFlying || this.#flying();
    if (!flying) for (const button of pressed) this.#emit("padbutton", button);
    for (const press of this.#padNavigation.update(pads, pressed, performance.now(), flying))
      this.#emit("navigate", press);
    this.#emit("frame");
  }

  #flying(): boolean {
    return this.#report.state.phase === "playing";
  }

  #useDevice(device: types.Device): void {
    if (device === this.device) return;
    this.device = device;
    this.#emit("device", device);
  }

  // Not every key or press counts as a gesture, and asking without one logs an autoplay warning.
  #unlockSound(): void {
    if (navigator.userActivation?.hasBeenActive !== false) this.#module?._sw_unlock_sound();
  }

  #connectDevices(relay: EventTarget): void {
    const hooks: DeviceHooks = {
      flying: () => this.#flying(),
      steersByMouse: () => this.#settings.mouseSteering,
      actionOf: (code) => actionOf(this.#settings.bindings, this.#report.run.players, code),
      onGesture: (device) => {
        this.#unlockSound();
        this.#useDevice(device);
      },
      onKeysLost: () => this.#module?._sw_release_controls(),
      onFocusLost: () => this.#flying() && this.pause(),
    };
    listenToDevices(this.#page.host, this.canvas, relay, hooks, this.#lifetime.signal);
  }

  #connectSurface(): void {
    const hooks: SurfaceHooks = {
      onResize: (width, height, pixelRatio) => {
        this.#pixelRatio = pixelRatio;
        this.setSafeArea(this.#insets);
        this.#module?._sw_resize(width, height, pixelRatio, this.#visible);
      },
      onVisibility: (visible) => {
        this.#visible = visible;
        this.#command((module) => module._sw_set_visible(visible));
      },
      onContext: (present) =>
        this.#command((module) => (present ? module._sw_make_graphics() : module._sw_lose_graphics())),
    };
    watchSurface(this.canvas, hooks, this.#lifetime.signal);
  }
}
