// Clients that do not behave: each gets a quick refusal, and the others notice nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { maxMessageBytes } from "../../web/src/online/protocol.ts";
import { codeOf, enter, Guest, openServer, refusal } from "./guest.ts";

const code = codeOf(1);
const from = (address) => ({ socket: { headers: { "X-Forwarded-For": address } } });

test("a message that is too large, too deep or of no known shape ends its own connection", async (t) => {
  const server = await openServer(t);
  const host = await enter(server, code, "host", "Ann");
  const cases = [
    ["x".repeat(maxMessageBytes + 1), 1009],
    ...["", "null", "[]", "7", "{", '{"type":"constructor"}', '{"type":"remove"}'].map((text) => [text]),
    [`{"type":"profile","profile":${"[".repeat(8000)}${"]".repeat(8000)}}`],
    [JSON.stringify({ type: "profile", profile: "é".repeat(256) })],
    [JSON.stringify({ type: "plan", plan: "x".repeat(1024) })],
    [JSON.stringify({ type: "signal", to: host.id, signal: {} })],
    ...[[0], [0, 0, 0], [0, 2, 0, 1]].map((bytes) => [Buffer.from(bytes)]),
  ];
  for (const [message, reason = "malformed"] of cases) {
    const guest = await enter(server, code, "join", "Bo");
    guest.socket.send(message);
    assert.equal(await guest.closed, reason, String(message).slice(0, 40));
  }
  for (const hello of [{ token: "short" }, { intent: "take" }, { former: null }, { former: { ids: "ab" } }])
    assert.equal(await refusal(server, code, "join", "Bo", hello), "malformed");

  const early = new Guest(server.url, code);
  await early.opened;
  early.post([0, "before any greeting"]);
  assert.equal(await early.closed, "malformed");
  assert.ok((await host.drain()).every((message) => message.type === "room"));
});

test("messages made of random parts leave the server and another room as they were", async (t) => {
  const server = await openServer(t, { limits: { attemptsPerAddressPerMinute: 1e6 } });
  const bystander = await enter(server, codeOf(2), "host", "Ann");
  await bystander.drain();
  let seed = 1;
  const pick = (list) => {
    seed = (seed * 48_271) % 0x7fffffff;
    return list[seed % list.length];
  };
  const values = [
    null,
    0,
    -1,
    "",
    "x".repeat(20),
    bystander.id,
    [],
    [[]],
    {},
    { ids: [1] },
    "__proto__",
    true,
  ];
  const types = ["hello", "profile", "plan", "signal", "remove", "ping", "leave"];
  for (let round = 0; round < 150; round++) {
    const guest = await enter(server, code, "resume", pick(["Bo", "Cy"]));
    for (let count = 0; count < 5; count++) {
      const fields = ["to", "id", "signal", "profile", "plan", "former"].map((name) => [name, pick(values)]);
      guest.say({ type: pick(types), protocol: 1, ...Object.fromEntries(fields) });
      guest.post([pick([0, 1, 255]), "packet"]);
    }
    await guest.drain();
  }
  assert.deepEqual(await bystander.drain(), []);
});

test("each rate has a limit, and a client within it is left alone", async (t) => {
  const limits = { messagesPerSecond: 10, textMessagesPerSecond: 4, bytesPerSecond: 2000 };
  const server = await openServer(t, { limits });
  const floods = [
    [60, (guest) => guest.post([5, "x"])],
    [25, (guest) => guest.say({ type: "ping" })],
    [25, (guest) => guest.socket.ping()],
    [3, (guest) => guest.post([5, "x".repeat(4000)])],
  ];
  for (const [count, send] of floods) {
    const guest = await enter(server, code, "resume", "Bo");
    for (let sent = 0; sent < count; sent++) send(guest);
    assert.equal(await guest.closed, "rate");
  }
  const steady = await enter(server, code, "join", "Cy");
  for (let second = 0; second < 30; second++) {
    for (let sent = 0; sent < 8; sent++) steady.post([5, "x"]);
    await steady.drain();
    server.pass(1);
  }
  assert.equal(steady.socket.readyState, steady.socket.OPEN);
});

test("rooms and connections are limited, in all and for each address", async (t) => {
  const server = await openServer(t, { limits: { rooms: 1, connections: 3, connectionsPerAddress: 2 } });
  await enter(server, code, "host", "Ann", from("192.0.2.1"));
  assert.equal(await refusal(server, codeOf(2), "host", "Bo", from("192.0.2.2")), "busy");
  await enter(server, code, "join", "Bo", from("192.0.2.1"));
  assert.equal(await refusal(server, code, "join", "Cy", from("192.0.2.9, 192.0.2.1")), "crowded");
  assert.equal(await refusal(server, code, "join", "Cy", from("192.0.2.3")), "let in");
  assert.equal(await refusal(server, code, "join", "Di", from("192.0.2.4")), "busy");
});

test("a school gets in, and an IPv6 /64 is one address however it is written", async (t) => {
  const school = await openServer(t);
  for (let pupil = 0; pupil < 200; pupil++)
    assert.equal(
      await refusal(school, codeOf(pupil >> 2), "resume", `${pupil}`, from("192.0.2.1")),
      "let in",
    );

  const server = await openServer(t, { limits: { connectionsPerAddress: 1 } });
  const networks = [
    ["2001:db8::1", "2001:DB8:0:0:ffff:1:2:3", "[2001:0db8::2]:4711"],
    ["2001:db8:0:1::1", "2001:db8::1:2:3:4:5"],
    ["::ffff:192.0.2.1", "192.0.2.1", "192.0.2.1:4711", "::ffff:c000:201"],
    ["::ffff:192.0.2.2"],
    ["127.0.0.1", "unknown"],
  ];
  for (const [first, ...others] of networks) {
    assert.equal(await refusal(server, code, "resume", first, from(first)), "let in", first);
    for (const other of others)
      assert.equal(await refusal(server, code, "resume", other, from(other)), "crowded", other);
  }
});

test("one address cannot go on trying codes", async (t) => {
  const server = await openServer(t, { limits: { attemptsPerAddressPerMinute: 3 } });
  const answers = [];
  for (let guess = 0; guess < 4; guess++) answers.push(await refusal(server, codeOf(guess), "join", "Bo"));
  server.pass(20);
  answers.push(await refusal(server, code, "join", "Bo"));
  assert.deepEqual(answers, ["unknown", "unknown", "unknown", "attempts", "unknown"]);
});

test("a page of another site needs the operator's leave", async (t) => {
  const server = await openServer(t, { origins: ["https://friend.example"] });
  const page = (origin) => refusal(server, code, "resume", "Bo", { socket: { origin } });
  assert.equal(await page(server.url), "let in");
  assert.equal(await page("https://friend.example"), "let in");
  assert.equal(await page("https://other.example"), "origin");
  assert.equal(await page("null"), "origin");

  const behindProxy = (origin, Host) =>
    refusal(server, code, "resume", "Bo", { socket: { origin, headers: { Host } } });
  assert.equal(await behindProxy("https://play.example", "Play.Example:443"), "let in");
  assert.equal(await behindProxy("http://play.example", "play.example:80"), "let in");
  assert.equal(await behindProxy("http://play.example", "play.example:443"), "origin");
  assert.equal(await behindProxy("https://play.example:8443", "play.example:443"), "origin");
});

test("a reader that falls behind loses packets first, and then its connection", async (t) => {
  const limits = { messagesPerSecond: 1e6, textMessagesPerSecond: 1e6, bytesPerSecond: 1e9 };
  const server = await openServer(t, { limits });
  const slow = await enter(server, code, "host", "Ann");
  const fast = await enter(server, code, "join", "Bo");
  const bulk = "x".repeat(16_000);
  const flood = async (send) => {
    slow.socket.pause();
    for (let sent = 1; sent <= 1500; sent++) {
      send();
      if (sent % 4 === 0) await fast.drain();
    }
    server.pass(1);
    slow.socket.resume();
  };

  await flood(() => fast.post([0, bulk]));
  const received = (await slow.drain()).flatMap((message) => message.parcels ?? []).length;
  assert.ok(received > 0 && received < 1000, `${received} of 1500 packets were kept for it`);
  await flood(() => fast.say({ type: "signal", to: slow.id, signal: bulk }));
  assert.equal(await slow.closed, "backlog");
});

test("a connection that never greets, or stops answering, is ended", async (t) => {
  const server = await openServer(t);
  const mute = new Guest(server.url, code);
  await mute.opened;
  const dead = await enter(server, code, "host", "Ann", { socket: { autoPong: false } });
  const idle = await enter(server, code, "join", "Bo");
  const pinged = new Promise((resolve) => idle.socket.once("ping", resolve));
  server.pass(11);
  assert.equal(await mute.closed, 1006);
  await pinged;
  await idle.drain();
  server.pass(20);
  assert.equal(await dead.closed, 1006);
  assert.ok(await idle.next("room", (room) => !room.members[0].connected));
});
