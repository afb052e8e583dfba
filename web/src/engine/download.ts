// Downloads and compiles the engine once, however many games the page has.
import { fromBase64 } from "../base64.ts";
import { Failure } from "../failure.ts";
import type { Message } from "../messages.ts";

/** A module whose one function uses a SIMD instruction. */
const simdProbe = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

const watchers = new Set<(progress: number) => void>();
let compiling: Promise<WebAssembly.Module> | undefined;

/** Known only while the script first runs. A module has no `currentScript`. */
const classicScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** For an `import()` that has failed. Some browsers remember that until the page is loaded again. */
export function scriptFailed(): never {
  // A classic script from another origin may not know its own address.
  const lost = classicScript?.crossOrigin === null && !classicScript.src.startsWith(`${location.origin}/`);
  throw new Failure("download", [lost ? "failure.classicScript" : "failure.script"]);
}

export async function engineCode(onProgress: (progress: number) => void): Promise<WebAssembly.Module> {
  watchers.add(onProgress);
  try {
    compiling ??= compile();
    return await compiling;
  } catch (error) {
    compiling = undefined;
    throw error;
  } finally {
    watchers.delete(onProgress);
  }
}

async function compile(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(fromBase64(simdProbe)))
    throw new Failure("unsupported", ["failure.noWasm"]);

  const bytes = await download();
  if (!WebAssembly.validate(bytes)) throw new Failure("download", ["failure.damaged"]);
  return WebAssembly.compile(bytes).catch(() => {
    throw new Failure("unsupported", ["failure.policy"]);
  });
}

// Not streamed into the compiler, which would need the server to know the wasm content type.
async function download(): Promise<ArrayBuffer> {
  const { wasmAddress } = await import("./wasm-address.ts").catch(scriptFailed);
  let cause: Message = ["failure.connection"];
  try {
    const response = await fetch(wasmAddress);
    if (response.ok && response.body) {
      let received = 0;
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, next) {
          received += chunk.length;
          for (const watcher of watchers) watcher(Math.min(received / WASM_BYTES, 1));
          next.enqueue(chunk);
        },
      });
      return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    }
    cause = ["failure.status", { status: String(response.status) }];
  } catch {
    // The browser does not say why.
  }
  throw new Failure("download", cause);
}
