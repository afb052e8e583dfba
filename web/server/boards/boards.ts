// The boards, apart from HTTP: a post's way from its bytes to its place, and the pages that show it.
import type { BoardInfo, BoardPage } from "../../src/boards/protocol.ts";
import type { Catalogue } from "../verifier/engine.ts";
import { assistedSuffix, looksStandard, standardBoard } from "./challenges.ts";
import { type Contest, readContests } from "./contests.ts";
import { type Database, type Location, openDatabase } from "./database/database.ts";
import { boardsFor, checkDay, checkHeader } from "./eligibility.ts";
import { listStandardBoards, readAround, readBegunContests, readEntries } from "./entries.ts";
import { type BoardLimits, defaultBoardLimits } from "./limits.ts";
import { isPosition } from "./ranking.ts";
import { Referees } from "./referees.ts";
import { Refusal } from "./refusal.ts";
import { addRun, checkPost, deleteRun, type Receipt, readRun, type ShownRun } from "./runs.ts";

export interface BoardOptions {
  database: Location;
  /** The operator's own boards. */
  file?: string;
  limits?: Partial<BoardLimits>;
  /** In milliseconds, as `Date.now`. */
  clock?: () => number;
}

export interface Paging {
  after?: string;
  limit: number;
}

/** Its public members, which remote.ts also has. */
export type BoardService = Pick<Boards, keyof Boards>;

const badCursor = () => new Refusal("request", "`after` takes the `next` of an earlier page.");

export class Boards {
  readonly limits: BoardLimits;
  readonly #database: Database;
  readonly #referees: Referees;
  readonly #clock: () => number;
  readonly #catalogue: Catalogue;
  readonly #contests: Contest[];

  /** Rejects with words for the operator. */
  static async open({
    database: location,
    file,
    limits: own,
    clock = Date.now,
  }: BoardOptions): Promise<Boards> {
    const limits = { ...defaultBoardLimits, ...own };
    const database = await openDatabase(location, limits.databaseSeconds);
    const referees = new Referees(limits);
    try {
      const catalogue = await referees.catalogue();
      const contests = file
        ? await readContests(file, catalogue, await database.read(readBegunContests))
        : [];
      return new Boards(limits, database, referees, clock, catalogue, contests);
    } catch (error) {
      await Promise.all([database.close(), referees.close()]);
      throw error;
    }
  }

  private constructor(
    limits: BoardLimits,
    database: Database,
    referees: Referees,
    clock: () => number,
    catalogue: Catalogue,
    contests: Contest[],
  ) {
    this.limits = limits;
    this.#database = database;
    this.#referees = referees;
    this.#clock = clock;
    this.#catalogue = catalogue;
    this.#contests = contests;
  }

  /** The cheap refusals come first. It resolves only when the run is on disk. */
  async post(replay: Uint8Array, name: string, player: string, address: string): Promise<Receipt> {
    const arrived = this.#clock();
    const { header, fingerprints } = await this.#referees.inspect(replay);
    checkHeader(header, this.#catalogue, this.limits);
    const post = { player, name, replay, fingerprints };
    const { storageBytes } = this.limits;
    const earlier = await this.#database.read((db) => checkPost(db, post, storageBytes));
    if (earlier) return earlier; // Even if its day has since ended.
    checkDay(header, arrived, this.limits);

    const result = await this.#referees.play(replay, address);
    const boards = boardsFor(header, result, this.#contests, arrived);
    // A copy may have come in meanwhile, here or on another server.
    return this.#database.write(
      async (db) => (await checkPost(db, post, storageBytes)) ?? addRun(db, post, result, boards),
    );
  }

  run(id: string): Promise<ShownRun> {
    return this.#database.read((db) => readRun(db, id));
  }

  delete(id: string, player: string): Promise<void> {
    return this.#database.write((db) => deleteRun(db, id, player));
  }

  async page(id: string, paging: Paging, player?: string): Promise<BoardPage> {
    const info = this.#info(id);
    if (!info) throw new Refusal("not-found", "There is no such board.");
    if (paging.after && !isPosition(paging.after)) throw badCursor();
    return this.#database.read(async (db) => ({
      ...info,
      ...(await readEntries(db, id, { ...paging, player })),
      around: player ? await readAround(db, id, player) : undefined,
    }));
  }

  /** The operator's boards in the order of their file, then the standard ones that have entries. */
  async list({ after = "", limit }: Paging): Promise<{ boards: BoardInfo[]; next?: string }> {
    const own = this.#contests.map(({ id }) => id);
    const pastOwn = looksStandard(after) && /^[\w-]+$/.test(after);
    if (after && !pastOwn && !own.includes(after)) throw badCursor();
    const ids = [
      ...(pastOwn ? [] : own.slice(own.indexOf(after) + 1)),
      ...(await this.#database.read((db) => listStandardBoards(db, pastOwn ? after : "", limit + 1))),
    ];
    const boards = ids.slice(0, limit).flatMap((id) => this.#info(id) ?? []);
    return { boards, next: ids.length > limit ? ids[limit - 1] : undefined };
  }

  /** As `limits.storageBytes` counts them. */
  async storedBytes(): Promise<number> {
    return (await this.#database.read((db) => db.selectFrom("totals").selectAll().executeTakeFirstOrThrow()))
      .bytes;
  }

  async close(): Promise<void> {
    await this.#referees.close();
    await this.#database.close();
  }

  #info(id: string): BoardInfo | undefined {
    const contest = this.#contests.find((one) => one.id === id || one.id + assistedSuffix === id);
    return contest ? { ...contest, id, assisted: contest.id !== id } : standardBoard(id, this.#catalogue);
  }
}
