// Posts to a server at a steady rate from many addresses, whatever it answers. A message from its parent gets a
// count of the answers so far.
import { readdirSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { keyOf } from "../../server/poster.ts";
import { golden, seal, unmarked } from "../../server/replays.ts";

const [url, perSecond] = [process.argv[2], Number(process.argv[3])];
const agent = new Agent({ keepAlive: true });
const answers = {};
let count = 0;

function send(method, path, who, body) {
  const headers = {
    Authorization: `Bearer ${keyOf(who)}`,
    "X-Forwarded-For": `10.1.${count % 250}.${count % 241}`,
  };
  return new Promise((resolve) =>
    request(url + path, { method, headers, agent }, resolve)
      .on("error", () => {})
      .end(body),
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

/** One in twenty is a forged Voyage, which alone would keep the queue full. Half are true runs. */
function nextPost() {
  if (count % 20 === 0) return [`${count}`, forgedVoyage()];
  const index = (count >> 1) % honest.length;
  return count % 2 ? [`honest ${index}`, honest[index]] : [`${count}`, storm];
}

async function post() {
  const [who, replay] = nextPost();
  count++;
  const { id, error = "taken" } = await json(await send("POST", "/api/runs", who, replay));
  answers[error] = (answers[error] ?? 0) + 1;
  if (id) (await send("DELETE", `/api/runs/${id}`, who)).resume(); // So that it is a new run next time.
}

const began = performance.now();
setInterval(() => {
  while (count < ((performance.now() - began) / 1000) * perSecond) post().catch(() => {});
}, 2);
process.on("message", () => process.send(answers)).on("disconnect", () => process.exit());
process.send("ready");
