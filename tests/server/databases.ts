// An empty database of either kind. PostgreSQL is started here, on loopback, in a temporary folder.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import pg from "pg";
import { listen } from "../../scripts/server.ts";

/** PostgreSQL will not run as root. */
function ownerFor(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) =>
    Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" })),
  );
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function startPostgres() {
  const folder = mkdtempSync(`${tmpdir()}/shardwake-postgres-`);
  const place = { cwd: folder, ...ownerFor(folder) };
  const password = randomUUID();
  writeFileSync(`${folder}/password`, password, { mode: 0o644 });
  const setup = "-D data -U tester -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync";
  execFileSync("initdb", setup.split(" "), { ...place, stdio: ["ignore", "ignore", "inherit"] });
  const spare = await listen(() => {});
  spare.close();
  const { port } = new URL(spare.url);
  const urlOf = (name) => `postgres://tester:${password}@127.0.0.1:${port}/${name}`;

  let child: ChildProcess;
  let closed: Promise<unknown>;
  async function start() {
    const all = ["listen_addresses=127.0.0.1", "unix_socket_directories=", `port=${port}`];
    const flags = ["-D", "data", ...all.flatMap((one) => ["-c", one])];
    child = spawn("postgres", flags, { ...place, stdio: ["ignore", "ignore", "pipe"] });
    closed = once(child, "close");
    let said = "";
    await new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", () => reject(new Error(said)));
      child.stderr.on("data", (text) => {
        said = said.slice(-2000) + text;
        if (said.includes("ready to accept connections")) resolve();
      });
    });
  }
  /** As a crash would: it writes nothing more. */
  async function halt() {
    child.kill("SIGQUIT");
    await closed;
  }
  async function query(url, text) {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }
  await start();

  let count = 0;
  return {
    start,
    halt,
    query,
    async create() {
      await query(urlOf("postgres"), `create database boards${++count}`);
      return { url: urlOf(`boards${count}`) };
    },
    async stop() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** `create()` gives an empty database's location, and `stop()` removes them all. */
export function sqliteFiles() {
  const folder = mkdtempSync(`${tmpdir()}/shardwake-sqlite-`);
  let count = 0;
  return {
    create: async () => ({ file: `${folder}/boards ${++count}.sqlite` }),
    stop: async () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** The flags and the environment that name a database to the program. */
export const naming = (location) =>
  location.file
    ? { flags: ["--database", location.file], env: {} }
    : { flags: [], env: { DATABASE_URL: location.url } };
