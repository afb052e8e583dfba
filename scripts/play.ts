// Serves dist/, with rooms for online play, and opens it.
import { spawn } from "node:child_process";
import type { RequestListener } from "node:http";
import { pathOf } from "../web/server/files.ts";
import { defaultPort } from "../web/server/flags.ts";
import { startServer } from "../web/server/server.ts";
import { Site } from "../web/server/site.ts";

const site = new Site("dist");
const pages: RequestListener = (request, response) => {
  // Without the service worker, a reload always shows the newest build.
  if (pathOf(request) === "/service-worker.js") response.writeHead(204).end();
  else void site.serve(request, response);
};

// Saves belong to an origin, so the port stays the same unless it is taken.
const { url } = await startServer(pages, { port: defaultPort }).catch(() => startServer(pages));
console.log(`Shardwake is at ${url}/ (Ctrl+C stops it)`);
console.log("Only this machine can reach it. To play with friends, see docs/online.md.");

const opener = process.platform === "darwin" ? "open" : "xdg-open";
if (opener === "open" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  spawn(opener, [url], { stdio: "ignore" }).on("error", () => console.log("Open that address in a browser."));
