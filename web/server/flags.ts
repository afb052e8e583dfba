// The command line of shardwake-server.
import { parseArgs } from "node:util";
import type { IceServer } from "../src/online/protocol.ts";

export const defaultPort = 8642;

export const usage = `Usage: shardwake-server [--port N] [--host ADDRESS] [--site FOLDER] [--ice URL]... [--origin URL]...

Serves Shardwake and its online rooms. It stores nothing.

  --port N         default ${defaultPort}; 0 takes any free port
  --host ADDRESS   default 127.0.0.1, which only this machine can reach; 0.0.0.0 is every IPv4 address
  --site FOLDER    the built site; by default the one that came with this server
  --ice URL        stun:HOST[:PORT] or turn:USER:PASSWORD@HOST[:PORT], to help players connect directly
  --origin URL     another site whose pages may use the rooms, such as https://example.com`;

export interface Flags {
  help: boolean;
  port: number | undefined;
  host: string;
  site: string | undefined;
  ice: IceServer[];
  origins: string[];
}

function readPort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new Error(`--port takes a number from 0 to 65535, not "${text}".`);
  return Number(text);
}

function readIce(text: string): IceServer {
  const [, scheme = "", username, credential, place] =
    /^(stuns?|turns?):(?:([^:@]+):(.+)@)?((?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:\?transport=(?:udp|tcp))?)$/i.exec(
      text,
    ) ?? [];
  if (!place || scheme.startsWith("turn") !== (username !== undefined))
    throw new Error(`--ice takes stun:HOST[:PORT] or turn:USER:PASSWORD@HOST[:PORT], not "${text}".`);
  return { urls: `${scheme}:${place}`, username, credential };
}

function readOrigin(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error(`--origin takes a site's address, such as https://example.com, not "${text}".`);
  return url.origin;
}

/** Throws an error that names the flag at fault. */
export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: "boolean", short: "h", default: false },
      port: { type: "string" },
      host: { type: "string", default: "127.0.0.1" },
      site: { type: "string" },
      ice: { type: "string", multiple: true, default: [] },
      origin: { type: "string", multiple: true, default: [] },
    },
  });
  // Node would take an empty address for every address.
  if (values.host === "") throw new Error("--host takes an address, such as 0.0.0.0.");
  return {
    help: values.help,
    port: values.port === undefined ? undefined : readPort(values.port),
    host: values.host,
    site: values.site,
    ice: values.ice.map(readIce),
    origins: values.origin.map(readOrigin),
  };
}
