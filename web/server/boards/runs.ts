// Posted runs: keeping, finding and removing them.
import { randomInt } from "node:crypto";
import type { Posted } from "../../src/boards/protocol.ts";
import type { Result } from "../verifier/api.ts";
import { looksStandard } from "./challenges.ts";
import type { Queries } from "./database/tables.ts";
import type { Destination } from "./eligibility.ts";
import { isBarred, placeOfPlayer, refreshEntry } from "./entries.ts";
import { plantSpans, positionOf } from "./ranking.ts";
import type { Fingerprints } from "./referee.ts";
import { noSuchRun, Refusal } from "./refusal.ts";

export interface Post {
  player: string;
  name: string;
  replay: Uint8Array;
  fingerprints: Fingerprints;
}

export type Receipt = Omit<Posted, "link">;

export interface ShownRun {
  name: string;
  result: Result;
  replay: Uint8Array;
}

/** With no vowels, an id spells no word and never starts a command's flag. */
const idLetters = "23456789bcdfghjkmnpqrstvwxyzBCDFGHJKLMNPQRSTVWXYZ";
const newId = (): string => Array.from({ length: 10 }, () => idLetters[randomInt(idLetters.length)]).join("");
export const isRunId = (text: string): boolean => /^[A-Za-z\d]{10}$/.test(text);

/** A generous count for a run's other rows and their indexes. It stays counted when the run is deleted. */
const overheadBytes = 4096;

/** The operator's first. */
export async function boardsOfRun(db: Queries, run: string): Promise<string[]> {
  const rows = await db
    .selectFrom("placings")
    .select("board")
    .where("run", "=", run)
    .orderBy("board")
    .execute();
  return rows.map(({ board }) => board).sort((a, b) => Number(looksStandard(a)) - Number(looksStandard(b)));
}

/** A place is that of the player's entry, which may be an earlier and better run. */
async function ranksOf(db: Queries, run: string, player: string): Promise<Receipt["ranks"]> {
  const ranks = [];
  for (const board of await boardsOfRun(db, run)) {
    const place = await placeOfPlayer(db, board, player);
    if (place) ranks.push({ board, place });
  }
  return ranks;
}

const copiesOf = (db: Queries, { inputs, outcome }: Fingerprints) =>
  db
    .selectFrom("runs")
    .where((row) => row.or([row("inputs", "=", inputs), row("outcome", "=", outcome)]))
    .selectAll();

/** Throws if the post cannot be taken. If it has been already, gives the same answer again. */
export async function checkPost(db: Queries, post: Post, mostBytes: number): Promise<Receipt | undefined> {
  if (await isBarred(db, post.player))
    throw new Refusal("barred", "This server takes no runs from this key.");
  for (const { id, player, hidden, replay, result } of await copiesOf(db, post.fingerprints).execute()) {
    const own = player === post.player;
    if (own && result && replay && Buffer.compare(replay, post.replay) === 0)
      return { id, result: JSON.parse(result), ranks: hidden ? [] : await ranksOf(db, id, player) };
    // One who deleted a run may post it again, as under another name.
    if (!own || hidden || replay) throw new Refusal("duplicate", "This run has been posted already.");
  }
  const { bytes } = await db.selectFrom("totals").select("bytes").executeTakeFirstOrThrow();
  if (bytes + post.replay.length + overheadBytes > mostBytes)
    throw new Refusal("full", "The server has no room for more runs.");
  return undefined;
}

async function ensureBoard(db: Queries, { id, challenge: terms }: Destination): Promise<void> {
  const challenge = terms ? JSON.stringify(terms) : null;
  const known = await db.selectFrom("boards").selectAll().where("id", "=", id).executeTakeFirst();
  if (!known) {
    await db.insertInto("boards").values({ id, challenge }).execute();
    await plantSpans(db, id);
  } else if (known.challenge !== challenge) {
    await db.updateTable("boards").set({ challenge }).where("id", "=", id).execute();
  }
}

/** For a post that `checkPost` has passed in the same transaction. */
export async function addRun(
  db: Queries,
  post: Post,
  result: Result,
  boards: Destination[],
): Promise<Receipt> {
  const { player, name, replay, fingerprints } = post;
  const id = newId();
  await db
    .deleteFrom("runs")
    .where("id", "in", copiesOf(db, fingerprints).clearSelect().select("id"))
    .execute();
  await db
    .insertInto("runs")
    .values({ id, player, ...fingerprints, hidden: 0, name, result: JSON.stringify(result), replay })
    .execute();
  const { serial } = await db
    .updateTable("totals")
    .set((row) => ({
      serial: row("serial", "+", 1),
      bytes: row("bytes", "+", replay.length + overheadBytes),
    }))
    .returning("serial")
    .executeTakeFirstOrThrow();
  const position = positionOf(result.score, serial);
  for (const board of boards) {
    await ensureBoard(db, board);
    await db.insertInto("placings").values({ board: board.id, player, position, run: id }).execute();
    await refreshEntry(db, board.id, player);
  }
  return { id, result: { ...result }, ranks: await ranksOf(db, id, player) };
}

export async function findRun(db: Queries, id: string) {
  return isRunId(id) ? db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst() : undefined;
}

/** Throws unless anyone may see it. */
export async function readRun(db: Queries, id: string): Promise<ShownRun> {
  const run = await findRun(db, id);
  if (!run?.replay || !run.result || run.hidden || (await isBarred(db, run.player))) throw noSuchRun();
  return { name: run.name, result: JSON.parse(run.result), replay: run.replay };
}

/** A hidden run and a barred key's can be deleted too: they are still the player's. */
export async function deleteRun(db: Queries, id: string, player: string): Promise<void> {
  const run = await findRun(db, id);
  if (!run?.replay) throw noSuchRun();
  if (run.player !== player) throw new Refusal("key", "Only the key that posted a run can delete it.");
  const [boards, freed] = [await boardsOfRun(db, id), run.replay.length];
  await db.deleteFrom("placings").where("run", "=", id).execute();
  await db.updateTable("runs").set({ name: "", result: null, replay: null }).where("id", "=", id).execute();
  await db
    .updateTable("totals")
    .set((row) => ({ bytes: row("bytes", "-", freed) }))
    .execute();
  for (const board of boards) await refreshEntry(db, board, player);
}
