// The command line and the environment of shardwake-server.
import { parseArgs } from "node:util";
import type { IceServer } from "../src/online/protocol.ts";
import type { Location } from "./boards/database/database.ts";
import { type BoardLimits, defaultBoardLimits, perAddressOnBoards } from "./boards/limits.ts";
import { needsSecret, readIceServer } from "./ice.ts";
import { defaultLimits, type Limits, perAddress } from "./limits.ts";

export const defaultPort = 8642;

export const usage = `Usage: shardwake-server [FLAG]...
       shardwake-server COMMAND [--database FILE]

Serves Shardwake, its online rooms and its boards, and logs JSON lines to standard output.
Without a database it has no boards, and stores nothing.

  --port N           default ${defaultPort}; 0 takes any free port
  --host ADDRESS     default 127.0.0.1, which only this machine can reach; 0.0.0.0 is every IPv4 address
  --site FOLDER      the built site; by default the one that came with this server
  --ice URI          stun:HOST[:PORT] or turn:HOST[:PORT], to help players connect directly; may be repeated
  --origin URL       another site whose pages may use the rooms and post runs, or null for sandboxed frames; may be repeated
  --per-address N    connections from one IPv4 address or IPv6 /64; default ${defaultLimits.connectionsPerAddress}
  --metrics-port N   serve Prometheus metrics at /metrics on that port of 127.0.0.1
  --database FILE    keep boards in this SQLite file, which is made if need be
  --boards FILE      boards of your own, as JSON: [{id, title, challenge, opens, closes}]
  --storage MB       the most that posted runs may take; default ${defaultBoardLimits.storageBytes / 1e6}

  DATABASE_URL       in the environment: keep boards in this PostgreSQL database, unless there is a --database
  TURN_SECRET        in the environment: the secret shared with the TURN servers, for short-lived credentials

Commands, where RUN is a run's id or its short link:

  hide RUN, unhide RUN       take a run off the boards and its link, or put it back
  bar RUN, unbar RUN         refuse the key that posted it and hide all its runs, or undo that
  backup FILE                write all the boards to a file, which either kind of database can restore
  restore FILE [--replace]   read them back; a database that has runs needs --replace`;

const commandNames = ["hide", "unhide", "bar", "unbar", "backup", "restore"] as const;

export interface Command {
  name: (typeof commandNames)[number];
  subject: string;
  replace: boolean;
}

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
  database: Location | undefined;
  boardsFile: string | undefined;
  boardLimits: Partial<BoardLimits>;
  command: Command | undefined;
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

function readDatabase(file: string | undefined, url: string | undefined): Location | undefined {
  if (file === "" || file?.includes("://"))
    throw new Error("--database takes an SQLite file. A PostgreSQL address goes in DATABASE_URL.");
  if (file !== undefined) return { file };
  if (url && !/^postgres(ql)?:\/\//.test(url))
    throw new Error(
      "DATABASE_URL takes postgres://USER:PASSWORD@HOST/NAME. An SQLite file goes in --database.",
    );
  return url ? { url } : undefined;
}

function readCommand([word, subject, ...more]: string[], replace: boolean): Command | undefined {
  if (replace && word !== "restore") throw new Error("--replace goes with restore.");
  if (word === undefined) return undefined;
  const name = commandNames.find((one) => one === word);
  if (!name) throw new Error(`there is no command "${word}".`);
  if (!subject || more.length > 0)
    throw new Error(`${name} takes one ${name === "backup" || name === "restore" ? "file" : "run"}.`);
  return { name, subject, replace };
}

/** Throws an error that names the flag at fault. */
export function readFlags(args: string[], environment: NodeJS.ProcessEnv): Flags {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: "boolean", short: "h", default: false },
      port: { type: "string" },
      host: { type: "string", default: "127.0.0.1" },
      site: { type: "string" },
      ice: { type: "string", multiple: true, default: [] },
      origin: { type: "string", multiple: true, default: [] },
      "per-address": { type: "string" },
      "metrics-port": { type: "string" },
      database: { type: "string" },
      boards: { type: "string" },
      storage: { type: "string" },
      replace: { type: "boolean", default: false },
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
  const megabytes = readNumber("storage", values.storage, 1, 100_000_000);
  if (values.boards === "") throw new Error("--boards takes a file.");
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
    database: readDatabase(values.database, environment.DATABASE_URL),
    boardsFile: values.boards,
    boardLimits: {
      ...(connections ? perAddressOnBoards(connections) : {}),
      ...(megabytes ? { storageBytes: megabytes * 1e6 } : {}),
    },
    command: values.help ? undefined : readCommand(positionals, values.replace),
  };
}
