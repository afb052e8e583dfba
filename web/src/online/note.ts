// What the room remembers of a match: who may carry it on (src/engine/net/keepers.hpp), and how it ended. Any member can
// write it, so it is read with care.
import * as v from "valibot";
import type { Entry, Verdict } from "../engine/bridge.ts";
import { whole } from "./plan.ts";
import type { Room } from "./room.ts";

const [count, word] = [whole(Number.MAX_SAFE_INTEGER), whole()];

export const entrySchema = v.object({ serial: whole(0x7fffffff), keepers: whole(0b1111) });

export const verdictSchema = v.object({
  over: v.boolean(),
  tick: word,
  score: count,
  lives: whole(999, -999),
  wave: whole(99_999),
  won: v.boolean(),
  wins: v.pipe(v.array(whole(999)), v.length(4)),
  winner: whole(3, -1),
  achievements: word,
  bestCascade: word,
  shotsFired: count,
  shotsHit: count,
  rocksDestroyed: count,
});

const noteSchema = v.object({ entry: entrySchema, verdict: v.optional(verdictSchema) });

export interface Note {
  entry: Entry;
  verdict?: Verdict;
}

export const noEntry: Entry = { serial: 0, keepers: 0 };

/** Nothing if the text is not JSON of that shape. */
export function parsed<Schema extends v.GenericSchema>(schema: Schema, text = "") {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function readNote({ notes }: Pick<Room, "notes">, match: number): Note {
  return parsed(noteSchema, notes[match]) ?? { entry: noEntry };
}

/** It is lost if the note has changed since this page last saw it. */
export function amendNote(room: Room, match: number, change: Partial<Note>): void {
  room.writeNote(match, room.notes[match] ?? "", JSON.stringify({ ...readNote(room, match), ...change }));
}
