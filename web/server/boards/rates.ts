import { Allowance } from "../limits.ts";
import { Refusal } from "./refusal.ts";

/** An allowance for each address or key. Times are in seconds. */
export class Rates {
  readonly #most: number;
  readonly #period: number;
  readonly #allowances = new Map<string, Allowance>();
  #swept = 0;

  constructor(most: number, period: number) {
    this.#most = most;
    this.#period = period;
  }

  spend(who: string, amount: number, now: number): void {
    if (now - this.#swept > 60) this.#sweep(now);
    const rate = this.#most / this.#period;
    const allowance = this.#allowances.get(who) ?? new Allowance(rate, this.#most);
    this.#allowances.set(who, allowance);
    if (allowance.spend(amount, now)) return;
    throw new Refusal("rate", "That is too many requests. Wait a little.", {
      retryAfter: Math.ceil(amount / rate),
    });
  }

  #sweep(now: number): void {
    this.#swept = now;
    for (const [who, allowance] of this.#allowances) if (allowance.isFull(now)) this.#allowances.delete(who);
  }
}
