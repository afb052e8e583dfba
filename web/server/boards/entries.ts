// What each board shows.
import { sql } from "kysely";
import type { BoardPage, Entry } from "../../src/boards/protocol.ts";
import { assistedSuffix, type Pinned } from "./challenges.ts";
import type { Queries, Tables } from "./database/tables.ts";
import { placeOf, recount, scoreAt } from "./ranking.ts";

const neighbours = 2;

const entriesOf = (db: Queries, board: string) =>
  db.selectFrom("entries").selectAll().where("board", "=", board);

const entryOf = (db: Queries, board: string, player: string) =>
  entriesOf(db, board).where("player", "=", player).executeTakeFirst();

export async function isBarred(db: Queries, player: string): Promise<boolean> {
  return !!(await db.selectFrom("barred").selectAll().where("player", "=", player).executeTakeFirst());
}

/** Makes a player's entry their best run that may be shown. Call it after any change to their runs. */
export async function refreshEntry(db: Queries, board: string, player: string): Promise<void> {
  const best = (await isBarred(db, player))
    ? undefined
    : await db
        .selectFrom("placings")
        .innerJoin("runs", "runs.id", "placings.run")
        .where("board", "=", board)
        .where("placings.player", "=", player)
        .where("hidden", "=", 0)
        .select(["position", "run", "name"])
        .orderBy("position")
        .limit(1)
        .executeTakeFirst();
  const shown = await entryOf(db, board, player);
  if (shown?.position === best?.position) return;
  if (shown) {
    await db
      .deleteFrom("entries")
      .where("board", "=", board)
      .where("position", "=", shown.position)
      .execute();
    await recount(db, board, shown.position, -1);
  }
  if (best) {
    await db
      .insertInto("entries")
      .values({ board, player, ...best })
      .execute();
    await recount(db, board, best.position, 1);
  }
}

/** The place of a player's entry, if they have one. */
export async function placeOfPlayer(db: Queries, board: string, player: string): Promise<number | undefined> {
  const entry = await entryOf(db, board, player);
  return entry && placeOf(db, board, entry.position);
}

/** `rows` follow each other on their board. */
async function withPlaces(db: Queries, rows: Tables["entries"][], reader?: string): Promise<Entry[]> {
  const first = rows[0] ? await placeOf(db, rows[0].board, rows[0].position) : 1;
  return rows.map(({ name, position, run, player }, index) => ({
    ...{ place: first + index, name, score: scoreAt(position), run },
    ...(player === reader && { own: true }),
  }));
}

export async function readEntries(
  db: Queries,
  board: string,
  { after = "", limit, player }: { after?: string; limit: number; player?: string },
): Promise<Pick<BoardPage, "entries" | "next">> {
  const rows = await entriesOf(db, board)
    .where("position", ">", after)
    .orderBy("position")
    .limit(limit + 1)
    .execute();
  const next = rows.length > limit ? rows[limit - 1]?.position : undefined;
  return { entries: await withPlaces(db, rows.slice(0, limit), player), next };
}

export async function readAround(db: Queries, board: string, player: string): Promise<Entry[] | undefined> {
  const own = await entryOf(db, board, player);
  if (!own) return undefined;
  const nearest = entriesOf(db, board).limit(neighbours);
  const above = await nearest.where("position", "<", own.position).orderBy("position", "desc").execute();
  const below = await nearest.where("position", ">", own.position).orderBy("position").execute();
  return withPlaces(db, [...above.reverse(), own, ...below], player);
}

/** The ids of the standard boards that show something. */
export async function listStandardBoards(db: Queries, after: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom("boards")
    .select("id")
    .where("challenge", "is", null)
    .where("id", ">", after)
    .where(firstRowOf("entries"), "is not", null)
    .orderBy("id")
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

/** The challenge of each operator's board that holds a run. */
export async function readBegunContests(db: Queries): Promise<Map<string, Pinned>> {
  const rows = await db
    .selectFrom("boards")
    .selectAll()
    .where("challenge", "is not", null)
    .where(firstRowOf("placings"), "is not", null)
    .execute();
  const plain = (id: string) => (id.endsWith(assistedSuffix) ? id.slice(0, -assistedSuffix.length) : id);
  return new Map(rows.map(({ id, challenge }) => [plain(id), JSON.parse(challenge ?? "")]));
}

/** One look in an index for each board. PostgreSQL may turn `exists` into a join that reads every row. */
function firstRowOf(table: "entries" | "placings") {
  return sql`(select min(${sql.ref(table === "entries" ? "position" : "player")}) from ${sql.table(table)}
    where board = boards.id)`;
}
