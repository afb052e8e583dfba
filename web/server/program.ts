// What shardwake-server and `./build.sh play` share as programs.
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { collectDefaultMetrics } from "prom-client";
import type { BoardService } from "./boards/boards.ts";
import { openRemoteBoards } from "./boards/remote.ts";
import { type Flags, readFlags, usage } from "./flags.ts";
import type { Monitor } from "./monitor.ts";
import { listen } from "./server.ts";
import { pathOf } from "./site.ts";

const listenFaults: Record<string, string> = {
  EADDRINUSE: "the port is in use",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this machine has no such address",
};

export function fail(message: string, status: number): never {
  console.error(`shardwake-server: ${message}`);
  process.exit(status);
}

export function flagsOrExit(): Flags {
  try {
    const flags = readFlags(process.argv.slice(2), process.env);
    if (!flags.help) return flags;
  } catch (error) {
    fail(`${(error as Error).message}\n\n${usage}`, 2);
  }
  console.log(usage);
  process.exit(0);
}

const needsDatabase = (what: string): never =>
  fail(`${what} needs --database FILE, or DATABASE_URL in the environment.`, 2);

/** Undefined if the flags name no database. */
export async function boardsOrExit({
  database,
  boardsFile,
  boardLimits,
}: Flags): Promise<BoardService | undefined> {
  if (!database) return boardsFile === undefined ? undefined : needsDatabase("--boards");
  return openRemoteBoards({ database, file: boardsFile, limits: boardLimits }).catch((error) =>
    fail(error.message, 1),
  );
}

/** If the flags hold an operator's command, the program ends with it. */
export async function exitAfterCommand({ command, database }: Flags): Promise<void> {
  if (!command) return;
  const { runCommand } = await import("./boards/commands.ts");
  const done = runCommand(command, database ?? needsDatabase(command.name));
  console.log(await done.catch((error) => fail(error.message, 1)));
  process.exit(0);
}

export function cannotListen(host: string, port: number, error: NodeJS.ErrnoException): never {
  fail(`cannot listen on ${host}, port ${port}: ${listenFaults[error.code ?? ""] ?? error.message}.`, 1);
}

/** A server on every address names those that others can use, since a room's link is its page's address. */
export function addressesOf(url: string, interfaces = networkInterfaces()): string[] {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [url];
  const outer = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return [...outer.map(({ address }) => address), "127.0.0.1"].map((name) => `http://${name}:${port || 80}`);
}

/** Resolves to where they are, if the flags ask for them. They alone do not keep the process alive. */
export async function serveMetrics(
  { metricsPort }: Flags,
  { registry }: Monitor,
): Promise<string | undefined> {
  if (metricsPort === undefined) return undefined;
  collectDefaultMetrics({ register: registry });
  const http = createServer(async (request, response) => {
    if (pathOf(request) !== "/metrics") response.writeHead(404).end("Not found");
    else response.setHeader("Content-Type", registry.contentType).end(await registry.metrics());
  });
  http.unref().on("connection", (socket) => socket.unref());
  const host = "127.0.0.1";
  return `${await listen(http, metricsPort, host).catch((error) => cannotListen(host, metricsPort, error))}/metrics`;
}
