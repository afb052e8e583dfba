// One instance of the wasm module: the functions that src/app/web exports, and the way to make one.
import createModule from "shardwake-engine";

/** An address in wasm memory; 0 is null. Booleans come back as 0 or 1. */
type Pointer = number;

export interface Module {
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(text: Pointer): string;

  _sw_resize_transfer(size: number): Pointer;
  _sw_make_assets(): number;
  _sw_open(demoSeed: number): number;
  _sw_close(): void;
  _sw_set_visible(visible: boolean): void;
  _sw_resize(width: number, height: number, pixelRatio: number, visible: boolean): void;
  _sw_lose_graphics(): void;
  _sw_make_graphics(): void;
  _sw_report(): Pointer;
  _sw_hash(): Pointer;

  _sw_start(mode: number, seed: number, players: number, pilot: number, endless: boolean): Pointer;
  _sw_pause(): void;
  _sw_resume(): void;
  _sw_quit(): void;
  _sw_pause_demo(paused: boolean): void;
  _sw_seek(tick: number): void;
  _sw_set_speed(speed: number): void;
  _sw_take_over(): void;
  _sw_race_ghost(): void;
  _sw_export_replay(): number;
  _sw_begin_check(): Pointer;
  _sw_check(): number;
  _sw_check_error(): Pointer;
  _sw_drop_checked(): void;
  _sw_watch_checked(): void;
  _sw_continue_checked(): void;

  _sw_set_picture(quality: number, shake: number, highContrast: boolean, reducedMotion: boolean): void;
  _sw_set_safe_area(top: number, right: number, bottom: number, left: number): void;
  _sw_set_prompt(control: number): void;
  _sw_set_assists(autoFire: boolean, autoShield: boolean, slow: boolean): void;
  _sw_set_controls(mouseSteering: boolean): void;
  _sw_set_touch(x: number, y: number, fire: boolean, ability: boolean): void;
  _sw_set_in_use(inUse: boolean): void;
  _sw_release_controls(): void;
  _sw_take_pad_presses(): number;
  _sw_set_volumes(music: number, effects: number, muted: boolean): void;
  _sw_unlock_sound(): void;
  _sw_play_sound(sound: number): void;
}

/** What src/platform/page.js reads from `Module`. */
export interface ModuleHooks {
  canvas: HTMLCanvasElement;
  relay: EventTarget;
  onFrame(): void;
  onAbort(): void;
}

export function instantiate(code: WebAssembly.Module, hooks: ModuleHooks): Promise<Module> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(code, imports).then(receive, reject);
      return {};
    };
    createModule<Module>({ ...hooks, instantiateWasm }).then(
      (module) => resolve(guarded(module, hooks.onAbort)),
      reject,
    );
  });
}

/** Whatever is thrown out of the wasm, such as a trap, has left its work half done: that is a crash too. */
function guarded(module: Module, onAbort: () => void): Module {
  for (const [name, call] of Object.entries(module)) {
    if (!name.startsWith("_sw_")) continue;
    const guardedCall = (...values: unknown[]): unknown => {
      try {
        return call(...values);
      } catch (error) {
        onAbort();
        throw error;
      }
    };
    Object.assign(module, { [name]: guardedCall });
  }
  return module;
}

/** Puts bytes where the next call that takes some will look. */
export function send(module: Module, bytes: ArrayLike<number>): void {
  const address = module._sw_resize_transfer(bytes.length); // May grow memory, and so replace HEAPU8.
  module.HEAPU8.set(bytes, address);
}

/** Takes the `size` bytes that the last call left. */
export function receive(module: Module, size: number): Uint8Array<ArrayBuffer> {
  const address = module._sw_resize_transfer(size);
  return module.HEAPU8.slice(address, address + size);
}
