// An entry's place, without counting all that are above it. SQL's indexes keep no counts, so `spans` is a counted
// B-tree over each board's positions. A span runs from its start to the next of its level. Those of level 0 hold
// entries, and the others hold spans of the level below, the first of which shares their start. A span splits when
// it has too many children, whatever the scores are, so a place adds up at most `mostChildren` rows of each level.
import type { Queries } from "./database/tables.ts";

export const mostChildren = 64;
/** The top level is unbounded, but gains a span for no fewer than 32,768 entries. */
export const levels = [0, 1, 2];

const [scoreDigits, serialDigits] = [16, 12];

/** A text that sorts the higher score first, and of equal scores the earlier post. */
export const positionOf = (score: number, serial: number): string =>
  String(Math.max(0, Number.MAX_SAFE_INTEGER - score)).padStart(scoreDigits, "0") +
  String(serial).padStart(serialDigits, "0");

export const scoreAt = (position: string): number =>
  Number.MAX_SAFE_INTEGER - Number(position.slice(0, scoreDigits));

export const isPosition = (text: string): boolean =>
  text.length === scoreDigits + serialDigits && /^\d+$/.test(text);

const spansOf = (db: Queries, board: string, level: number) =>
  db.selectFrom("spans").where("board", "=", board).where("level", "=", level);

/** The start of the span that holds a position, by level. */
async function pathTo(db: Queries, board: string, position: string): Promise<string[]> {
  const startAt = (level: number) =>
    spansOf(db, board, level)
      .where("start", "<=", position)
      .select("start")
      .orderBy("start", "desc")
      .limit(1);
  const row = await db
    .selectNoFrom(levels.map((level) => startAt(level).as(`level${level}`)))
    .executeTakeFirstOrThrow();
  return levels.map((level) => row[`level${level}`] ?? "");
}

export async function placeOf(db: Queries, board: string, position: string): Promise<number> {
  const path = await pathTo(db, board, position);
  const spansBefore = (level: number) =>
    spansOf(db, board, level)
      .where("start", ">=", path[level + 1] ?? "")
      .where("start", "<", path[level] ?? "")
      .select(({ fn }) => fn.sum<number>("size").as("count"));
  const entriesBefore = db
    .selectFrom("entries")
    .where("board", "=", board)
    .where("position", ">=", path[0] ?? "")
    .where("position", "<", position)
    .select(({ fn }) => fn.countAll<number>().as("count"));
  const counts = await db
    .selectNoFrom(
      [entriesBefore, ...levels.map(spansBefore)].map((count, index) => count.as(`count${index}`)),
    )
    .executeTakeFirstOrThrow();
  return Object.values(counts).reduce((place: number, count) => place + (count ?? 0), 1);
}

/** For a new board. */
export async function plantSpans(db: Queries, board: string): Promise<void> {
  const first = levels.map((level) => ({ board, level, start: "", size: 0, children: Math.min(level, 1) }));
  await db.insertInto("spans").values(first).execute();
}

/** Call it after adding an entry, with 1, and after removing one, with -1. Spans never merge. */
export async function recount(
  db: Queries,
  board: string,
  position: string,
  change: 1 | -1,
  most = mostChildren,
): Promise<void> {
  let newChildren: number = change;
  for (const [level, start] of (await pathTo(db, board, position)).entries()) {
    const span = db
      .updateTable("spans")
      .where("board", "=", board)
      .where("level", "=", level)
      .where("start", "=", start);
    const { size, children } = await span
      .set((row) => ({ size: row("size", "+", change), children: row("children", "+", newChildren) }))
      .returning(["size", "children"])
      .executeTakeFirstOrThrow();
    newChildren = 0;
    if (children <= most) continue;

    const moved = (await childrenOf(db, board, level, start, children)).slice(most / 2);
    const movedSize = moved.reduce((sum, child) => sum + child.size, 0);
    await span.set({ size: size - movedSize, children: children - moved.length }).execute();
    await db
      .insertInto("spans")
      .values({ board, level, start: moved[0]?.start ?? "", size: movedSize, children: moved.length })
      .execute();
    newChildren = 1;
  }
}

function childrenOf(db: Queries, board: string, level: number, start: string, count: number) {
  if (level > 0) {
    const spans = spansOf(db, board, level - 1).where("start", ">=", start);
    return spans.select(["start", "size"]).orderBy("start").limit(count).execute();
  }
  return db
    .selectFrom("entries")
    .where("board", "=", board)
    .where("position", ">=", start)
    .select((row) => ["position as start", row.lit(1).as("size")])
    .orderBy("position")
    .limit(count)
    .execute();
}
