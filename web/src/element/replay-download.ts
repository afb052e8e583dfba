import { maxReplayBytes } from "../engine/run-options.ts";
import { Failure } from "../failure.ts";
import { english } from "../messages.ts";

export async function downloadReplay(address: string, signal: AbortSignal): Promise<Uint8Array> {
  let cause = english("failure.replayConnection");
  try {
    const response = await fetch(address, { signal });
    if (response.ok && response.body) return await readSome(response.body.getReader());
    cause = english("failure.replayStatus", { status: String(response.status) });
  } catch {
    signal.throwIfAborted();
  }
  throw new Failure("download", cause);
}

/** Stops just past the limit, so that an endless response is cut off and then refused as too large. */
async function readSome(reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= maxReplayBytes; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
