import { Failure } from "../failure.ts";

/** Twice the format's limit: the engine names the limit itself, and an endless response is cut off. */
const mostBytes = 8 << 20;

export async function downloadReplay(address: string, signal: AbortSignal): Promise<Uint8Array> {
  let cause = "the address is wrong, the connection failed, or its server does not allow this page (CORS)";
  try {
    const response = await fetch(address, { signal });
    if (response.ok && response.body) return await readSome(response.body.getReader());
    cause = `the server answered ${response.status}`;
  } catch {
    signal.throwIfAborted();
  }
  throw new Failure("download", `The replay could not be downloaded: ${cause}.`);
}

async function readSome(reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const chunks: BlobPart[] = [];
  for (let size = 0; size < mostBytes; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
