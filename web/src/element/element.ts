// <shardwake-game>. Being in a document loads a game, and leaving it frees that game: everything that a game
// sets up ends with one AbortSignal.
import type { GameState, ShardwakeGame, StartOptions } from "../api.ts";
import { engineCode } from "../engine/download.ts";
import { checkRunOptions } from "../engine/run-options.ts";
import type { RunOptions } from "../engine/types.ts";
import { WasmEngine } from "../engine/wasm-engine.ts";
import { Failure } from "../failure.ts";
import { mountUi } from "../ui/index.ts";
import { Attributes } from "./attributes.ts";
import styles from "./element.css";
import { Readiness } from "./readiness.ts";
import { downloadReplay } from "./replay-download.ts";
import { Status } from "./status.ts";
import { useTypeface } from "./typeface.ts";

const publicEvents = ["start", "pause", "resume", "score", "wave", "gameover"] as const;

// On a server there is no HTMLElement, and importing this file must still work.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class ShardwakeElement extends Base implements ShardwakeGame {
  static readonly observedAttributes = Attributes.observed;

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #attributes = new Attributes(this);
  readonly #status = new Status(this.#root);
  #readiness = new Readiness();
  #lifetime: AbortController | undefined;
  /** Of `start`, `loadReplay`, the `replay` attribute and the player's own choice, the latest wins. */
  #request: AbortController | undefined;
  #engine: WasmEngine | undefined;
  #pendingStart: RunOptions | undefined;
  #muted: boolean | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
    // A script may have set the property before this class was defined, which would hide the accessor.
    if (Object.hasOwn(this, "muted")) {
      this.#muted = Boolean(this.muted);
      Reflect.deleteProperty(this, "muted");
    }
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  get muted(): boolean {
    return this.#engine?.muted ?? this.#muted ?? this.#attributes.muted;
  }

  set muted(muted: boolean) {
    this.#muted = Boolean(muted);
    if (this.#engine) this.#engine.muted = this.#muted;
  }

  get state(): GameState {
    const nothing = { seed: 0, tick: 0, score: 0, lives: 0, wave: 0, entities: 0, hash: "0".repeat(16) };
    return this.#engine?.state ?? { phase: "menu", mode: "voyage", ...nothing, ships: [] };
  }

  start({ mode, seed, players, pilot }: StartOptions = {}): void {
    const options = {
      mode: mode ?? this.#attributes.mode ?? "voyage",
      seed: seed ?? this.#attributes.seed ?? undefined,
      players,
      pilot,
    };
    checkRunOptions(options);
    this.#newRequest();
    if (this.#engine) this.#engine.start(options);
    else this.#pendingStart = options;
    // The host's own Play button should leave the keys working.
    if (!pilot) this.#focusAfterGesture();
  }

  pause(): void {
    this.#engine?.pause();
  }

  resume(): void {
    const paused = this.#engine?.state.phase === "paused";
    this.#engine?.resume();
    if (paused) this.#focusAfterGesture();
  }

  exportReplay(): Uint8Array<ArrayBuffer> {
    if (!this.#engine) throw new Failure("replay", "There is no replay, because the game has not loaded.");
    return this.#engine.exportReplay();
  }

  async loadReplay(source: ArrayBuffer | ArrayBufferView): Promise<void> {
    if (typeof source?.byteLength !== "number")
      throw new TypeError("loadReplay takes an ArrayBuffer or a view of one.");
    const bytes = ArrayBuffer.isView(source)
      ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
      : new Uint8Array(source);
    const signal = this.#newRequest();
    await this.ready;
    signal.throwIfAborted();
    if (!this.#engine)
      throw new Failure("replay", "The replay cannot be shown, because the game was destroyed.");
    await this.#engine.loadReplay(bytes).catch((error: unknown) => {
      this.#notify(error);
      throw error;
    });
  }

  destroy(): void {
    if (!this.#lifetime) return;
    this.#request?.abort();
    this.#lifetime.abort(); // First, while the menus can still save the run.
    this.#readiness.reject(this.#lifetime.signal.reason);
    const engine = this.#engine;
    this.#lifetime = this.#engine = this.#request = this.#pendingStart = undefined;
    this.#status.clear();
    this.#root.replaceChildren();
    engine?.close();
  }

  connectedCallback(): void {
    if (!this.#lifetime && this.isConnected) void this.#load();
  }

  disconnectedCallback(): void {
    // Frameworks move an element by removing and adding it, and the game should survive that.
    queueMicrotask(() => this.isConnected || this.destroy());
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.#engine || before === now) return;
    if (name === "muted") this.muted = this.#attributes.muted;
    if (name === "replay") void this.#showReplayAttribute();
    this.#attributes.dispatchEvent(new Event("change"));
    this.#checkAttributes([name]);
  }

  async #load(): Promise<void> {
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    if (this.#readiness.settled) this.#readiness = new Readiness();
    const canvas = Object.assign(document.createElement("canvas"), {
      tabIndex: -1,
      role: "application",
      ariaLabel: "Shardwake",
    });
    this.#root.append(canvas);
    useTypeface(signal);

    try {
      const code = await engineCode(this.#status.loading());
      signal.throwIfAborted();
      const page = {
        host: this,
        canvas,
        isInUse: () => this.hasAttribute("standalone") || this.#root.activeElement !== null,
        onCrash: () => this.#fail(new Failure("crash", "The game stopped because of a fault of its own.")),
      };
      const engine = await WasmEngine.open(code, page, signal);
      if (signal.aborted) engine.close();
      else this.#begin(engine, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(
        error instanceof Failure ? error : new Failure("crash", `The game could not start: ${error}`),
      );
    }
  }

  #begin(engine: WasmEngine, signal: AbortSignal): void {
    this.#engine = engine;
    this.#status.clear();
    mountUi({
      root: this.#root,
      host: this,
      engine,
      attributes: this.#attributes,
      standalone: this.hasAttribute("standalone"),
      reportError: (error) =>
        this.#report(error instanceof Failure ? error : new Failure("replay", error.message)),
      signal,
    });
    engine.muted = this.#muted ?? engine.muted;
    for (const name of publicEvents) engine.on(name, () => this.#dispatch(name, engine.state));
    engine.on("start", () => this.#request?.abort());

    this.#readiness.resolve();
    this.#dispatch("ready", engine.state);
    if (signal.aborted) return;
    this.#checkAttributes(Attributes.observed);
    if (this.#pendingStart) engine.start(this.#pendingStart);
    // A call, or the share link that the menus have opened, comes before the attributes.
    else if (!this.#request && !engine.checking) this.#followStartAttributes(engine);
  }

  #followStartAttributes(engine: WasmEngine): void {
    const { mode, seed, replay } = this.#attributes;
    if (replay) void this.#showReplayAttribute();
    else if (this.hasAttribute("autostart"))
      engine.start({ mode: mode ?? "voyage", seed: seed ?? undefined });
  }

  #newRequest(): AbortSignal {
    this.#request?.abort();
    this.#request = new AbortController();
    this.#pendingStart = undefined;
    return this.#request.signal;
  }

  async #showReplayAttribute(): Promise<void> {
    const signal = this.#newRequest();
    if (!this.#attributes.replay) return;
    try {
      const bytes = await downloadReplay(this.#attributes.replay, signal);
      signal.throwIfAborted();
      await this.#engine?.loadReplay(bytes);
    } catch (error) {
      this.#notify(error, () => {
        this.#status.clear();
        void this.#showReplayAttribute();
      });
    }
  }

  #checkAttributes(names: string[]): void {
    const problems = names.flatMap((name) => this.#attributes.problem(name) ?? []);
    if (problems.length) this.#notify(new Failure("attribute", problems.join(" ")));
  }

  #focusAfterGesture(): void {
    if (navigator.userActivation?.isActive)
      this.#root.querySelector("canvas")?.focus({ preventScroll: true });
  }

  /** The game goes on. Anything but a Failure is a cancellation. */
  #notify(error: unknown, retryDownload?: () => void): void {
    if (!(error instanceof Failure)) return;
    this.#status.notice(error.message, error.code === "download" ? retryDownload : undefined);
    this.#report(error);
  }

  /** The game cannot go on. */
  #fail(failure: Failure): void {
    const retry = () => {
      const pendingStart = this.#pendingStart;
      this.destroy();
      this.#pendingStart = pendingStart;
      void this.#load();
    };
    this.#status.failed(failure.message, failure.code === "unsupported" ? undefined : retry);
    this.#readiness.reject(failure);
    this.#report(failure);
  }

  #report({ code, message }: Failure): void {
    this.#dispatch("error", { code, message });
  }

  #dispatch(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(`shardwake:${name}`, { detail, bubbles: true, composed: true }));
  }
}
