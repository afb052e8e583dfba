// What pages are told of STUN and TURN servers.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { readFlags } from "../../web/server/flags.ts";
import { codeOf, enter, openServer } from "./guest.ts";

const read = (uri) => readFlags(["--ice", uri], { TURN_SECRET: "secret" }).ice[0];

test("--ice is read by RFC 7064 and 7065, and handed on as browsers take it", () => {
  for (const [uri, urls = uri] of [
    ["stun:example.org"],
    ["stuns:example.org"],
    ["stun:example.org:8000"],
    ["turn:example.org?transport=udp"],
    ["turns:192.0.2.1:443?transport=tcp"],
    ["stun:example.org:", "stun:example.org"],
    ["STUN:[2001:DB8::1]:03478", "stun:[2001:db8::1]:3478"],
    ["TURN:Example.org?Transport=TCP", "turn:example.org?transport=tcp"],
  ])
    assert.deepEqual(read(uri), { urls });
  assert.deepEqual(read("TURNS:Me:P@ss:?@example.org"), {
    urls: "turns:example.org",
    username: "Me",
    credential: "P@ss:?",
  });

  for (const [uri, words] of [
    ["stun:example.org?transport=udp", /nothing after its port/],
    ["STUNS:example.org?", /nothing after its port/],
    ["stun:me:hidden@example.org", /no user or password/],
    ["turn:me:hidden@example.org?transport=sctp", /udp or \?transport=tcp/],
    ["turn:example.org:65536", /port from 1/],
    ["turn:example.org:0", /port from 1/],
    ...[
      "stun:",
      "stun://example.org",
      "stun:example.org/",
      "stun:a#b",
      "stun:[::g]",
      "stun:2001:db8::1",
      "turn:me@a",
    ].map((one) => [one, /HOST/]),
  ])
    assert.throws(
      () => read(uri),
      ({ message }) => words.test(message) && !message.includes("hidden"),
      uri,
    );
});

test("TURN_SECRET gives each player credentials for an hour, and new ones in good time", async (t) => {
  const flags = readFlags(["--ice", "stun:127.0.0.1", "--ice", "turn:127.0.0.1"], {
    TURN_SECRET: "shared secret",
  });
  const server = await openServer(t, { ...flags, limits: { silentSeconds: 1e6 } });
  let time = 1_800_000_000;
  t.mock.method(Date, "now", () => time * 1000);
  function check([stun, { urls, username, credential }]) {
    assert.deepEqual([stun, urls], [{ urls: "stun:127.0.0.1" }, "turn:127.0.0.1"]);
    assert.equal(Number(username.split(":")[0]), time + 3600);
    assert.equal(credential, createHmac("sha1", "shared secret").update(username).digest("base64"));
    return username;
  }
  const ann = await enter(server, codeOf(1), "host", "Ann");
  const bo = await enter(server, codeOf(1), "join", "Bo");
  assert.notEqual(check(ann.welcome.ice), check(bo.welcome.ice));
  assert.ok(!JSON.stringify(ann.welcome).includes("shared secret"));

  server.pass(1800);
  assert.ok((await ann.drain()).every(({ type }) => type !== "ice"));
  time += 1801;
  server.pass(1);
  check((await ann.next("ice")).ice);
});
