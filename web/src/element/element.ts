// <shardwake-game>. Being in a document loads a game, and leaving it frees that game: everything that a game
// sets up ends with one AbortSignal.
import type {
  GameState,
  HostStorage,
  Mode,
  ShardwakeAttributes,
  ShardwakeGame,
  StartOptions,
} from "../api.ts";
import { engineCode, scriptFailed } from "../engine/download.ts";
import { allows, checkRunOptions, isPast, latestRules, maxReplayBytes } from "../engine/run-options.ts";
import type { RunOptions } from "../engine/types.ts";
import type { WasmEngine } from "../engine/wasm-engine.ts";
import { asFailure, Failure } from "../failure.ts";
import { fetchFile } from "../fetch-file.ts";
import { explain, type Translator } from "../messages.ts";
import type { Online } from "../online/online.ts";
import { announceRuns } from "./announcer.ts";
import type { App } from "./app/app.ts";
import type { OnlineDoor } from "./app/online-door.ts";
import { attributeTable } from "./attribute-table.ts";
import {
  adoptEarlyProperties,
  attributeProblems,
  isOn,
  liveAttributes,
  reflectAttributes,
  withDefaults,
} from "./attributes.ts";
import { Box } from "./box.ts";
import { mayTakeFocus } from "./focus.ts";
import type { mountUi } from "./game.ts";
import { guardKeys } from "./key-boundary.ts";
import { Readiness } from "./readiness.ts";
import type { Speech } from "./speech.ts";
import { Status } from "./status.ts";
import { Update } from "./update.ts";

// On a server there is no HTMLElement, and importing this file must still work.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & Omit<ShardwakeAttributes, "muted">;

export class ShardwakeElement extends Base implements ShardwakeGame {
  static readonly observedAttributes = attributeTable.map(({ name }) => name);

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #box = new Box(this.#root);
  readonly #status = new Status(this.#box.element);
  readonly #attributes: ReturnType<typeof liveAttributes> = liveAttributes(this);
  readonly #update = new Update(this);
  #readiness = new Readiness();
  #lifetime: AbortController | undefined;
  /** Of `start`, `loadReplay`, the `replay` attribute and the player's own choice, the latest wins. */
  #request: AbortController | undefined;
  #engine: WasmEngine | undefined;
  /** The request of the last `host` or `join`, which `leave` calls off. */
  #entering: AbortController | undefined;
  #door: OnlineDoor | undefined;
  #app: App | undefined;
  /** "board" is the challenge of the `board` attribute. */
  #pendingStart: RunOptions | "board" | undefined;
  /** `pause()` is the page's last word, so it holds for a run or a replay that is still on its way. */
  #pendingPause = false;
  #muted: boolean | undefined;
  #storage: HostStorage | null = null;

  constructor() {
    super();
    adoptEarlyProperties(this);
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  get muted(): boolean {
    return this.#engine?.muted ?? this.#muted ?? this.#attributes.muted;
  }

  set muted(muted: boolean) {
    this.#muted = isOn(muted);
    if (this.#engine) this.#engine.muted = this.#muted;
  }

  get storage(): HostStorage | null {
    return this.#storage;
  }

  set storage(storage: HostStorage | null) {
    if (storage && (typeof storage.load !== "function" || typeof storage.save !== "function"))
      throw new TypeError("storage must have the methods load and save.");
    this.#storage = storage || null;
    this.#attributes.dispatchEvent(new Event("change"));
  }

  get state(): GameState {
    const nothing = { seed: 0, tick: 0, score: 0, lives: 0, wave: 0, entities: 0 };
    const game = this.#engine?.state ?? {
      phase: "menu",
      rules: latestRules,
      mode: "voyage",
      ...nothing,
      ships: [],
    };
    return { ...game, hash: this.#engine?.hash ?? "0".repeat(16), online: this.#door?.online?.state ?? null };
  }

  start(options: StartOptions = {}): void {
    if (this.#door?.online?.room) {
      this.#door.online.start(options);
      this.#takeFocus();
      return;
    }
    const run = this.#runOf(options);
    this.#newRequest();
    this.#pendingPause = false;
    this.#loadIfAbsent();
    // First, since a run that the page holds back cannot take it.
    if (!options.pilot || options.bots !== undefined) this.#takeFocus();
    if (this.#engine) this.#startRun(run);
    else this.#pendingStart = run;
  }

  pause(): void {
    this.#pendingPause = true;
    this.#engine?.pause();
  }

  resume(): void {
    const paused = this.#engine?.phase === "paused";
    this.#pendingPause = false;
    this.#engine?.resume();
    if (paused) this.#takeFocus();
  }

  end(): void {
    this.#pendingStart = undefined;
    this.#engine?.withModule((calls) => calls.endRun());
  }

  seek(tick: number): void {
    if (!Number.isFinite(tick)) throw new RangeError(`seek takes a tick, not ${String(tick)}.`);
    const length = this.#engine?.playback?.length;
    if (length === undefined) throw new Error("seek needs a replay. Wait for loadReplay first.");
    this.#engine?.seek(Math.min(Math.round(tick), length));
  }

  async race(source: ArrayBuffer | ArrayBufferView): Promise<void> {
    this.#takeFocus();
    await this.loadReplay(source);
    this.#app?.runs.raceGhost();
    if (this.#engine?.phase === "replay") throw new Failure("replay", ["notice.modeNotHere"]);
    if (this.#pendingPause) this.pause();
  }

  exportReplay(): Uint8Array<ArrayBuffer> {
    if (!this.#engine) throw new Failure("replay", ["failure.notLoaded"]);
    return this.#engine.exportReplay();
  }

  async loadReplay(source: ArrayBuffer | ArrayBufferView): Promise<void> {
    if (typeof source?.byteLength !== "number")
      throw new TypeError("A replay must be an ArrayBuffer or a view of one.");
    const bytes = ArrayBuffer.isView(source)
      ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
      : new Uint8Array(source);
    const signal = this.#newRequest();
    this.#pendingPause = false;
    this.#loadIfAbsent();
    await this.ready;
    signal.throwIfAborted();
    if (!this.#engine) throw new Failure("replay", ["failure.replayDestroyed"]);
    await this.#showReplay(bytes).catch((error: unknown) => {
      this.#refuseReplay(error);
      throw error;
    });
  }

  async host(options?: { mode?: Mode }): Promise<{ code: string; link: string }> {
    return (await this.#openOnline()).host(options);
  }

  async join(code: string): Promise<void> {
    await (await this.#openOnline()).join(code);
  }

  leave(): void {
    this.#entering?.abort();
    this.#door?.online?.leave();
  }

  destroy(): void {
    if (!this.#lifetime) return;
    this.#request?.abort();
    this.#lifetime.abort(); // First, while the menus can still save the run.
    this.#readiness.reject(this.#lifetime.signal.reason);
    const engine = this.#engine;
    this.#lifetime = this.#engine = this.#door = this.#app = this.#request = this.#pendingStart = undefined;
    this.#pendingPause = false;
    this.#status.clear();
    this.#box.close();
    engine?.close();
  }

  connectedCallback(): void {
    this.#loadIfAbsent();
  }

  disconnectedCallback(): void {
    // Frameworks move an element by removing and adding it, and the game should survive that.
    queueMicrotask(() => this.isConnected || this.destroy());
  }

  /** Style sheets, the font and listeners belong to one document. */
  adoptedCallback(): void {
    this.#loadAnew();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    this.#attributes.dispatchEvent(new Event("change"));
    if (!this.#engine) return;
    if (name === "muted") this.muted = this.#attributes.muted;
    if (name === "replay") {
      this.#pendingPause = false;
      void this.#showReplayAttribute();
    }
    this.#checkAttributes(name);
  }

  #loadIfAbsent(): void {
    if (!this.#lifetime && this.isConnected) void this.#load();
  }

  /** Keeps what the page has asked for and not yet had. */
  #loadAnew(): void {
    const [start, pause] = [this.#pendingStart, this.#pendingPause && !this.#engine];
    this.destroy();
    [this.#pendingStart, this.#pendingPause] = [start, pause];
    this.#loadIfAbsent();
  }

  async #load(): Promise<void> {
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    if (this.#readiness.settled) this.#readiness = new Readiness();
    const canvas = Object.assign(this.ownerDocument.createElement("canvas"), {
      tabIndex: -1,
      role: "application",
      ariaLabel: "Shardwake",
    });
    this.#box.element.append(canvas);
    this.#box.open(signal);
    guardKeys(this.#root, this.#box.element, signal);

    try {
      const [code, [game, speech]] = await Promise.all([
        engineCode(this.#status.loading()),
        this.#loadMenus(signal),
      ]);
      signal.throwIfAborted();
      this.#showWhatIsHeldBack(canvas, signal);
      const page = {
        host: this,
        canvas,
        isInUse: () => !this.#box.element.inert && (this.standalone || this.#root.activeElement !== null),
        onCrash: () => this.#fail(new Failure("crash", ["failure.crash"])),
      };
      const engine = await game.WasmEngine.open(code, page, signal);
      // So that a pinned page's runs start at once. If it fails, the first of them tries again and says so.
      if (isPast((this.#pendingStart as RunOptions | undefined)?.rules ?? this.#attributes.rules))
        await engine.requireLateCode().catch(() => {});
      await speech.settled;
      if (signal.aborted) engine.close();
      else this.#begin(engine, game.mountUi, speech, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(
        error instanceof Failure ? error : new Failure("crash", ["failure.start", { cause: String(error) }]),
      );
    }
  }

  /** They bring the language, which is then fetched beside the engine. */
  async #loadMenus(signal: AbortSignal) {
    const game = await import("./game.ts").catch(scriptFailed);
    signal.throwIfAborted();
    const onLanguage = (t: Translator, fault?: Failure) => {
      this.#status.t = t;
      if (!fault) return this.#status.withdraw("language");
      this.#status.notice("language", fault);
      this.#report(fault);
    };
    return [game, new game.Speech(this, this.#attributes, onLanguage, signal)] as const;
  }

  #begin(engine: WasmEngine, mount: typeof mountUi, speech: Speech, signal: AbortSignal): void {
    this.#engine = engine;
    this.#status.withdraw("game");
    const [door, app] = mount({
      speech,
      root: this.#root,
      box: this.#box.element,
      addStyles: this.#box.addStyles,
      host: this,
      engine,
      attributes: this.#attributes,
      standalone: this.standalone,
      update: this.#update,
      reportError: (error) => this.#report(asFailure("replay", error)),
      reportAchievement: (id) => {
        const detail = { ...this.state, id };
        // A listener may start another run, and this one's end may be yet to be announced.
        queueMicrotask(() => this.#dispatch("achievement", detail));
      },
      signal,
    });
    engine.muted = this.#muted ?? engine.muted;
    [this.#door, this.#app] = [door, app];
    door.onChange = () => this.#dispatch("room", this.state);
    engine.on("start", () => this.#request?.abort());
    announceRuns(engine, {
      box: this.#box.element,
      dispatch: (name, extra) => this.#dispatch(name, { ...this.state, ...extra }),
      resultOf: app.result,
    });
    engine.on("muted", (muted) => muted && this.#status.showSoundHint(false));

    this.#readiness.resolve();
    this.#dispatch("ready", this.state);
    if (signal.aborted) return;
    this.#checkAttributes();
    const run = this.#pendingStart;
    this.#pendingStart = undefined;
    // A call, or the share link that the menus have opened, comes before the attributes.
    if (run) this.#startRun(run);
    else if (this.#request || engine.checking || app.arriving) return;
    else if (this.replay) void this.#showReplayAttribute();
    else if (this.autostart) this.#startRun(this.#runOf({}));
    if (this.#pendingPause) engine.pause();
  }

  #runOf(options: StartOptions): RunOptions | "board" {
    if (this.board && this.server && Object.keys(options).length === 0) return "board";
    const run = withDefaults(this.#attributes, options);
    checkRunOptions(run);
    if ((options.mode || options.level) && !allows(this, run.mode))
      throw new RangeError(`mode must be among the modes attribute's, not "${run.mode}".`);
    return run;
  }

  #startRun(run: RunOptions | "board"): void {
    if (run !== "board" && run.mode !== "trick") {
      this.#engine?.start(run);
      return;
    }
    const signal = this.#newRequest();
    const onStarted = (started: boolean) => started && this.#pendingPause && this.pause();
    if (run === "board") void this.#app?.playBoard(signal).then(onStarted);
    else void this.#app?.tricks.use((desk) => desk.start(run, signal).then(onStarted));
  }

  async #openOnline(): Promise<Online> {
    const signal = this.#newRequest();
    this.#entering = this.#request;
    this.#loadIfAbsent();
    await this.ready;
    const online = await this.#door?.open();
    signal.throwIfAborted();
    if (!online) throw new Failure("online", ["failure.roomDestroyed"]);
    return online;
  }

  #newRequest(): AbortSignal {
    this.#request?.abort();
    this.#request = new AbortController();
    this.#pendingStart = undefined;
    this.#status.withdraw("replay");
    return this.#request.signal;
  }

  async #showReplay(bytes: Uint8Array): Promise<void> {
    await this.#engine?.loadReplay(bytes);
    if (this.#pendingPause) this.#engine?.pause();
  }

  async #showReplayAttribute(): Promise<void> {
    const signal = this.#newRequest();
    if (!this.replay) return;
    try {
      const bytes = await fetchFile("replay", this.replay, maxReplayBytes, signal);
      signal.throwIfAborted();
      await this.#showReplay(bytes);
    } catch (error) {
      this.#refuseReplay(error, () => void this.#showReplayAttribute());
    }
  }

  /** The game goes on. Anything but a Failure is a cancellation. */
  #refuseReplay(error: unknown, retryDownload?: () => void): void {
    if (!(error instanceof Failure)) return;
    this.#status.notice("replay", error, error.code === "download" ? retryDownload : undefined);
    this.#report(error);
  }

  /** The banner names what is wrong now, and the page hears of what is newly wrong. */
  #checkAttributes(changed?: string): void {
    const problems = attributeProblems(this);
    const all = [...new Set(problems.values())].join(" ");
    const news = changed ? problems.get(changed) : all;
    if (!all) this.#status.withdraw("attribute");
    else if (news || this.#status.has("attribute"))
      this.#status.notice("attribute", new Failure("attribute", all));
    if (news) this.#report(new Failure("attribute", news));
  }

  /** graphics-context.ts and web_output.js say on the canvas what the browser is keeping from them. */
  #showWhatIsHeldBack(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    const on = <Detail>(name: string, listener: (detail: Detail) => void) =>
      canvas.addEventListener(name, (event) => listener((event as CustomEvent<Detail>).detail), { signal });
    on("soundheld", (held: boolean) => this.#status.showSoundHint(held && !this.muted));
    on("graphicstaken", (reclaim: (() => void) | null) => {
      if (reclaim) this.#status.notice("graphics", "status.graphicsTaken", reclaim);
      else this.#status.withdraw("graphics");
    });
  }

  #takeFocus(): void {
    if (mayTakeFocus(this)) this.#root.querySelector("canvas")?.focus({ preventScroll: true });
  }

  /** The game cannot go on. */
  #fail(failure: Failure): void {
    this.#status.failed(failure, failure.code === "unsupported" ? undefined : () => this.#loadAnew());
    this.#readiness.reject(failure);
    this.#report(failure);
  }

  #report(failure: Failure): void {
    this.#dispatch("error", { code: failure.code, message: explain(this.#status.t, failure) });
  }

  #dispatch(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(`shardwake:${name}`, { detail, bubbles: true, composed: true }));
  }
}

reflectAttributes(ShardwakeElement.prototype);
