// The queue for the worker threads that play replays. Addresses take turns, so one that floods delays mostly itself.
import type { Result } from "../verifier/api.ts";
import type { Catalogue } from "../verifier/engine.ts";
import type { BoardLimits } from "./limits.ts";
import type { Inspection, Verdict } from "./referee.ts";
import { busy, Refusal, tooCostly } from "./refusal.ts";
import { Thread } from "./thread.ts";

type Referee = Thread<"referee">;

interface Waiter {
  start(referee: Referee): void;
  refuse(): void;
}

function unlessFaulty<T>(verdict: Verdict<T>): T {
  if ("fault" in verdict) throw new Refusal("replay", verdict.fault);
  return verdict.value;
}

export class Referees {
  readonly #limits: BoardLimits;
  /** Headers have a thread of their own, so that a refusal never waits for a run to be played. */
  readonly #reader: Referee;
  readonly #all: Referee[];
  readonly #idle: Referee[];
  /** By address, in the order of their turns. */
  readonly #waiting = new Map<string, Set<Waiter>>();

  constructor(limits: BoardLimits) {
    const referee = (): Referee => new Thread("referee", { niceness: limits.niceness });
    this.#limits = limits;
    this.#reader = referee();
    this.#all = Array.from({ length: limits.workers }, referee);
    this.#idle = [...this.#all];
  }

  catalogue(): Promise<Catalogue> {
    return this.#reader.call("catalogue");
  }

  async inspect(bytes: Uint8Array): Promise<Inspection> {
    return unlessFaulty(await this.#timed(this.#reader, this.#reader.call("inspect", bytes)));
  }

  async play(bytes: Uint8Array, address: string): Promise<Result> {
    const referee = this.#idle.pop() ?? (await this.#wait(address));
    try {
      const result = unlessFaulty(await this.#timed(referee, referee.call("play", bytes, this.#limits.cost)));
      if (!result) throw tooCostly();
      return result;
    } finally {
      this.#release(referee);
    }
  }

  async close(): Promise<void> {
    for (const waiters of this.#waiting.values()) for (const waiter of waiters) waiter.refuse();
    await Promise.all([this.#reader, ...this.#all].map((referee) => referee.stop(busy())));
  }

  /** Running out of time says more of the machine than of the run, so the refusal is a passing one. */
  async #timed<T>(referee: Referee, call: Promise<T>): Promise<T> {
    const late = () => new Refusal("busy", "The server ran out of time for this run.", { retryAfter: 600 });
    const timer = setTimeout(() => void referee.stop(late()), this.#limits.playSeconds * 1000);
    try {
      return await call;
    } finally {
      clearTimeout(timer);
    }
  }

  #wait(address: string): Promise<Referee> {
    const waiters = this.#waiting.get(address) ?? new Set();
    this.#waiting.set(address, waiters);
    return new Promise((resolve, reject) => {
      const leave = () => {
        clearTimeout(timer);
        waiters.delete(waiter);
        if (waiters.size === 0) this.#waiting.delete(address);
      };
      const waiter: Waiter = {
        start(referee) {
          leave();
          resolve(referee);
        },
        refuse() {
          leave();
          reject(busy());
        },
      };
      const timer = setTimeout(waiter.refuse, this.#limits.waitSeconds * 1000);
      waiters.add(waiter);
    });
  }

  #release(referee: Referee): void {
    const [turn] = this.#waiting;
    if (!turn) return void this.#idle.push(referee);
    const [address, waiters] = turn;
    this.#waiting.delete(address);
    this.#waiting.set(address, waiters);
    const [first] = waiters;
    first?.start(referee);
  }
}
