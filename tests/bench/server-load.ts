// One server process with 100 relayed rooms of four and 2,000 idle ones, on loopback: its CPU, its memory and
// the delay from one client to another. The load comes and goes several times, to show that memory is level.
//
//   node tests/bench/server-load.ts [SECONDS [ROUNDS]]
import { once } from "node:events";
import { runServer } from "../server/process.ts";
import { openRoom, play } from "./relay.ts";

const [seconds = 10, rounds = 3] = process.argv.slice(2).map(Number);
const [busyRooms, idleRooms] = [100, 2000];

const server = await runServer([], ["--expose-gc", "--import", "./tests/bench/server-probe.js"], ["ipc"]);
const probe = async (collect = false) => {
  server.child.send(collect);
  return (await once(server.child, "message"))[0];
};

const megabytes = (bytes) => +(bytes / 1e6).toFixed(1);
const rows = [];
for (let round = 0; round < rounds; round++) {
  const rooms = [];
  for (let room = 0; room < busyRooms + idleRooms; room++)
    rooms.push(await openRoom(server, room, room < busyRooms ? 4 : 1));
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
