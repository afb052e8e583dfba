import { Failure } from "./failure.ts";
import type { Message } from "./messages.ts";

export async function fetchFile(
  what: "replay" | "level" | "messages",
  address: string,
  most: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  let cause: Message = ["failure.fileConnection", { what }];
  try {
    const response = await fetch(address, { signal });
    if (response.ok && response.body) return await readSome(response.body.getReader(), most);
    cause = ["failure.fileStatus", { what, status: String(response.status) }];
  } catch {
    signal.throwIfAborted();
  }
  throw new Failure("download", cause);
}

/** Stops just past the limit, so that an endless response is cut off and then refused as too large. */
async function readSome(
  reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>,
  most: number,
): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= most; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
