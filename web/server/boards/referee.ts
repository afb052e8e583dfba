// Reads and plays replays, in a worker thread.
import { createHash } from "node:crypto";
import type { Result } from "../verifier/api.ts";
import { BadReplay, type Header, type Replay, readCatalogue, withReplay } from "../verifier/engine.ts";
import { costOf } from "./limits.ts";
import { giveWay } from "./priority.ts";

/** Two runs that share either are the same run. */
export interface Fingerprints {
  inputs: string;
  outcome: string;
}

export interface Inspection {
  header: Header;
  fingerprints: Fingerprints;
}

/** A `fault` is the file's, in the game's words. */
export type Verdict<T> = { value: T } | { fault: string };

function judged<T>(bytes: Uint8Array, read: (replay: Replay) => T): Verdict<T> {
  try {
    return { value: withReplay(bytes, read) };
  } catch (error) {
    if (error instanceof BadReplay) return { fault: error.message };
    throw error;
  }
}

const digest = (facts: unknown[], bytes: Uint8Array = new Uint8Array()): string =>
  createHash("sha256").update(JSON.stringify(facts)).update(bytes).digest().toString("base64url", 0, 18);

/**
 * They leave out the options and the rules version, which a copier could change. The final state also catches a
 * copy with a press added where it does nothing, but not in a level, where strangers do fire the very same shot.
 */
function fingerprintsOf(
  { mode, seed, players, level, ticks, hash }: Header,
  bytes: Uint8Array,
): Fingerprints {
  const inputs = digest([mode, level ?? seed, players, ticks], bytes);
  return { inputs, outcome: level === null ? digest([mode, seed, ticks, hash]) : inputs };
}

export function openReferee({ niceness }: { niceness: number }) {
  giveWay(niceness);
  return {
    catalogue: readCatalogue,

    inspect: (bytes: Uint8Array): Verdict<Inspection> =>
      judged(bytes, (replay) => {
        const header = replay.header();
        return { header, fingerprints: fingerprintsOf(header, replay.inputs()) };
      }),

    /** Null if it proves to cost more than `mostCost`, which a header cannot always tell. */
    play: (bytes: Uint8Array, mostCost: number): Verdict<Result | null> =>
      judged(bytes, (replay) => {
        let cost = 0;
        for (const { ticks, entities } of replay.play()) {
          cost += costOf(ticks, entities);
          if (cost > mostCost) return null;
        }
        return replay.result();
      }),
  };
}
