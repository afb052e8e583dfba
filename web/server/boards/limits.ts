// What one server's boards allow. docs/boards.md lists the same numbers.
import { availableParallelism } from "node:os";
import { defaultLimits } from "../limits.ts";

/** An operator who expects more players behind one address, as in a school, raises these with its connections. */
export function perAddressOnBoards(connections: number) {
  const scale = Math.max(1, connections / defaultLimits.connectionsPerAddress);
  return {
    postsPerAddressPerMinute: 120 * scale,
    bytesPerAddressPerHour: (16 << 20) * scale,
    readsPerAddressPerMinute: 1200 * scale,
  };
}

export const defaultBoardLimits = {
  replayBytes: 1 << 20,
  /** Of all the posts that are arriving or waiting. */
  bufferedBytes: 64 << 20,
  /** In the units of `costOf`. */
  cost: 500e6,
  /** Only a fault or a starved machine reaches this: `cost` takes a fraction of it. */
  playSeconds: 90,

  /** One core is left to the rooms. */
  workers: Math.min(4, Math.max(1, availableParallelism() - 1)),
  /** The boards' thread is this much nicer than the rooms', and its workers as much again. */
  niceness: 5,
  queue: 64,
  queuePerAddress: 16,
  waitSeconds: 30,

  /** A whole period's worth of each rate may be used at once. */
  ...perAddressOnBoards(defaultLimits.connectionsPerAddress),
  postsPerKeyPerMinute: 20,
  /** Requests besides posts that are waiting for the database. */
  reads: 256,
  databaseSeconds: 15,

  storageBytes: 4096e6,
  /** A day's board takes a run until midnight plus the run's length plus this. */
  graceSeconds: 15 * 60,
  nameLength: 40,
  page: 50,
  largestPage: 100,
};

export type BoardLimits = typeof defaultBoardLimits;

/** A tick costs as much as this many entities, besides its own. */
const tickCost = 500;

/** The work of playing. It is counted and not timed, so every machine takes the same runs. */
export const costOf = (ticks: number, entities: number): number => ticks * (entities + tickCost);
