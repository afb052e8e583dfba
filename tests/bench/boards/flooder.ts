// Posts to a server at a steady rate from many addresses, whatever it answers. Half are true runs, and the rest too
// costly. A message from its parent gets a count of the answers since the last, and adds forged Voyages.
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { keyOf } from "../../server/poster.ts";
import { golden, seal, unmarked } from "../../server/replays.ts";

const [url, perSecond] = [new URL(process.argv[2]), Number(process.argv[3])];
const idle = [];
let answers = {};
let forging = false;
let count = 0;

/** Resolves to the answer's text. Node's own client would take much of a core from the server that is measured. */
function send(method, path, who, body = Buffer.alloc(0)) {
  const socket = idle.shift() ?? connect(Number(url.port), url.hostname).on("error", () => {});
  const head =
    `${method} ${path} HTTP/1.1\r\nHost: ${url.host}\r\nAuthorization: Bearer ${keyOf(who)}\r\n` +
    `X-Forwarded-For: 10.1.${count % 250}.${count % 241}\r\nContent-Length: ${body.length}\r\n\r\n`;
  socket.write(Buffer.concat([Buffer.from(head), body]));
  return new Promise((resolve) =>
    socket.once("data", (answer) => {
      idle.push(socket);
      resolve(String(answer));
    }),
  );
}

const honest = readdirSync("tests/replays")
  .filter((name) => name.startsWith("v3-trick-"))
  .map((name) => unmarked(readFileSync(`tests/replays/${name}`)));
const storm = readFileSync("tests/server/storm100k.swrp");
const voyage = unmarked(golden("v3-voyage"));

/** Only its last hash is false, so it is played to its end. */
function forgedVoyage() {
  const file = Buffer.from(voyage);
  file.writeUInt32LE(count, 35);
  return seal(file);
}

function nextPost() {
  if (forging && count % 4 === 0) return [`${count}`, forgedVoyage()];
  const index = (count >> 1) % honest.length;
  return count % 2 ? [`honest ${index}`, honest[index]] : [`${count}`, storm];
}

async function post() {
  const [who, replay] = nextPost();
  count++;
  const { id, error = "taken" } = JSON.parse(
    (await send("POST", "/api/runs", who, replay)).split("\r\n\r\n")[1],
  );
  answers[error] = (answers[error] ?? 0) + 1;
  if (id) await send("DELETE", `/api/runs/${id}`, who); // So that it is a new run next time.
}

const began = performance.now();
setInterval(() => {
  while (count < ((performance.now() - began) / 1000) * perSecond) void post();
}, 1000 / perSecond);
process.on("disconnect", () => process.exit());
process.on("message", () => {
  process.send(answers);
  [answers, forging] = [{}, true];
});
process.send("ready");
