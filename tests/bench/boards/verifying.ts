// A won Voyage posted to the server, from its first byte to its answer, against the simulator's playing it alone.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { withReplay } from "../../../web/server/verifier/engine.ts";
import { sqliteFiles } from "../../server/databases.ts";
import { clientOf } from "../../server/poster.ts";
import { runServer } from "../../server/process.ts";
import { unmarked } from "../../server/replays.ts";
import { compared, median, milliseconds } from "./figures.ts";

const rounds = 4;

const playHere = (bytes) =>
  withReplay(bytes, (replay) => {
    Array.from(replay.play());
    return replay.result();
  });

export async function measureVerifying() {
  const voyages = Object.entries(JSON.parse(readFileSync("tests/replays/results.json", "utf8")))
    .filter(([name, { mode, won, over }]) => name.startsWith("v3-") && mode === "voyage" && won && over)
    .map(([name]) => `tests/replays/${name}`);
  const files = sqliteFiles();
  const probed = ["--expose-gc", "--import", "./tests/bench/server-probe.js"];
  const server = await runServer(["--database", (await files.create()).file], probed, ["ipc"]);
  const client = clientOf(server.url);
  async function serverCpu() {
    server.child.send(false);
    return (await once(server.child, "message"))[0].cpuSeconds * 1000;
  }

  const [program, warm, cpu] = [[], [], []];
  for (let round = 0; round <= rounds; round++)
    for (const [index, file] of voyages.entries()) {
      const [who, bytes] = [`${index}`, unmarked(readFileSync(file))];
      const before = process.cpuUsage();
      const here = await milliseconds(() => playHere(bytes));
      const { user, system } = process.cpuUsage(before);
      const spent = await serverCpu();
      const began = performance.now();
      const { id } = await client.taken(who, bytes);
      const posted = performance.now() - began;
      const postedCpu = (await serverCpu()) - spent;
      await client.ask("DELETE", `/api/runs/${id}`, { who }); // So that it can be posted again.
      if (round === 0) continue; // The wasm is still being optimised.
      const command = ["build/web/shardwake-sim.js", "verify", file];
      program.push([await milliseconds(() => execFileSync(process.execPath, command)), posted]);
      warm.push([here, posted]);
      cpu.push([(user + system) / 1000, postedCpu]);
    }
  await server.stop();
  await files.stop();

  const perMinute = Math.round(60_000 / median(cpu.map(([, spent]) => spent)));
  console.log(
    `One core checks and stores ${perMinute} won Voyages a minute (${voyages.length} runs, ${rounds} times).`,
  );
  return {
    "A post, over shardwake-sim.js verify": compared(program, 1.2),
    "A post, over the wasm already running": compared(warm, 1.2),
    "The same, in CPU time": compared(cpu, 1.2),
  };
}
