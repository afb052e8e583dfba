// The command line and the environment of shardwake-server.
import { parseArgs } from "node:util";
import type { IceServer } from "../src/online/protocol.ts";
import { needsSecret, readIceServer } from "./ice.ts";
import { defaultLimits, type Limits, perAddress } from "./limits.ts";

export const defaultPort = 8642;

export const usage = `Usage: shardwake-server [FLAG]...

Serves Shardwake and its online rooms. It stores nothing, and logs JSON lines to standard output.

  --port N           default ${defaultPort}; 0 takes any free port
  --host ADDRESS     default 127.0.0.1, which only this machine can reach; 0.0.0.0 is every IPv4 address
  --site FOLDER      the built site; by default the one that came with this server
  --ice URI          stun:HOST[:PORT] or turn:HOST[:PORT], to help players connect directly; may be repeated
  --origin URL       another site whose pages may use the rooms, or null for sandboxed frames; may be repeated
  --per-address N    connections from one IPv4 address or IPv6 /64; default ${defaultLimits.connectionsPerAddress}
  --metrics-port N   serve Prometheus metrics at /metrics on that port of 127.0.0.1

  TURN_SECRET        in the environment: the secret shared with the TURN servers, for short-lived credentials`;

export interface Flags {
  help: boolean;
  port: number | undefined;
  metricsPort: number | undefined;
  host: string;
  site: string | undefined;
  ice: IceServer[];
  turnSecret: string | undefined;
  origins: string[];
  limits: Partial<Limits>;
}

function readNumber(flag: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
    throw new Error(`--${flag} takes a number from ${least} to ${most}, not "${text}".`);
  return Number(text);
}

function readIce(text: string): IceServer {
  try {
    return readIceServer(text);
  } catch (error) {
    throw new Error(`--ice takes ${(error as Error).message}`);
  }
}

function readOrigin(text: string): string {
  if (text === "null") return text;
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error(`--origin takes a site's address, such as https://example.com, or null, not "${text}".`);
  return url.origin;
}

/** Throws an error that names the flag at fault. */
export function readFlags(args: string[], environment: NodeJS.ProcessEnv): Flags {
  const { values } = parseArgs({
    args,
    options: {
      help: { type: "boolean", short: "h", default: false },
      port: { type: "string" },
      host: { type: "string", default: "127.0.0.1" },
      site: { type: "string" },
      ice: { type: "string", multiple: true, default: [] },
      origin: { type: "string", multiple: true, default: [] },
      "per-address": { type: "string" },
      "metrics-port": { type: "string" },
    },
  });
  // Node would take an empty address for every address.
  if (values.host === "") throw new Error("--host takes an address, such as 0.0.0.0.");
  const ice = values.ice.map(readIce);
  const turnSecret = environment.TURN_SECRET || undefined;
  const locked = ice.find(needsSecret);
  if (locked && !turnSecret)
    throw new Error(
      `--ice ${locked.urls} needs TURN_SECRET in the environment, or else turn:USER:PASSWORD@HOST.`,
    );
  const connections = readNumber("per-address", values["per-address"], 1, 1_000_000);
  return {
    help: values.help,
    port: readNumber("port", values.port, 0, 65_535),
    metricsPort: readNumber("metrics-port", values["metrics-port"], 0, 65_535),
    host: values.host,
    site: values.site,
    ice,
    turnSecret,
    origins: values.origin.map(readOrigin),
    limits: connections ? perAddress(connections) : {},
  };
}
