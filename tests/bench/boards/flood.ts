// The relay's median delay from one player to another under a flood of posts, against the same server at rest.
import { fork } from "node:child_process";
import { once } from "node:events";
import { sqliteFiles } from "../../server/databases.ts";
import { clientOf } from "../../server/poster.ts";
import { runServer } from "../../server/process.ts";
import { golden, unmarked } from "../../server/replays.ts";
import { openRoom, play } from "../relay.ts";
import { compared, median } from "./figures.ts";

const [rounds, seconds, rooms, postsPerSecond] = [5, 2, 20, 200];

export async function measureFlood() {
  const files = sqliteFiles();
  const floods = ["true runs", "forged Voyages too"].map((name) => ({ name, pairs: [], answers: {} }));
  // The second flood leaves a queue that would take half a minute to drain, so each round has a new server.
  for (let round = 0; round < rounds; round++) {
    const server = await runServer(["--database", (await files.create()).file]);
    // V8 optimises the wasm once, in threads of its own, and a server that has been up is past that.
    for (const name of ["v3-voyage-heron", "v3-voyage-swarm"])
      await clientOf(server.url).taken("Ann", unmarked(golden(name)));
    const players = [];
    for (let room = 0; room < rooms; room++) players.push(...(await openRoom(server, room, 4)));
    const delay = async (duration) => median((await play(players, duration)).delays);
    await delay(1);
    const quiet = await delay(seconds);

    const flooder = fork("tests/bench/boards/flooder.ts", [server.url, `${postsPerSecond}`]);
    await once(flooder, "message");
    for (const { pairs, answers } of floods) {
      await delay(1); // The queue fills.
      pairs.push([quiet, await delay(seconds)]);
      flooder.send("next");
      for (const [answer, count] of Object.entries((await once(flooder, "message"))[0]))
        answers[answer] = (answers[answer] ?? 0) + count;
    }
    flooder.disconnect();
    server.child.kill("SIGKILL");
    await server.exited;
  }
  await files.stop();
  const rows = {};
  for (const { name, pairs, answers } of floods) {
    console.log(`The answers to ${postsPerSecond} posts a second, with ${name}: ${JSON.stringify(answers)}`);
    rows[`Relay delay, flooded with ${name}, over quiet`] = compared(pairs, 2);
  }
  return rows;
}
