// What an operator does to a run or to the key that posted it. Nothing is erased, so each can be undone.
import type { Queries } from "./database/tables.ts";
import { refreshEntry } from "./entries.ts";
import { boardsOfRun, findRun } from "./runs.ts";

async function posterOf(db: Queries, id: string): Promise<string> {
  const run = await findRun(db, id);
  if (!run) throw new Error(`there is no run ${id}.`);
  return run.player;
}

export async function setHidden(db: Queries, id: string, hidden: boolean): Promise<void> {
  const player = await posterOf(db, id);
  await db
    .updateTable("runs")
    .set({ hidden: Number(hidden) })
    .where("id", "=", id)
    .execute();
  for (const board of await boardsOfRun(db, id)) await refreshEntry(db, board, player);
}

export async function setBarred(db: Queries, id: string, barred: boolean): Promise<void> {
  const player = await posterOf(db, id);
  await db.deleteFrom("barred").where("player", "=", player).execute();
  if (barred) await db.insertInto("barred").values({ player }).execute();
  const boards = await db
    .selectFrom("runs")
    .innerJoin("placings", "placings.run", "runs.id")
    .where("runs.player", "=", player)
    .select("board")
    .distinct()
    .execute();
  for (const { board } of boards) await refreshEntry(db, board, player);
}
