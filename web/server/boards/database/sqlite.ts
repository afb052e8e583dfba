// Kysely's SQLite dialect, with a driver that reaches node:sqlite in a worker thread.
import { resolve } from "node:path";
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import { Thread } from "../thread.ts";
import type { Backend } from "./backend.ts";
import type { Tables } from "./tables.ts";

function open(file: string, patience: number, kind: "deferred" | "immediate"): Kysely<Tables> {
  const thread = new Thread("sqlite", { file, patience });
  const connection: DatabaseConnection = {
    executeQuery: async (query) => ({
      rows: (await thread.call("query", query.sql, query.parameters)) as [],
    }),
    streamQuery() {
      throw new Error("Read a large table in pages.");
    },
  };
  // Kysely lends the one connection to one transaction at a time.
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => connection,
    releaseConnection: async () => {},
    beginTransaction: () => thread.call("begin", kind),
    commitTransaction: () => thread.call("commit"),
    rollbackTransaction: () => thread.call("rollback"),
    destroy: () => thread.call("close").finally(() => thread.stop()),
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

export function openSqlite(name: string, patience: number): Backend {
  const file = resolve(name); // Or ":memory:" would be two databases.
  const [reader, writer] = [open(file, patience, "deferred"), open(file, patience, "immediate")];
  return {
    types: { key: sql`text`, bytes: sql`blob` },
    read: (work) => reader.transaction().execute(work),
    write: (work) => writer.transaction().execute(work),
    async close() {
      // In turn, so that the last one folds the journal into the file.
      await reader.destroy();
      await writer.destroy();
    },
  };
}
