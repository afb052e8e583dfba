// Decides whether a connection may come in at all, before it says anything.
import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import type { Refusal } from "../src/online/protocol.ts";
import { Allowance, type Limits } from "./limits.ts";

const nearby = new BlockList();
nearby.addSubnet("127.0.0.0", 8);
nearby.addSubnet("10.0.0.0", 8);
nearby.addSubnet("172.16.0.0", 12);
nearby.addSubnet("192.168.0.0", 16);
nearby.addAddress("::1", "ipv6");
nearby.addSubnet("fc00::", 7, "ipv6");

/** A proxy on this machine or a private network is believed about whom it speaks for. */
function addressOf(request: IncomingMessage): string {
  const address = request.socket.remoteAddress ?? "";
  const forwarded = String(request.headers["x-forwarded-for"] ?? "")
    .split(",")
    .at(-1)
    ?.trim();
  return forwarded && nearby.check(address, isIPv6(address) ? "ipv6" : "ipv4")
    ? forwarded.slice(0, 45)
    : address;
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
    // Only a browser sends an origin, and only a browser can be used against its user's will.
    const { origin, host } = request.headers;
    if (origin !== undefined && !this.#origins.includes(origin) && URL.parse(origin)?.host !== host)
      return "origin";
    if (this.#open >= this.#limits.connections) return "busy";

    const address = addressOf(request);
    const perMinute = this.#limits.attemptsPerAddressPerMinute;
    const record = this.#addresses.get(address) ?? {
      open: 0,
      attempts: new Allowance(perMinute / 60, perMinute),
    };
    this.#addresses.set(address, record);
    if (!record.attempts.spend(1, now) || record.open >= this.#limits.connectionsPerAddress) return "crowded";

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
