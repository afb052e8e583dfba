// What the server says on its command line.
import { networkInterfaces } from "node:os";
import { defaultPort, type Flags, readFlags, usage } from "./flags.ts";
import type { Server } from "./server.ts";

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
    const flags = readFlags(process.argv.slice(2));
    if (!flags.help) return flags;
  } catch (error) {
    fail(`${(error as Error).message}\n\n${usage}`, 2);
  }
  console.log(usage);
  process.exit(0);
}

export function cannotListen({ host, port = defaultPort }: Flags, error: NodeJS.ErrnoException): never {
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

/** Prints where the server is, and returns the first address. */
export function announce({ url }: Server, note: string): string {
  const [first = url, ...others] = addressesOf(url);
  console.log(`Shardwake is at ${first}/${note}`);
  for (const other of others) console.log(`and at ${other}/`);
  return first;
}
