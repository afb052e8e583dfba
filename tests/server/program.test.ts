// The built server: its command line, its site, and nginx in front of two of them.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { listen } from "../../scripts/server.ts";
import { addressesOf } from "../../web/server/program.ts";
import { codeOf, enter, refusal } from "./guest.ts";
import { launch, program, runServer } from "./process.ts";

const folder = mkdtempSync(`${tmpdir()}/shardwake-server-`);
after(() => rmSync(folder, { recursive: true }));

const sha256 = (text) => createHash("sha256").update(text).digest("base64");
const page = "<!doctype html><shardwake-game autofocus></shardwake-game>";
const site = `${folder}/the site`;
mkdirSync(site);
writeFileSync(`${site}/index.html`, page);
writeFileSync(`${site}/service-worker.js`, `"sha256-${sha256(page)}"`);
writeFileSync(`${site}/game.wasm`, "0".repeat(5000));
writeFileSync(`${site}/.env`, "private");
writeFileSync(`${folder}/outside.txt`, "private");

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
    [["--ice", "turn:x.example"], 2, /USER:PASSWORD/],
    [["--origin", "example.com"], 2, /--origin takes/],
    [["--site", folder], 2, /no index.html in/],
    [["--rooms"], 2, /--rooms/],
    [["--port", new URL(url).port], 1, /the port is in use/],
  ];
  for (const [flags, status, words] of cases) {
    const result = spawnSync(process.execPath, [program, ...flags], { encoding: "utf8" });
    assert.match(result.stderr, words);
    assert.equal(result.status, status);
  }
});

test("it listens on loopback, hands on its flags, and stops cleanly with players connected", async (t) => {
  const server = await start(t, "--ice", "turn:me:p@ss@127.0.0.1:3478", "--origin", "https://a.example/page");
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  const guest = await enter(server, codeOf(1), "host", "Ann", { socket: { origin: "https://a.example" } });
  assert.deepEqual(guest.welcome.ice, [{ urls: "turn:127.0.0.1:3478", username: "me", credential: "p@ss" }]);
  assert.deepEqual(await server.stop(), [0, null]);
});

test("on every address, it names those that a friend can use", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [{ address: "192.0.2.7", family: "IPv4", internal: false }],
  };
  assert.deepEqual(addressesOf("http://0.0.0.0:9", interfaces), ["http://192.0.2.7:9", "http://127.0.0.1:9"]);
  assert.deepEqual(addressesOf("http://127.0.0.1:9", interfaces), ["http://127.0.0.1:9"]);
});

test("what `./build.sh play` runs has rooms, and tells its page so", async (t) => {
  const words = ["scripts/play.ts", "--port", "0", "--site", site];
  const server = await launch(process.execPath, words, { env: { PATH: folder } }); // It finds no browser to open.
  t.after(server.stop);
  assert.match(await (await fetch(server.url)).text(), /server="\.\/"/);
  assert.ok((await enter(server, codeOf(1), "host", "Ann")).id);
});

test("it serves the site compressed, names itself in the page, and serves nothing else", async (t) => {
  const { url } = await start(t);
  const served = await (await fetch(`${url}/?seed=1`)).text();
  assert.equal(served, '<!doctype html><shardwake-game server="./" autofocus></shardwake-game>');
  assert.equal(await (await fetch(`${url}/service-worker.js`)).text(), `"sha256-${sha256(served)}"`);

  const { headers } = await fetch(`${url}/game.wasm`);
  assert.equal(headers.get("Content-Type"), "application/wasm");
  assert.ok(headers.get("Content-Length") < 100);
  const again = await fetch(`${url}/game.wasm`, { headers: { "If-None-Match": headers.get("ETag") } });
  assert.equal(again.status, 304);

  assert.equal((await fetch(url, { method: "POST" })).status, 405);
  for (const path of ["/../outside.txt", "/%2e%2e/outside.txt", "/..%2foutside.txt", "/.env", "/%", "/%00"]) {
    const [response] = await once(get(url, { path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
});

test("behind nginx with TLS, rooms spread over two servers and each room's members meet", async (t) => {
  const servers = [await start(t), await start(t)];
  const spare = await listen(() => {});
  spare.close();
  const front = { url: spare.url.replace("http", "https") };

  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${certificate} ${files}`.split(" "), { cwd: folder, stdio: "ignore" });
  const documented = readFileSync("web/server/nginx.conf", "utf8")
    .replace(/127\.0\.0\.1:864([23])/g, (_all, digit) => new URL(servers[digit - 2].url).host)
    .replace("listen 443", `listen ${new URL(front.url).host}`)
    .replaceAll("/etc/ssl/shardwake", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path temp;`);
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
     http { access_log off; ${scratch.join(" ")} ${documented} }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  t.after(() => nginx.kill());
  let log = "";
  await new Promise((resolve, reject) => {
    nginx.on("error", reject).on("exit", () => reject(new Error(log)));
    nginx.stderr.on("data", (text) => {
      log += text;
      if (log.includes("start worker process")) resolve();
    });
  });

  const socket = { ca: readFileSync(`${folder}/fullchain.pem`), origin: front.url };
  const held = [0, 0];
  for (let room = 0; room < 24; room++) {
    const host = await enter(front, codeOf(room), "host", "Ann", { socket });
    const friend = await enter(front, codeOf(room), "join", "Bo", { socket });
    friend.post([0, `room ${room}`]);
    assert.deepEqual((await host.next("batch")).parcels, [[1, `room ${room}`]]);
    const answers = await Promise.all(servers.map((server) => refusal(server, codeOf(room), "join", "Cy")));
    assert.deepEqual(answers.toSorted(), ["let in", "unknown"]);
    held[answers.indexOf("let in")]++;
    for (const guest of [host, friend]) guest.socket.close();
  }
  assert.ok(Math.min(...held) > 0, `the servers hold ${held} rooms`);
});
