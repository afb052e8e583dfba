// What an operator sees of the rooms and boards: a log and Prometheus metrics. It is never given a room's code, a
// name, a key or a player's address, so it cannot leak one.
import { setTimeout as sleep } from "node:timers/promises";
import { type Logger, pino } from "pino";
import { Counter, Gauge, Registry } from "prom-client";
import type { Hello, Refusal } from "../src/online/protocol.ts";
import type { Reason } from "./boards/refusal.ts";
import { Allowance } from "./limits.ts";

interface Load {
  rooms: number;
  emptyRooms: number;
  connections: number;
}

const linesPerSecond = 20;
const linesAtOnce = 200;

export class Monitor {
  readonly registry = new Registry();
  readonly #log: Logger;
  /** Strangers cause these lines, and must not be able to fill a disk. */
  readonly #lines = new Allowance(linesPerSecond, linesAtOnce);
  #omitted = 0;
  #load = (): Load => ({ rooms: 0, emptyRooms: 0, connections: 0 });

  readonly #openings = this.#counter("rooms_opened", "Times that a room got its first member.", "by");
  readonly #refusals = this.#counter("refusals", "Connections that the server refused or ended.", "reason");
  readonly #packets = this.#counter("relayed_packets", "Game packets passed on.");
  readonly #bytes = this.#counter("relayed_bytes", "Bytes of game packets passed on.");
  readonly #dropped = this.#counter("dropped_packets", "Game packets dropped because their reader was slow.");
  readonly #posts = this.#counter("posts", "Posted runs, taken or refused.", "outcome");
  readonly #failures = this.#counter("board_failures", "Requests that the database or a worker failed.");

  constructor(log: Logger = pino({ enabled: false })) {
    this.#log = log;
    this.#gauge("rooms", "Rooms that someone is in.", () => this.#load().rooms);
    this.#gauge("empty_rooms", "Rooms that are kept for their invitations.", () => this.#load().emptyRooms);
    this.#gauge("connections", "Open WebSockets.", () => this.#load().connections);
  }

  watch(load: () => Load): void {
    this.#load = load;
  }

  /** `by` is "return" for an empty room that was still kept. */
  opened(by: Hello["intent"] | "return"): void {
    this.#openings.inc({ by });
    this.#write("room opened", { by });
  }

  emptied(): void {
    this.#write("room emptied");
  }

  refused(reason: Refusal, details?: { origin?: string }): void {
    this.#refusals.inc({ reason });
    this.#write("refused", { reason, ...details });
  }

  failed({ code }: NodeJS.ErrnoException): void {
    this.#write("cannot accept a connection", { error: code }, "error");
  }

  relayed(packets: number, bytes: number): void {
    this.#packets.inc(packets);
    this.#bytes.inc(bytes);
  }

  dropped(packets: number): void {
    this.#dropped.inc(packets);
  }

  watchBoards({ queued, storedBytes }: { queued(): number; storedBytes(): Promise<number> }): void {
    this.#gauge("queued_posts", "Posts that are being checked, or waiting to be.", queued);
    // The other figures matter most when the database is away, so they do not wait for this one.
    const late = () => sleep(1000, Number.NaN, { ref: false });
    this.#gauge("stored_bytes", "What the runs take, as --storage counts it.", () =>
      Promise.race([storedBytes().catch(() => Number.NaN), late()]),
    );
  }

  posted(outcome: "taken" | Reason): void {
    this.#posts.inc({ outcome });
    this.#write(
      outcome === "taken" ? "run posted" : "post refused",
      outcome === "taken" ? {} : { reason: outcome },
    );
  }

  deleted(): void {
    this.#write("run deleted");
  }

  /** A database's message may quote a row or an address, so only its code is logged. */
  boardsFailed({ name, code, errcode }: NodeJS.ErrnoException & { errcode?: number }): void {
    this.#failures.inc();
    this.#write("boards failed", { error: errcode ? `SQLite ${errcode}` : (code ?? name) }, "error");
  }

  #write(event: string, details = {}, level: "info" | "error" = "info"): void {
    if (!this.#lines.spend(1, performance.now() / 1000)) {
      this.#omitted++;
      return;
    }
    this.#log[level]({ ...details, ...this.#load(), omitted: this.#omitted || undefined }, event);
    this.#omitted = 0;
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `shardwake_${name}_total`, help, labelNames, registers: [this.registry] });
  }

  #gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const collect = async () => gauge.set(await read());
    const gauge: Gauge = new Gauge({ name: `shardwake_${name}`, help, collect, registers: [this.registry] });
  }
}
