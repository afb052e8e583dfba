import type { ColumnTypes } from "./migrations.ts";
import type { Queries } from "./tables.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  types: ColumnTypes;
  /** It sees one state of the database, and waits for no writer. */
  read<T>(work: (db: Queries) => Promise<T>): Promise<T>;
  /** Writers take turns, across all servers. It resolves once the change is on disk. */
  write<T>(work: (db: Queries) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export function isDiskFull(error: unknown): boolean {
  const { code, errcode } = error as { code?: string; errcode?: number };
  const [sqliteFull, postgresFull] = [13, "53100"];
  return errcode === sqliteFull || code === postgresFull;
}
