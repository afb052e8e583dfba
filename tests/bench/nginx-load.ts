// Fills rooms of four through the shipped configuration of nginx, over TLS, on two servers. Then it adds a third
// server, and counts the rooms that are whole again. It needs nginx on PATH, and an open file for each player.
//
//   node tests/bench/nginx-load.ts [PLAYERS]
import { codeOf, enter } from "../server/guest.ts";
import { startNginx } from "../server/nginx.ts";
import { runServer } from "../server/process.ts";

const roomCount = Number(process.argv[2] ?? 10_000) / 4;
const atOnce = 25;
const servers = await Promise.all([0, 1, 2].map(() => runServer(["--per-address", "100000"])));
const front = await startNginx(servers.slice(0, 2));

/** Resolves to the players of the rooms in which a packet went from the last to the first. */
async function fill(intent) {
  const began = performance.now();
  const players = [];
  let next = 0;
  async function work() {
    while (next < roomCount) {
      const code = codeOf(next++);
      const guests = [];
      while (guests.length < 4) {
        const guest = await enter(front, code, intent(guests.length), `${guests.length}`, {
          socket: front.socket,
        });
        if (!guest.id) throw new Error(`refused: ${await guest.closed}`);
        guests.push(guest);
      }
      const { members } = await guests[3].next("room");
      guests[3].post([members.find(({ id }) => id === guests[0].id).slot, "here"]);
      if (await guests[0].next("batch")) players.push(...guests);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  const open = players.filter(({ socket }) => socket.readyState === socket.OPEN).length;
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(
    `${players.length / 4} of ${roomCount} rooms whole, ${open} players connected, in ${seconds} s`,
  );
  return players;
}

try {
  const players = await fill((place) => (place === 0 ? "host" : "join"));
  front.reload(servers);
  await Promise.all(players.map(({ closed }) => closed));
  console.log("With a third server:");
  await fill(() => "resume");
} finally {
  await front.stop();
  await Promise.all(servers.map((server) => server.stop()));
}
