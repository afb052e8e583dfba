// How a request names a file.
import type { IncomingMessage } from "node:http";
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

export const contentType = (file: string): string =>
  contentTypes[extname(file)] ?? "application/octet-stream";

export const pathOf = (request: IncomingMessage): string => (request.url ?? "/").replace(/\?.*/, "");

/** Throws for a path that is badly escaped or names something hidden. */
export function fileAt(folder: string, path: string): string {
  // Normalising an absolute path drops any ".." that would leave the folder.
  const inside = normalize(decodeURIComponent(`/${path}`.replace(/\/$/, "/index.html")));
  if (/[\\/]\./.test(inside)) throw new Error(`${inside} is hidden`);
  return join(folder, inside);
}
