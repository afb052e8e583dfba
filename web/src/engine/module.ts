// One instance of the wasm module, as the calls that src/app/web/calls.def declares.
import createModule from "shardwake-engine";
import type { Calls } from "./bridge.ts";

/** What src/engine/platform/page.js reads from `Module`. */
export interface ModuleHooks {
  canvas: HTMLCanvasElement;
  relay: EventTarget;
  beforeFrame(): void;
  onFrame(): void;
  onAbort(): void;
}

export interface Module extends Calls {
  /** Gives this instance the functions that were split from its code. */
  addLateCode(code: WebAssembly.Module): Promise<unknown>;
}

/** Until then, these stand in their places. */
const late = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error("The engine's late code was called before it was loaded.");
    },
  },
);

export function instantiate(code: WebAssembly.Module, hooks: ModuleHooks): Promise<Module> {
  const stack: unknown[] = [];
  let first: WebAssembly.Exports;
  const addLateCode = (rest: WebAssembly.Module) => WebAssembly.instantiate(rest, { first });
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(code, { ...imports, late }).then((instance) => {
        first = instance.exports;
        receive(instance);
      }, reject);
      return {};
    };
    createModule<Record<string, () => void>>({ ...hooks, stack, instantiateWasm }).then(
      (exports) => resolve({ ...callsOf(exports, stack, hooks.onAbort), addLateCode }),
      reject,
    );
  });
}

/** Each export pops its arguments from `stack`, and pushes its result. */
function callsOf(exports: Record<string, () => void>, stack: unknown[], onAbort: () => void): Calls {
  const calls: Record<string, unknown> = {};
  for (const [symbol, answer] of Object.entries(exports)) {
    if (!symbol.startsWith("_sw_")) continue;
    const name = symbol.slice("_sw_".length).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    calls[name] = (...values: unknown[]) => {
      stack.push(...values.reverse());
      try {
        answer();
      } catch (error) {
        onAbort(); // Whatever is thrown out of the wasm, such as a trap, has left its work half done.
        throw error;
      }
      return stack.pop();
    };
  }
  return calls as unknown as Calls;
}
