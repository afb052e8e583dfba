// The main thread of shardwake-server.
import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join, resolve } from "node:path";
import pino from "pino";
import { defaultPort } from "./flags.ts";
import { Monitor } from "./monitor.ts";
import {
  addressesOf,
  boardsOrExit,
  cannotListen,
  exitAfterCommand,
  fail,
  flagsOrExit,
  serveMetrics,
} from "./program.ts";
import { startServer } from "./server.ts";
import { Site } from "./site.ts";

const flags = flagsOrExit();
await exitAfterCommand(flags);

// In the checkout and in the npm package alike, the site is two folders up.
const folder = resolve(flags.site ?? join(import.meta.dirname, "../../dist"));
const hasSite = existsSync(join(folder, "index.html"));
if (flags.site !== undefined && !hasSite) fail(`there is no index.html in ${folder}.`, 2);
const files = new Site(folder);
const pages: RequestListener = (request, response) => {
  if (hasSite) void files.serve(request, response);
  else response.writeHead(404).end("This Shardwake server has rooms, but no site.");
};

// A reader of the log that falls behind loses lines, and never holds up a match.
const log = pino(
  { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  pino.destination({ sync: false, maxLength: 1 << 20 }),
);
const monitor = new Monitor(log);

const boards = await boardsOrExit(flags);
const metrics = await serveMetrics(flags, monitor);
const port = flags.port ?? defaultPort;
const server = await startServer(pages, { ...flags, port, monitor, boards, site: folder }).catch((error) =>
  cannotListen(flags.host, port, error),
);

// A second signal ends it at once.
const signals = ["SIGINT", "SIGTERM"];
async function stop(signal: string): Promise<void> {
  for (const each of signals) process.off(each, stop);
  log.info({ signal, ...server.rooms.size }, "stopping");
  await server.stop();
  await boards?.close();
  log.info("stopped");
}
for (const signal of signals) process.on(signal, stop);

for (const address of addressesOf(server.url)) log.info(`Shardwake is at ${address}/`);
if (metrics) log.info(`Metrics are at ${metrics}`);
if (flags.database)
  log.info(`Boards are kept in ${"file" in flags.database ? flags.database.file : "PostgreSQL"}.`);
if (!hasSite) log.info("It serves rooms only. Name the site with --site.");
if (flags.ice.some(({ credential }) => credential))
  log.warn("Every player is told the TURN password in --ice, and can keep it. Set TURN_SECRET in its place.");
