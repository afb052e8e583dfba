// One connection to an SQLite file, in a worker thread, since node:sqlite blocks while the disk works.
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";

const sqliteBusy = 5;
const mostStatements = 200;

function connect(file: string, patience: number): DatabaseSync {
  const sqlite = process.getBuiltinModule?.("node:sqlite");
  if (!sqlite) throw new Error(`SQLite needs Node 22.13 or later, and this is ${process.versions.node}`);
  const database = new sqlite.DatabaseSync(file);
  const milliseconds = patience * 1000 || 2 ** 31 - 1;
  database.exec(`pragma busy_timeout = ${milliseconds}`);
  for (const deadline = performance.now() + milliseconds; ; ) {
    try {
      database.exec(`pragma journal_mode = wal; pragma journal_size_limit = ${16 << 20};
        pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = on`);
      return database;
    } catch (error) {
      // Two servers that make the file at once can collide here, where SQLite does not wait by itself.
      if ((error as { errcode?: number }).errcode !== sqliteBusy || performance.now() > deadline) throw error;
    }
  }
}

export function openSqliteFile({ file, patience }: { file: string; patience: number }) {
  let database: DatabaseSync | undefined;
  let inTransaction = false;
  const statements = new Map<string, StatementSync>();

  function query(sql: string, parameters: readonly unknown[] = []): unknown[] {
    // If this thread has replaced one that died, the rest of that one's transaction must not be written alone.
    if (!database || !inTransaction) throw new Error("The transaction was lost.");
    if (statements.size > mostStatements) statements.clear();
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement.all(...(parameters as SQLInputValue[]));
  }

  return {
    query,
    begin(kind: "deferred" | "immediate"): void {
      database ??= connect(file, patience);
      database.exec(`begin ${kind}`);
      inTransaction = true;
    },
    commit(): void {
      query("commit");
      inTransaction = false;
    },
    rollback(): void {
      inTransaction = false;
      try {
        database?.exec("rollback");
      } catch {
        // After a full disk SQLite has rolled back already, and the first error is the one to report.
      }
    },
    close(): void {
      database?.close();
      database = undefined;
    },
  };
}
