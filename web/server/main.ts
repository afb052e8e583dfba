#!/usr/bin/env node
// shardwake-server.
import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join, resolve } from "node:path";
import { defaultPort, readFlags, usage } from "./flags.ts";
import { startServer } from "./server.ts";
import { Site } from "./site.ts";

const listenFaults: Record<string, string> = {
  EADDRINUSE: "the port is in use",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this machine has no such address",
};

function fail(message: string, status: number): never {
  console.error(`shardwake-server: ${message}`);
  process.exit(status);
}

function flagsOrExit(): ReturnType<typeof readFlags> {
  try {
    return readFlags(process.argv.slice(2));
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${usage}`, 2);
  }
}

const { help, port = defaultPort, host, site, ice, origins } = flagsOrExit();
if (help) {
  console.log(usage);
  process.exit(0);
}

// In the checkout and in the npm package alike, the site is two folders up.
const folder = resolve(site ?? join(import.meta.dirname, "../../dist"));
const hasSite = existsSync(join(folder, "index.html"));
if (site !== undefined && !hasSite) fail(`there is no index.html in ${folder}.`, 2);
const files = new Site(folder);
const pages: RequestListener = (request, response) => {
  if (hasSite) void files.serve(request, response);
  else response.writeHead(404).end("This Shardwake server has rooms, but no site.");
};

const server = await startServer(pages, { port, host, ice, origins }).catch((error: NodeJS.ErrnoException) =>
  fail(`cannot listen on ${host}, port ${port}: ${listenFaults[error.code ?? ""] ?? error.message}.`, 1),
);
console.log(`Shardwake is at ${server.url}/${hasSite ? "" : " (rooms only: name the site with --site)"}`);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, server.close);
