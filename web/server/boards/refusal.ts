import type { Refused } from "../../src/boards/protocol.ts";

export type Reason = Refused["error"];

const statuses: Record<Reason, number> = {
  name: 400,
  request: 400,
  key: 403,
  origin: 403,
  barred: 403,
  "not-found": 404,
  "no-boards": 404,
  duplicate: 409,
  "too-large": 413,
  replay: 422,
  "too-costly": 422,
  bot: 422,
  practice: 422,
  unfinished: 422,
  "no-board": 422,
  closed: 422,
  rate: 429,
  busy: 503,
  unavailable: 503,
  full: 507,
};

const usualWaits: Partial<Record<Reason, number>> = { busy: 10, unavailable: 10, full: 3600 };

/** Thrown anywhere in a request, and sent as its answer. It is no Error, so that a flood costs no stack traces. */
export class Refusal {
  readonly message: string;
  readonly reason: Reason;
  readonly status: number;
  /** In seconds, if it will pass. */
  readonly retryAfter: number | undefined;

  constructor(reason: Reason, message: string, more: { status?: number; retryAfter?: number } = {}) {
    this.message = message;
    this.reason = reason;
    this.status = more.status ?? statuses[reason];
    this.retryAfter = more.retryAfter ?? usualWaits[reason];
  }
}

export const busy = () => new Refusal("busy", "The server has too much to do just now.");
export const noSuchRun = () => new Refusal("not-found", "There is no such run. It may have been deleted.");
export const tooCostly = () =>
  new Refusal("too-costly", "This run would take too long to check: it is too long, or has too many rocks.");
