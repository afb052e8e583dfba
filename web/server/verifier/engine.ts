// The game's own code, as src/app/verifier exports it.
import type { Result } from "./api.ts";
import { verifierWasm } from "./wasm.ts";

type Claimed = "mode" | "rules" | "seed" | "players" | "difficulty" | "endless" | "seconds" | "rocks";
type Flags = "daily" | "assisted" | "practice" | "bot";

/** What a replay claims. Until it is played, a Daily shot has a custom level's name. */
export interface Header extends Pick<Result, Claimed | Flags | "level" | "ticks" | "hash"> {
  /** By seat, or none where there is no choice. */
  ships: string[];
}

/** What can be played. */
export interface Catalogue {
  latestRules: number;
  topDifficulty: number;
  mostSeconds: number;
  stormRocks: number;
  ships: string[];
  levels: string[];
  modes: { mode: string; rules: number; mostPlayers: number; hasShips: boolean; hasDifficulty: boolean }[];
}

type Call =
  | "catalogue"
  | "most_bytes"
  | "reserve"
  | "decode"
  | "error"
  | "header"
  | "inputs"
  | "inputs_size"
  | "begin"
  | "playing"
  | "work"
  | "tick"
  | "entities"
  | "result";

type Exports = Record<`verifier_${Call}`, (argument?: number) => number> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
};

/** The fault is the file's, and the message is the game's. */
export class BadReplay extends Error {}

let compiled: WebAssembly.Module | undefined;

function instantiate(): Exports {
  compiled ??= new WebAssembly.Module(verifierWasm());
  // The C library asks for the system only on its way to a crash.
  const imports: Record<string, Record<string, () => void>> = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    imports[module] ??= {};
    imports[module][name] = () => {
      if (name !== "emscripten_notify_memory_growth") throw new Error(`The verifier stopped, in ${name}.`);
    };
  }
  const wasm = new WebAssembly.Instance(compiled, imports).exports as Exports;
  wasm._initialize();
  return wasm;
}

function textAt({ memory }: Exports, start: number): string {
  const bytes = new Uint8Array(memory.buffer, start);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function readCatalogue(): Catalogue {
  const wasm = instantiate();
  return JSON.parse(textAt(wasm, wasm.verifier_catalogue()));
}

export class Replay {
  readonly #wasm: Exports;

  /** Throws `BadReplay`, as `result` does. */
  constructor(file: Uint8Array, wasm = instantiate()) {
    this.#wasm = wasm;
    const bytes = file.subarray(0, this.#wasm.verifier_most_bytes());
    const start = this.#wasm.verifier_reserve(bytes.length);
    new Uint8Array(this.#wasm.memory.buffer).set(bytes, start);
    this.#wasm.verifier_decode();
    this.#check();
  }

  header(): Header {
    return JSON.parse(textAt(this.#wasm, this.#wasm.verifier_header()));
  }

  /** The same for the same inputs, in any format. */
  inputs(): Uint8Array {
    const wasm = this.#wasm;
    return new Uint8Array(wasm.memory.buffer, wasm.verifier_inputs(), wasm.verifier_inputs_size()).slice();
  }

  /** Yields after each slice of about a millisecond. Once it is done, `result` has the verdict. */
  *play(): Generator<{ ticks: number; entities: number }> {
    const wasm = this.#wasm;
    wasm.verifier_begin();
    while (wasm.verifier_playing()) {
      const before = wasm.verifier_tick();
      wasm.verifier_work();
      yield { ticks: wasm.verifier_tick() - before, entities: wasm.verifier_entities() };
    }
  }

  result(): Result {
    this.#check();
    return JSON.parse(textAt(this.#wasm, this.#wasm.verifier_result()));
  }

  #check(): void {
    const message = textAt(this.#wasm, this.#wasm.verifier_error());
    if (message) throw new BadReplay(message);
  }
}

const mostSpareBytes = 64 << 20;
let spare: Exports | undefined;

/**
 * For a stream of replays. They share an instance, since collecting one for each would hold up other threads.
 * An instance is dropped once it has crashed or grown large. `use` must not keep the replay.
 */
export function withReplay<T>(file: Uint8Array, use: (replay: Replay) => T): T {
  const wasm = spare ?? instantiate();
  let sound = true;
  try {
    return use(new Replay(file, wasm));
  } catch (error) {
    sound = error instanceof BadReplay;
    throw error;
  } finally {
    spare = sound && wasm.memory.buffer.byteLength <= mostSpareBytes ? wasm : undefined;
  }
}
