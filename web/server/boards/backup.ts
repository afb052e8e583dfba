// A backup is the rows of every table as lines of JSON, gzipped, so either kind of database can restore it.
// The first line names the format and the last closes it. Each between is [table, row].
import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { sql } from "kysely";
import type { Database } from "./database/database.ts";
import { readVersion, schemaVersion } from "./database/migrations.ts";
import type { Queries, Tables } from "./database/tables.ts";

type Table = Exclude<keyof Tables, "schema_version">;
type Row = Record<string, unknown>;

const format = "shardwake-boards";
const lastLine = '"end"';

/** Each table's unique key, by which it is read in pages. */
const keys: Record<Table, string[]> = {
  totals: ["serial"],
  runs: ["id"],
  barred: ["player"],
  boards: ["id"],
  placings: ["board", "player", "position"],
  entries: ["board", "position"],
  spans: ["board", "level", "start"],
};
const tables = Object.keys(keys) as Table[];

/** A run may have a megabyte. */
const batchOf = (table: Table): number => (table === "runs" ? 50 : 1000);

async function* rowsOf(db: Queries, table: Table): AsyncGenerator<Row> {
  const key = sql.join(keys[table].map((column) => sql.ref(column)));
  for (let after = sql``; ; ) {
    const page = sql<Row>`select * from ${sql.table(table)} ${after} order by ${key} limit ${batchOf(table)}`;
    const { rows } = await page.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield* rows;
    after = sql`where (${key}) > (${sql.join(keys[table].map((column) => last[column]))})`;
  }
}

/** Servers may run meanwhile. The file is replaced only by a whole backup. Resolves to the number of runs. */
export async function backUp(database: Database, file: string): Promise<number> {
  let runs = 0;
  async function* lines(db: Queries): AsyncGenerator<string> {
    yield `${JSON.stringify({ format, version: await readVersion(db) })}\n`;
    for (const table of tables)
      for await (const row of rowsOf(db, table)) {
        if (row.replay instanceof Uint8Array) {
          row.replay = Buffer.from(row.replay).toString("base64");
          runs++;
        }
        yield `${JSON.stringify([table, row])}\n`;
      }
    yield `${lastLine}\n`;
  }
  const draft = `${file}.${randomUUID()}.part`;
  try {
    await database.read((db) =>
      pipeline(lines(db), createGzip(), createWriteStream(draft, { flush: true, mode: 0o600 })),
    );
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return runs;
}

async function* linesOf(file: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding("utf8");
  const bytes = createReadStream(file).on("error", (error) => text.destroy(error));
  let rest = "";
  try {
    for await (const chunk of bytes.pipe(text)) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } finally {
    bytes.destroy();
  }
}

function checkFirstLine(line: string | undefined): void {
  if (!line?.startsWith(`{"format":"${format}"`)) throw new Error("it is not a backup of Shardwake's boards");
  const { version } = JSON.parse(line);
  if (version !== schemaVersion)
    throw new Error(
      `its schema is version ${version}, and this server's is ${schemaVersion}. Restore it with the release that made it`,
    );
}

async function insertAll(db: Queries, lines: AsyncIterable<string>): Promise<number> {
  let [runs, ended] = [0, false];
  let [table, batch]: [Table, Row[]] = ["totals", []];
  async function flush(): Promise<void> {
    const rows = batch.splice(0) as Tables[Table][];
    if (rows.length > 0) await db.insertInto(table).values(rows).execute();
  }
  for await (const line of lines) {
    ended = line === lastLine;
    if (ended) continue; // gzip's checksum is still to come.
    const [name, row] = JSON.parse(line);
    if (!tables.includes(name)) throw new Error("it has an unknown table");
    if (name !== table || batch.length === batchOf(table)) await flush();
    if (typeof row.replay === "string") {
      row.replay = Buffer.from(row.replay, "base64");
      runs++;
    }
    table = name;
    batch.push(row);
  }
  if (!ended) throw new Error("it is cut short");
  await flush();
  return runs;
}

/** Whole or not at all. Resolves to the number of runs. */
export function restore(database: Database, file: string, replace: boolean): Promise<number> {
  return database.write(async (db) => {
    const lines = linesOf(file);
    try {
      checkFirstLine((await lines.next()).value);
      if (!replace && (await db.selectFrom("runs").select("id").limit(1).executeTakeFirst()))
        throw new Error("the database already has runs. Add --replace to erase them");
      for (const table of tables) await db.deleteFrom(table).execute();
      return await insertAll(db, lines);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const damaged = code?.startsWith("Z_") || error instanceof SyntaxError;
      throw damaged ? new Error(`it is damaged, or is not a backup (${message})`) : error;
    } finally {
      await lines.return(undefined);
    }
  });
}
