// The addresses that a page gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serverAddress } from "../../web/src/link-base.ts";

const page = "https://example.com/games/index.html?a=1";

test("rooms and boards find the server's folder, however its address is written", () => {
  for (const written of [
    ".",
    "/games",
    "index.html",
    "//example.com/games/?a=1#b",
    "wss://example.com/games",
    "HTTPS://example.com:443/games/index.html",
  ])
    assert.equal(serverAddress(written, page), "https://example.com/games/", written);
  assert.equal(serverAddress("ws://localhost:8080", page), "http://localhost:8080/");
  assert.equal(serverAddress("/myindex.html", page), "https://example.com/myindex.html/");
});

test("what is no web address names no server", () => {
  for (const written of ["ftp://example.com", "localhost:8080", "http://", "javascript:1"])
    assert.equal(serverAddress(written, page), undefined, written);
});
