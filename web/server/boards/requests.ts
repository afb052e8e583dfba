// Reads the parts of a request to the boards, and refuses those that are wrong.
import { hash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { finished } from "node:stream";
import type { Paging } from "./boards.ts";
import type { BoardLimits } from "./limits.ts";
import { cleanName } from "./names.ts";
import { Refusal } from "./refusal.ts";

const queryOf = ({ url = "" }: IncomingMessage) => new URLSearchParams(/\?.*/.exec(url)?.[0]);

/** All that the server keeps of a key. A random key needs no salt and no slow hash. */
export function playerOf({ headers }: IncomingMessage): string {
  const key = /^Bearer +([\w.~-]{16,128})$/i.exec(headers.authorization ?? "")?.[1];
  if (key) return hash("sha256", key, "buffer").toString("base64url", 0, 18);
  throw new Refusal("key", "Send `Authorization: Bearer KEY`, with a key of 16 to 128 URL-safe characters.", {
    status: 401,
  });
}

/** For a read, which needs no key. A proxy's own password is none. */
export const readerOf = (request: IncomingMessage): string | undefined =>
  /^Bearer/i.test(request.headers.authorization ?? "") ? playerOf(request) : undefined;

export function nameOf(request: IncomingMessage, { nameLength }: BoardLimits): string {
  const name = cleanName(queryOf(request).get("name") ?? "");
  if (name.length > nameLength) throw new Refusal("name", `A name has at most ${nameLength} characters.`);
  return name;
}

export function pagingOf(request: IncomingMessage, { page, largestPage }: BoardLimits): Paging {
  const query = queryOf(request);
  const limit = query.get("limit") ?? String(page);
  if (!/^[1-9]\d*$/.test(limit)) throw new Refusal("request", "`limit` takes a whole number from 1.");
  return { after: query.get("after") || undefined, limit: Math.min(Number(limit), largestPage) };
}

const tooLarge = (most: number) => new Refusal("too-large", `A replay may have at most ${most} bytes here.`);

/** The most bytes that the body can turn out to have. */
export function lengthOf({ headers }: IncomingMessage, { replayBytes }: BoardLimits): number {
  const length = Number(headers["content-length"] ?? (headers["transfer-encoding"] ? replayBytes : 0));
  if (length > replayBytes) throw tooLarge(replayBytes);
  return length;
}

/** Resolves to whether the body ended within `most` bytes. Those go to `take`. */
function read(request: IncomingMessage, most: number, take: (chunk: Buffer) => void): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let length = 0;
    request.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > most) resolve(false);
      else take(chunk);
    });
    finished(request, (error) => (error ? reject(error) : resolve(true)));
  });
}

export async function bodyOf(request: IncomingMessage, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const fits = await read(request, most, (chunk) => chunks.push(chunk)).catch(() => {
    throw new Refusal("request", "The replay did not arrive whole.");
  });
  const body = Buffer.concat(chunks.splice(0));
  if (!fits) throw tooLarge(most);
  return body;
}

/** More than any replay. */
const mostSkipped = 5 << 20;

/** A proxy that is still sending when its connection closes reports an error of its own, and not the refusal. */
export async function skipBody(request: IncomingMessage): Promise<void> {
  if (!request.complete) await read(request, mostSkipped, () => {}).catch(() => {});
}
