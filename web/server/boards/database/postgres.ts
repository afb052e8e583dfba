import { Socket } from "node:net";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Backend } from "./backend.ts";
import type { Tables } from "./tables.ts";

/** "SWRP". Any number would do that no other user of the database locks. */
const writeLock = 0x53575250;

// No number here is beyond a double's whole numbers.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

function openPool(url: string, patience: number): pg.Pool {
  const milliseconds = patience * 1000;
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 4,
    connectionTimeoutMillis: milliseconds || 15_000,
    idleTimeoutMillis: milliseconds / 2,
    // A database that falls silent closes nothing, and its connections would be waited on for ever.
    stream() {
      const socket: Socket = new Socket().setTimeout(milliseconds, () => socket.destroy());
      return socket;
    },
  });
  // The pool drops a broken connection, and any query on it fails. Unheard, the event would end the process.
  const ignore = () => {};
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

export function openPostgres(url: string, patience: number): Backend {
  // Writers that wait for the lock must not use up the readers' connections.
  const open = () => new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(url, patience) }) });
  const [reader, writer] = [open(), open()];
  // A server that hangs must not keep the lock from the others, and a query that is given up must not stay queued.
  const limit = String(Math.round(patience * 1000));
  const lock = sql`select set_config('idle_in_transaction_session_timeout', ${limit}, true),
    set_config('lock_timeout', ${limit}, true), pg_advisory_xact_lock(${sql.lit(writeLock)})`;
  return {
    types: { key: sql`text collate "C"`, bytes: sql`bytea` },
    read: (work) =>
      reader.transaction().setIsolationLevel("repeatable read").setAccessMode("read only").execute(work),
    write: (work) =>
      writer
        .transaction()
        .setIsolationLevel("read committed") // Each query then sees what the lock's last holder wrote.
        .execute((db) => lock.execute(db).then(() => work(db))),
    close: async () => void (await Promise.all([reader.destroy(), writer.destroy()])),
  };
}
