// The schema's history. A released migration never changes: add another.
import { type Expression, sql } from "kysely";
import type { Queries } from "./tables.ts";

/** The column types that the two databases spell differently. */
export interface ColumnTypes {
  /** Text that sorts by its bytes, whatever the database's language. */
  key: Expression<unknown>;
  bytes: Expression<unknown>;
}

type Migration = (db: Queries, types: ColumnTypes) => Promise<void>;

async function createBoards(db: Queries, { key, bytes }: ColumnTypes): Promise<void> {
  const statements = [
    sql`create table totals (serial bigint not null, bytes bigint not null)`,
    sql`insert into totals values (0, 0)`,
    sql`create table runs (id ${key} not null primary key, player ${key} not null,
      inputs ${key} not null unique, outcome ${key} not null unique, hidden integer not null,
      name text not null, result text, replay ${bytes})`,
    sql`create index runs_by_player on runs (player)`,
    sql`create table barred (player ${key} not null primary key)`,
    sql`create table boards (id ${key} not null primary key, challenge text)`,
    sql`create table placings (board ${key} not null, player ${key} not null, position ${key} not null,
      run ${key} not null, primary key (board, player, position))`,
    sql`create index placings_by_run on placings (run)`,
    sql`create table entries (board ${key} not null, position ${key} not null, player ${key} not null,
      run ${key} not null, name text not null, primary key (board, position), unique (player, board))`,
    sql`create table spans (board ${key} not null, level integer not null, start ${key} not null,
      size integer not null, children integer not null, primary key (board, level, start))`,
  ];
  for (const statement of statements) await statement.execute(db);
}

const migrations: Migration[] = [createBoards];

export const schemaVersion = migrations.length;

export class NewerSchema extends Error {
  readonly code = "newer-schema";

  constructor(version: number) {
    super(
      `its schema is version ${version}, and this server knows up to ${schemaVersion}. Upgrade the server`,
    );
  }
}

/** Throws if a newer server has been at the database, whose tables this one could damage. */
export async function readVersion(db: Queries): Promise<number> {
  const { version = 0 } = (await db.selectFrom("schema_version").select("version").executeTakeFirst()) ?? {};
  if (version > schemaVersion) throw new NewerSchema(version);
  return version;
}

/**
 * Run it under the write lock: then of several servers that start at once, one migrates, whole or not at all.
 * Kysely's own migrator has neither a lock nor a transaction on SQLite.
 */
export async function migrate(db: Queries, types: ColumnTypes): Promise<void> {
  await sql`create table if not exists schema_version (version integer not null)`.execute(db);
  const version = await readVersion(db);
  if (version === schemaVersion) return;
  for (const migration of migrations.slice(version)) await migration(db, types);
  await db.deleteFrom("schema_version").execute();
  await db.insertInto("schema_version").values({ version: schemaVersion }).execute();
}
