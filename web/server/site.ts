// Serves the built site, and tells its page that there are rooms here.
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

export const pathOf = (request: IncomingMessage): string => (request.url ?? "/").replace(/\?.*/, "");

/** The page of a site that was built with a server of its own keeps that one. */
const withServer = (page: string): string =>
  page.replace(/<shardwake-game(?=[\s>])(?![^>]*\sserver\s*=)/i, '$& server="./"');

const hidden = /(\/|\\|%2f|%5c)(\.|%2e)/i;
/** These names hold a hash of their content. */
const lasting = /^\/shardwake-[\w-]*([A-Z\d]{8}\.js|[a-f\d]{12}\.(wasm|bin))$/;

const notFound = (response: ServerResponse) => response.writeHead(404).end("Not found");

export class Site {
  readonly #index: string;
  readonly #files: ReturnType<typeof sirv>;

  constructor(folder: string) {
    this.#index = join(folder, "index.html");
    this.#files = sirv(folder, {
      dev: true, // It looks at the disk for each request, so a new build can be deployed without a restart.
      etag: true,
      brotli: true,
      gzip: true,
      setHeaders(response, path) {
        if (lasting.test(path)) response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
        if (path.endsWith(".txt")) response.setHeader("Content-Type", "text/plain; charset=utf-8");
      },
    });
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    response.setHeader("Access-Control-Allow-Origin", "*"); // So that other sites can embed the game from here.
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (hidden.test(path)) notFound(response);
    else if (path === "/" || path === "/index.html") await this.#servePage(request, response);
    else this.#serveFile(request, response);
  }

  /** Owners edit it, so it has no compressed copy that could go stale. */
  async #servePage({ headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const page = await readFile(this.#index, "utf8").then(withServer, () => undefined);
    if (page === undefined) return void notFound(response);
    const tag = `W/"${hash("sha256", page, "base64")}"`;
    response
      .setHeader("ETag", tag)
      .setHeader("Cache-Control", "no-cache")
      .setHeader("Vary", "Accept-Encoding");
    if (headers["if-none-match"] === tag) return void response.writeHead(304).end();
    const compress = /\bgzip\b/.test(headers["accept-encoding"] ?? "");
    if (compress) response.setHeader("Content-Encoding", "gzip");
    response.setHeader("Content-Type", "text/html; charset=utf-8").end(compress ? gzipSync(page) : page);
  }

  #serveFile(request: IncomingMessage, response: ServerResponse): void {
    // sirv throws on a range that runs backwards, and no file here is large enough to need ranges.
    delete request.headers.range;
    // Its tags are a size and a time. Where an image fixes every file's time, two builds' loaders would share one.
    if (/^\/(shardwake|service-worker)\.js$/.test(pathOf(request))) delete request.headers["if-none-match"];
    // It leaves the file open if the reader goes, and throws if a deployment takes the file away.
    response.once("pipe", (file: Readable) => {
      file.on("error", () => response.destroy());
      response.on("close", () => file.destroy());
    });
    try {
      this.#files(request, response, () => void notFound(response));
    } catch {
      response.destroy();
    }
  }
}
