#!/usr/bin/env node
// shardwake-server.
import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join, resolve } from "node:path";
import { defaultPort } from "./flags.ts";
import { announce, cannotListen, fail, flagsOrExit } from "./program.ts";
import { startServer } from "./server.ts";
import { Site } from "./site.ts";

const flags = flagsOrExit();

// In the checkout and in the npm package alike, the site is two folders up.
const folder = resolve(flags.site ?? join(import.meta.dirname, "../../dist"));
const hasSite = existsSync(join(folder, "index.html"));
if (flags.site !== undefined && !hasSite) fail(`there is no index.html in ${folder}.`, 2);
const files = new Site(folder);
const pages: RequestListener = (request, response) => {
  if (hasSite) void files.serve(request, response);
  else response.writeHead(404).end("This Shardwake server has rooms, but no site.");
};

const server = await startServer(pages, { ...flags, port: flags.port ?? defaultPort }).catch((error) =>
  cannotListen(flags, error),
);
announce(server, hasSite ? "" : " (rooms only: name the site with --site)");
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, server.close);
