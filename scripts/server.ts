// A static file server on loopback, for `./build.sh play` and the browser tests.
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";

const contentTypes: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export function pathOf(request: IncomingMessage): string {
  return (request.url ?? "/").replace(/\?.*/, "");
}

export async function sendFile(folder: string, path: string, response: ServerResponse): Promise<void> {
  try {
    // Normalising an absolute path drops any ".." that would leave the folder.
    const file = join(folder, normalize(decodeURIComponent(`/${path}`.replace(/\/$/, "/index.html"))));
    const body = await readFile(file);
    response.writeHead(200, {
      "Content-Type": contentTypes[extname(file)] ?? "application/octet-stream",
      "Content-Length": body.length,
    });
    response.end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}

/** Port 0 takes any free port. */
export async function listen(handler: Handler, port = 0): Promise<{ url: string; close(): void }> {
  const server = createServer(handler);
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
