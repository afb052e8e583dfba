// Rooms whose players send packets through the server, as a relayed match does.
import { setTimeout as sleep } from "node:timers/promises";
import { packBatch, unpackBatch } from "../../web/src/online/protocol.ts";
import { codeOf, enter } from "../server/guest.ts";

// A little more than the soak measures for its bots.
const [packetsPerSecond, packetBytes] = [40, 56];

export async function openRoom(server, room, size) {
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
export async function play(players, duration) {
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
