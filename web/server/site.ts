// Serves the built site, compressed, and tells its page that there are rooms here.
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { contentType, fileAt, pathOf } from "./files.ts";

interface Asset {
  version: number;
  tag: string;
  plain: Buffer;
  gzipped: Buffer;
}

const sha256 = (content: Buffer | string): string => createHash("sha256").update(content).digest("base64");

/** The page of a site that was built with a server of its own keeps that one. */
const withServer = (page: string): string =>
  page.replace(/<shardwake-game(?=[\s>])(?![^>]*\sserver=)/, '$& server="./"');

export class Site {
  readonly #folder: string;
  readonly #assets = new Map<string, Asset>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    try {
      const file = fileAt(this.#folder, pathOf(request));
      const { tag, plain, gzipped } = await this.#asset(file);
      const compress = /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
      const body = compress ? gzipped : plain;
      const fresh = request.headers["if-none-match"] === tag;
      response.writeHead(fresh ? 304 : 200, {
        "Content-Type": contentType(file),
        "Content-Length": body.length,
        ...(compress && { "Content-Encoding": "gzip" }),
        "Cache-Control": "no-cache",
        ETag: tag,
        Vary: "Accept-Encoding",
        "Access-Control-Allow-Origin": "*", // So that other sites can embed the game from here.
        "X-Content-Type-Options": "nosniff",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  }

  async #asset(file: string): Promise<Asset> {
    const version = (await stat(file)).mtimeMs;
    const known = this.#assets.get(file);
    if (known?.version === version) return known;
    const plain = await this.#content(file);
    const asset = { version, tag: `W/"${sha256(plain)}"`, plain, gzipped: gzipSync(plain) };
    this.#assets.set(file, asset);
    return asset;
  }

  async #content(file: string): Promise<Buffer> {
    const content = await readFile(file);
    const index = join(this.#folder, "index.html");
    if (file === index) return Buffer.from(withServer(content.toString()));
    if (file !== join(this.#folder, "service-worker.js")) return content;
    // The worker checks each file that it stores against a hash.
    const page = await readFile(index, "utf8");
    return Buffer.from(content.toString().replaceAll(sha256(page), sha256(withServer(page))));
  }
}
