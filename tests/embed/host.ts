// Somebody else's site, with the npm tarball unpacked into a subfolder of it, and a second origin that has it too.
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { listen, pathOf, sendFile } from "../../scripts/server.ts";

const unpacked = mkdtempSync(`${tmpdir()}/shardwake-`);
execFileSync("tar", ["xzf", globSync("build/package/*.tgz")[0], "-C", unpacked]);

export const folder = "/static/vendor/shardwake/";
export const script = `<script type="module" src="${folder}shardwake.js"></script>`;

export const host = { requests: [], pages: new Map(), wasmFault: undefined, scriptsFail: false };

function serve(request, response) {
  const path = pathOf(request);
  host.requests.push(path);
  response.setHeader("Access-Control-Allow-Origin", "*");
  response.setHeader("Cache-Control", "no-store");
  const page = host.pages.get(path);
  if (page)
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...page.headers }).end(page.html);
  else if (path === "/probe.js") void sendFile("tests/embed", path, response);
  else if (path.endsWith(".wasm") && host.wasmFault) host.wasmFault(response);
  else if (/shardwake-.*\.js$/.test(path) && host.scriptsFail) response.writeHead(503).end();
  else if (path.startsWith(folder))
    void sendFile(`${unpacked}/package/dist`, path.slice(folder.length), response);
  else response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
}

export const site = await listen(serve);
export const otherOrigin = await listen(serve);

/** Publishes a page and returns its address. */
export function publish(body, headers = {}) {
  const path = `/articles/${host.pages.size}.html`;
  const html = `<!doctype html><html lang="en"><title>The host</title><script src="/probe.js"></script><body>${body}`;
  host.pages.set(path, { html, headers });
  host.requests.length = 0;
  return site.url + path;
}

after(() => {
  site.close();
  otherOrigin.close();
  rmSync(unpacked, { recursive: true });
});
