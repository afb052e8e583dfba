// Opens either kind of database, at the latest version of the schema.
import type { Backend } from "./backend.ts";
import { migrate, readVersion } from "./migrations.ts";

export type Location = { file: string } | { url: string };
export type Database = Omit<Backend, "types">;

/** `patience` is the seconds for which the database may keep a query waiting, or 0 for as long as it takes. */
export async function openDatabase(location: Location, patience: number): Promise<Database> {
  const backend =
    "file" in location
      ? (await import("./sqlite.ts")).openSqlite(location.file, patience)
      : (await import("./postgres.ts")).openPostgres(location.url, patience);
  try {
    await backend.write((db) => migrate(db, backend.types));
  } catch (error) {
    await backend.close();
    // The URL may hold a password.
    const name = "file" in location ? location.file : "of DATABASE_URL";
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`cannot use the database ${name}: ${message || code}.`);
  }
  return {
    read: backend.read,
    write: (work) => backend.write((db) => readVersion(db).then(() => work(db))),
    close: backend.close,
  };
}
