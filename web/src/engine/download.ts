// Downloads and compiles the engine once, however many games the page has.
import { fromBase64 } from "../base64.ts";
import { Failure } from "../failure.ts";

/** A module whose one function uses a SIMD instruction. */
const simdProbe = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";

const watchers = new Set<(progress: number) => void>();
let compiling: Promise<WebAssembly.Module> | undefined;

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
    throw new Failure(
      "unsupported",
      "Shardwake needs WebAssembly with SIMD, which this browser lacks or has switched off.",
    );

  const bytes = await download();
  if (!WebAssembly.validate(bytes))
    throw new Failure(
      "download",
      "The game arrived damaged: the server sent something other than its .wasm file.",
    );
  return WebAssembly.compile(bytes).catch(() => {
    throw new Failure(
      "unsupported",
      "This page's security policy blocks WebAssembly. It needs 'wasm-unsafe-eval'.",
    );
  });
}

// Not streamed into the compiler, which would need the server to know the wasm content type.
async function download(): Promise<ArrayBuffer> {
  let cause = "the connection failed";
  try {
    const response = await fetch(new URL(WASM_FILE, import.meta.url));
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
    cause = `the server answered ${response.status}`;
  } catch {
    // The browser does not say why.
  }
  throw new Failure("download", `The game could not be downloaded: ${cause}.`);
}
