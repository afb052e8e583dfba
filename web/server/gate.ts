// Decides whether a connection may come in at all, before it says anything.
import type { IncomingMessage } from "node:http";
import type { Refusal } from "../src/online/protocol.ts";
import { networkOf } from "./address.ts";
import { Allowance, type Limits } from "./limits.ts";

/** `Host` may spell out the scheme's usual port, which `Origin` never does. */
function isOwnSite(origin: string, host: string | undefined): boolean {
  const page = URL.parse(origin);
  return page !== null && URL.parse(`${page.protocol}//${host}`)?.host === page.host;
}

/** Only a browser sends an origin, and only a browser can be used against its user's will. */
export function isWelcome({ headers: { origin, host } }: IncomingMessage, origins: string[]): boolean {
  // Chromium names a page on disk by its scheme, where the specification says "null".
  const page = origin === "file://" ? "null" : origin;
  return page === undefined || origins.includes(page) || isOwnSite(page, host);
}

export class Gate {
  readonly #limits: Limits;
  readonly #origins: string[];
  readonly #addresses = new Map<string, { open: number; attempts: Allowance }>();
  #open = 0;

  /** `origins` are those of other sites whose pages may connect. */
  constructor(limits: Limits, origins: string[]) {
    this.#limits = limits;
    this.#origins = origins;
  }

  /** Returns a refusal, or what to call when the connection has closed. */
  enter(request: IncomingMessage, now: number): Refusal | (() => void) {
    if (!isWelcome(request, this.#origins)) return "origin";
    if (this.#open >= this.#limits.connections) return "busy";

    const address = networkOf(request);
    const perMinute = this.#limits.attemptsPerAddressPerMinute;
    const record = this.#addresses.get(address) ?? {
      open: 0,
      attempts: new Allowance(perMinute / 60, perMinute),
    };
    this.#addresses.set(address, record);
    if (record.open >= this.#limits.connectionsPerAddress) return "crowded";
    if (!record.attempts.spend(1, now)) return "attempts";

    record.open++;
    this.#open++;
    return () => {
      record.open--;
      this.#open--;
    };
  }

  sweep(now: number): void {
    for (const [address, { open, attempts }] of this.#addresses)
      if (open === 0 && attempts.isFull(now)) this.#addresses.delete(address);
  }
}
