// Serves dist/ and opens it.
import { spawn } from "node:child_process";
import { type Handler, listen, pathOf, sendFile } from "./server.ts";

const serveSite: Handler = (request, response) => {
  // Without the service worker, a reload always shows the newest build.
  if (pathOf(request) === "/service-worker.js") response.writeHead(204).end();
  else void sendFile("dist", pathOf(request), response);
};

// Saves belong to an origin, so the port stays the same unless it is taken.
const { url } = await listen(serveSite, 8642).catch(() => listen(serveSite));
console.log(`Shardwake is at ${url}/ (Ctrl+C stops it)`);

const opener = process.platform === "darwin" ? "open" : "xdg-open";
if (opener === "open" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  spawn(opener, [url], { stdio: "ignore" }).on("error", () => console.log("Open that address in a browser."));
