// The tables as the latest migration leaves them. SQLite has no booleans, so a flag is 0 or 1.
import type { Transaction } from "kysely";

export interface Tables {
  schema_version: { version: number };

  /** One row. `serial` counts the runs ever posted, and `bytes` estimates what those that are kept take. */
  totals: { serial: number; bytes: number };

  /** A deleted run keeps its row without its name, result and replay, so that nobody else can claim it. */
  runs: {
    id: string;
    /** A hash of the poster's key. */
    player: string;
    inputs: string;
    outcome: string;
    hidden: number;
    name: string;
    result: string | null;
    replay: Uint8Array | null;
  };

  barred: { player: string };

  /** Those that have had a run. An operator's has its challenge, as JSON. */
  boards: { id: string; challenge: string | null };

  /** Each run on each board that took it, shown or not. */
  placings: { board: string; player: string; position: string; run: string };

  /** What a board shows: each player's best placing that is not hidden. */
  entries: { board: string; position: string; player: string; run: string; name: string };

  /** Counts of the entries, for ranking.ts. */
  spans: { board: string; level: number; start: string; size: number; children: number };
}

/** Every query runs in a transaction. */
export type Queries = Transaction<Tables>;
