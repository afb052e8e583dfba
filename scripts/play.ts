// Serves dist/, with rooms for online play, and opens it. It takes the flags of shardwake-server.
import { spawn } from "node:child_process";
import type { RequestListener } from "node:http";
import { pathOf } from "../web/server/files.ts";
import { defaultPort } from "../web/server/flags.ts";
import { announce, cannotListen, flagsOrExit } from "../web/server/program.ts";
import { startServer } from "../web/server/server.ts";
import { Site } from "../web/server/site.ts";

const flags = flagsOrExit();
const site = new Site(flags.site ?? "dist");
const pages: RequestListener = (request, response) => {
  // Without the service worker, a reload always shows the newest build.
  if (pathOf(request) === "/service-worker.js") response.writeHead(204).end();
  else void site.serve(request, response);
};

// Saves belong to an origin, so the port stays the same unless it is taken.
const server = await startServer(pages, { ...flags, port: flags.port ?? defaultPort })
  .catch(() => startServer(pages, flags))
  .catch((error) => cannotListen(flags, error));
const url = announce(server, " (Ctrl+C stops it)");
if (flags.host === "127.0.0.1")
  console.log("Only this machine can reach it. For friends on your network, add --host 0.0.0.0.");

const opener = process.platform === "darwin" ? "open" : "xdg-open";
if (opener === "open" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  spawn(opener, [url], { stdio: "ignore" }).on("error", () => console.log("Open that address in a browser."));
