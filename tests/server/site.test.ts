// The files that the built server serves.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { compressSite } from "../../scripts/compress.ts";
import { runServer } from "./process.ts";

const folder = mkdtempSync(`${tmpdir()}/shardwake-site-`);
const site = `${folder}/the site`;
const wasm = "shardwake-0123456789ab.wasm";
mkdirSync(site);
writeFileSync(`${site}/index.html`, "<!doctype html><shardwake-game autofocus></shardwake-game>");
writeFileSync(`${site}/${wasm}`, "0".repeat(5000));
writeFileSync(`${site}/.env`, "private");
writeFileSync(`${folder}/outside.txt`, "private");
await compressSite(site);
const { url, stop } = await runServer(["--site", site]);
after(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

const text = async (path, headers) => (await fetch(url + path, { headers })).text();

test("the page names this server, unless its owner has edited it to name another", async () => {
  assert.equal(
    await text("/?seed=1"),
    '<!doctype html><shardwake-game server="./" autofocus></shardwake-game>',
  );
  const headers = { "If-None-Match": (await fetch(url)).headers.get("ETag") };
  assert.equal((await fetch(url, { headers })).status, 304);
  const edited = '<shardwake-game\n  server = "https://a.example/"></shardwake-game>';
  writeFileSync(`${site}/index.html`, edited);
  assert.equal(await text("/index.html", headers), edited);
});

test("a file comes in the best encoding that the browser takes, and a hashed one is kept for good", async () => {
  for (const [accepted, encoding] of [
    ["gzip, deflate, br", "br"],
    ["gzip", "gzip"],
    ["identity", null],
  ]) {
    const response = await fetch(`${url}/${wasm}`, { headers: { "Accept-Encoding": accepted } });
    const { headers } = response;
    assert.deepEqual(
      ["Content-Encoding", "Content-Type", "Vary", "Access-Control-Allow-Origin"].map((name) =>
        headers.get(name),
      ),
      [encoding, "application/wasm", "Accept-Encoding", "*"],
    );
    assert.match(headers.get("Cache-Control"), /immutable/);
    assert.equal(headers.get("Content-Length") < 100, encoding !== null);
    assert.equal(await response.text(), "0".repeat(5000));
    const again = { "Accept-Encoding": accepted, "If-None-Match": headers.get("ETag") };
    assert.equal((await fetch(response.url, { headers: again })).status, 304);
  }
});

test("a build deployed under a running server is served, even with the size and time of the last", async () => {
  const deploy = (content) => {
    writeFileSync(`${site}/shardwake.js`, content);
    utimesSync(`${site}/shardwake.js`, 1, 1);
  };
  deploy("old");
  const { headers } = await fetch(`${url}/shardwake.js`);
  assert.equal(headers.get("Cache-Control"), "no-cache");
  deploy("new");
  assert.equal(await text("/shardwake.js", { "If-None-Match": headers.get("ETag") }), "new");
  rmSync(`${site}/shardwake.js`);
  assert.equal((await fetch(`${url}/shardwake.js`)).status, 404);
});

test("it serves nothing else, and no request ends it", async () => {
  assert.equal((await fetch(url, { method: "POST" })).status, 405);
  const paths = [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    "/.env",
    "/%2Eenv",
    "/%",
    "/%00",
  ];
  for (const path of paths) {
    const [response] = await once(get(url, { path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.equal(await text(`/${wasm}`, { Range: "bytes=9-2" }), "0".repeat(5000));
});
