// The built server as an operator runs it: its command line, its log, its metrics and its stop.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { Monitor } from "../../web/server/monitor.ts";
import { addressesOf } from "../../web/server/program.ts";
import { codeOf, enter, openServer, refusal } from "./guest.ts";
import { launch, program, runServer } from "./process.ts";

const folder = mkdtempSync(`${tmpdir()}/shardwake-server-`);
after(() => rmSync(folder, { recursive: true }));

const site = `${folder}/the site`;
mkdirSync(site);
writeFileSync(`${site}/index.html`, "<!doctype html><shardwake-game autofocus></shardwake-game>");

async function start(t, ...flags) {
  const server = await runServer(["--site", site, ...flags]);
  t.after(server.stop);
  return server;
}

test("a bad command line is refused by name", async (t) => {
  const { url } = await start(t);
  const cases = [
    [["--port", "http"], 2, /--port takes a number/],
    [["--port", "65536"], 2, /--port takes a number/],
    [["--host="], 2, /--host takes an address/],
    [["--ice", "https://x.example"], 2, /--ice takes/],
    [["--ice", "turn:x.example"], 2, /needs TURN_SECRET/],
    [["--ice", "stun:x.example?transport=udp"], 2, /--ice takes a STUN address/],
    [["--per-address", "0"], 2, /--per-address takes a number/],
    [["--metrics-port", "x"], 2, /--metrics-port takes a number/],
    [["--metrics-port", new URL(url).port], 1, /the port is in use/],
    [["--origin", "example.com"], 2, /--origin takes/],
    [["--site", folder], 2, /no index.html in/],
    [["--rooms"], 2, /--rooms/],
    [["--database", "postgres://me:secret@127.0.0.1/x"], 2, /address goes in DATABASE_URL/],
    [["--database", `${folder}/no/such/folder`], 1, /cannot use the database .*no\/such\/folder/],
    [["--database", `${site}/index.html`], 1, /index.html: file is not a database/],
    [["--boards", "boards.json"], 2, /--boards needs --database/],
    [["--storage", "2GB"], 2, /--storage takes a number/],
    [["hid", "x"], 2, /no command "hid"/],
    [["hide"], 2, /hide takes one run/],
    [["hide", "x"], 2, /hide needs --database/],
    [["backup", `${folder}/b`, "--database", `${folder}/typo`], 1, /there is no database .*typo/],
    [["--port", new URL(url).port], 1, /the port is in use/],
  ];
  for (const [flags, status, words] of cases) {
    const result = spawnSync(process.execPath, [program, ...flags], { encoding: "utf8", env: {} });
    assert.match(result.stderr, words);
    assert.equal(result.status, status);
  }
});

test("it listens on loopback, and hands on its flags", async (t) => {
  const origins = ["--origin", "https://a.example/page", "--origin", "null"];
  const server = await start(t, "--ice", "TURN:me:p@ss@127.0.0.1:3478", "--per-address", "3", ...origins);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  const guest = await enter(server, codeOf(1), "host", "Ann", { socket: { origin: "https://a.example" } });
  assert.deepEqual(guest.welcome.ice, [{ urls: "turn:127.0.0.1:3478", username: "me", credential: "p@ss" }]);
  await server.printed(/"warn".*Set TURN_SECRET/);
  for (const origin of ["null", "file://"])
    assert.equal(await refusal(server, codeOf(1), "join", origin, { socket: { origin } }), "let in");
  assert.equal(await refusal(server, codeOf(1), "join", "Di"), "crowded");
});

test("its health, metrics and log tell what happens, and hold no code, name, address or secret", async (t) => {
  const flags = ["--site", site, "--metrics-port", "0", "--ice", "turn:127.0.0.1"];
  const server = await runServer(flags, [], [], { TURN_SECRET: "open sesame" });
  t.after(server.stop);
  const [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\/metrics/);
  assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  assert.equal((await fetch(`${server.url}/metrics`)).status, 404);

  const code = codeOf(918_273_645_546);
  const socket = { headers: { "X-Forwarded-For": "192.0.2.77" } };
  const host = await enter(server, code, "host", "Annabel", { socket });
  (await enter(server, code, "join", "Boris")).post([0, "one"], [0, "two"]);
  await host.next("batch");
  await refusal(server, code, "join", "Cyril", { socket: { ...socket, origin: "https://b.example" } });
  await refusal(server, code, "join", "Cyril", { socket, token: "Cyril" });
  const metrics = await (await fetch(address)).text();
  for (const line of [
    "rooms 1",
    "empty_rooms 0",
    "relayed_packets_total 2",
    'refusals_total{reason="origin"} 1',
  ])
    assert.ok(metrics.includes(`\nshardwake_${line}\n`), line);
  assert.match(metrics, /^process_resident_memory_bytes \d+$/m);

  await server.stop();
  const log = server
    .output()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    log.slice(2).map(({ msg, reason }) => reason ?? msg),
    ["room opened", "origin", "malformed", "stopping", "room emptied", "stopped"],
  );
  assert.equal(log[3].origin, "https://b.example");
  for (const secret of [code, host.id, "Annabel", "Boris", "Cyril", "192.0.2.77", "sesame"])
    assert.ok(!(server.output() + metrics).includes(secret), secret);
});

test("a flood of refusals is counted whole, and logged in part", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const lines = [];
  const monitor = new Monitor({ info: (line) => lines.push(line) });
  for (let count = 0; count < 1000; count++) monitor.refused("attempts");
  now += 1000;
  monitor.refused("attempts");
  assert.deepEqual([lines.length, lines.at(-1).omitted], [201, 800]);
  assert.match(await monitor.registry.metrics(), /reason="attempts"} 1001/);
});

test("on SIGTERM it tells the pages to come back, finishes its downloads, and exits with 0", async (t) => {
  const bytes = 32 << 20; // More than the sockets' buffers hold.
  writeFileSync(`${site}/large.bin`, Buffer.alloc(bytes));
  const server = await start(t);
  const ann = await enter(server, codeOf(1), "host", "Ann");
  const bo = await enter(server, codeOf(1), "join", "Bo");
  await ann.drain();
  const [download] = await once(get(`${server.url}/large.bin`), "response");

  server.child.kill("SIGTERM");
  assert.deepEqual(await Promise.all([ann.closed, bo.closed]), [1012, 1012]);
  assert.equal(await ann.next("any"), null, "nobody is told that another has gone");
  await assert.rejects(fetch(`${server.url}/healthz`));
  assert.equal((await buffer(download)).length, bytes);
  assert.deepEqual(await server.exited, [0, null]);
});

test("a page that never answers does not hold up a stop", async (t) => {
  const server = await openServer(t, { limits: { stopSeconds: 0 } });
  const deaf = await enter(server, codeOf(1), "host", "Ann");
  deaf.socket.pause();
  await server.stop();
  deaf.socket.resume();
  assert.equal(await deaf.closed, 1012);
});

test("on every address, it names those that a friend can use", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [{ address: "192.0.2.7", family: "IPv4", internal: false }],
  };
  assert.deepEqual(addressesOf("http://0.0.0.0:9", interfaces), ["http://192.0.2.7:9", "http://127.0.0.1:9"]);
  assert.deepEqual(addressesOf("http://127.0.0.1:9", interfaces), ["http://127.0.0.1:9"]);
});

test("what `./build.sh play` runs has rooms and boards, and tells its page so", async (t) => {
  const words = [resolve("scripts/play.ts"), "--port", "0", "--site", site];
  const server = await launch(process.execPath, words, { cwd: folder, env: { PATH: folder } }); // It finds no browser to open.
  t.after(server.stop);
  assert.match(await (await fetch(server.url)).text(), /server="\.\/"/);
  assert.ok((await enter(server, codeOf(1), "host", "Ann")).id);
  assert.deepEqual(await (await fetch(`${server.url}/api`)).json(), { boards: true });
  assert.ok(existsSync(`${folder}/boards.sqlite`));
});
