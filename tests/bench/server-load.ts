// One server process with 100 relayed rooms of four and 2,000 idle ones, on loopback: its CPU, its memory and
// the delay from one client to another. The load comes and goes several times, to show that memory is level.
//
//   node tests/bench/server-load.ts [SECONDS [ROUNDS]]
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { packBatch, unpackBatch } from "../../web/src/online/protocol.ts";
import { codeOf, enter } from "../server/guest.ts";
import { runServer } from "../server/process.ts";

const [seconds = 10, rounds = 3] = process.argv.slice(2).map(Number);
const [busyRooms, idleRooms] = [100, 2000];
// A little more than the soak measures for its bots.
const [packetsPerSecond, packetBytes] = [40, 56];

const server = await runServer([], ["--expose-gc", "--import", "./tests/bench/server-probe.js"], ["ipc"]);
const probe = async (collect = false) => {
  server.child.send(collect);
  return (await once(server.child, "message"))[0];
};

async function openRoom(room, size) {
  const socket = { headers: { "X-Forwarded-For": `10.0.${room >> 8}.${room & 255}` } };
  const guests = [];
  while (guests.length < size) {
    const guest = await enter(server, codeOf(room), "resume", `${guests.length}`, { socket });
    if (!guest.id) throw new Error(`refused: ${await guest.closed}`);
    guest.socket.removeAllListeners("message");
    guests.push(guest);
  }
  return guests;
}

/** Each player sends to the three others, spread evenly over time. Returns the delays in milliseconds. */
async function play(players, duration) {
  const delays = [];
  for (const { socket } of players)
    socket.removeAllListeners("message").on("message", (data, binary) => {
      if (binary)
        for (const [, packet] of unpackBatch(data)) delays.push(performance.now() - packet.readDoubleLE());
    });
  const packet = Buffer.alloc(packetBytes);
  const began = performance.now();
  let sent = 0;
  while (performance.now() - began < duration * 1000) {
    for (
      const due = ((performance.now() - began) / 1000) * packetsPerSecond * players.length;
      sent < due;
      sent++
    ) {
      packet.writeDoubleLE(performance.now());
      const others = [0, 1, 2, 3].filter((slot) => slot !== sent % 4);
      players[sent % players.length].socket.send(packBatch(others.map((slot) => [slot, packet])));
    }
    await sleep(1);
  }
  await sleep(200);
  return { delays: delays.sort((a, b) => a - b), lost: sent * 3 - delays.length };
}

const megabytes = (bytes) => +(bytes / 1e6).toFixed(1);
const rows = [];
for (let round = 0; round < rounds; round++) {
  const rooms = [];
  for (let room = 0; room < busyRooms + idleRooms; room++)
    rooms.push(await openRoom(room, room < busyRooms ? 4 : 1));
  const before = await probe();
  const { delays, lost } = await play(rooms.slice(0, busyRooms).flat(), seconds);
  const during = await probe();
  for (const guest of rooms.flat()) guest.say({ type: "leave" });
  await Promise.all(rooms.flat().map((guest) => guest.closed));
  const delay = (share) => +delays[Math.floor(share * delays.length)].toFixed(2);
  rows.push({
    "packets/s": Math.round(delays.length / seconds),
    lost,
    "% of a core": Math.round(((during.cpuSeconds - before.cpuSeconds) / seconds) * 100),
    "median ms": delay(0.5),
    "99th ms": delay(0.99),
    "resident MB": megabytes(during.rss),
    "heap MB after": megabytes((await probe(true)).heapUsed),
  });
}
await server.stop();
console.table(rows);
