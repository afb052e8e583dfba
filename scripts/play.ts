// Serves dist/, with rooms for online play and boards, and opens it. It takes the flags of shardwake-server.
import { spawn } from "node:child_process";
import type { RequestListener } from "node:http";
import { defaultPort } from "../web/server/flags.ts";
import { Monitor } from "../web/server/monitor.ts";
import {
  addressesOf,
  boardsOrExit,
  cannotListen,
  exitAfterCommand,
  flagsOrExit,
  serveMetrics,
} from "../web/server/program.ts";
import { startServer } from "../web/server/server.ts";
import { pathOf, Site } from "../web/server/site.ts";

const flags = flagsOrExit();
flags.database ??= { file: "boards.sqlite" }; // Not in build/ or dist/, which are made anew.
await exitAfterCommand(flags);

const folder = flags.site ?? "dist";
const site = new Site(folder);
const pages: RequestListener = (request, response) => {
  // Without the service worker, a reload always shows the newest build.
  if (pathOf(request) === "/service-worker.js") response.writeHead(204).end();
  else void site.serve(request, response);
};

const options = { ...flags, site: folder, boards: await boardsOrExit(flags), monitor: new Monitor() };
const metrics = await serveMetrics(flags, options.monitor);

// Saves belong to an origin, so the port stays the same unless it is taken.
const port = flags.port ?? defaultPort;
const server = await startServer(pages, { ...options, port })
  .catch(() => startServer(pages, options))
  .catch((error) => cannotListen(flags.host, port, error));
const [url = server.url, ...others] = addressesOf(server.url);
console.log(`Shardwake is at ${url}/ (Ctrl+C stops it)`);
for (const other of others) console.log(`and at ${other}/`);
if ("file" in flags.database) console.log(`Its boards are kept in ${flags.database.file}.`);
if (metrics) console.log(`Metrics are at ${metrics}`);
if (flags.host === "127.0.0.1")
  console.log("Only this machine can reach it. For friends on your network, add --host 0.0.0.0.");

const opener = process.platform === "darwin" ? "open" : "xdg-open";
if (opener === "open" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  spawn(opener, [url], { stdio: "ignore" }).on("error", () => console.log("Open that address in a browser."));
