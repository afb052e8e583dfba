// One socket, and the limits on what goes through it.
import type { WebSocket } from "ws";
import {
  type ClientMessage,
  type Parcel,
  packBatch,
  type Refusal,
  refusalCode,
  type ServerMessage,
  unpackBatch,
} from "../src/online/protocol.ts";
import { Allowance, type Limits } from "./limits.ts";
import { readMessage } from "./messages.ts";
import type { Monitor } from "./monitor.ts";

/** Packets for one reader that come in the same turn of the event loop go out in one write. */
const awaitingFlush: Client[] = [];

function flushAll(): void {
  for (const client of awaitingFlush.splice(0)) client.flush();
}

export class Client {
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  readonly #monitor: Monitor;
  readonly #messages: Allowance;
  readonly #texts: Allowance;
  readonly #bytes: Allowance;
  readonly #openedAt: number;
  #heardAt: number;
  #closingSince: number | undefined;
  #outbox: Parcel[] = [];

  /** Set once it is in a room. */
  onBatch: ((parcels: Parcel[]) => void) | null = null;
  onMessage: (message: ClientMessage) => void = () => {};

  constructor(socket: WebSocket, limits: Limits, clock: () => number, monitor: Monitor) {
    const allowance = (rate: number) => new Allowance(rate, rate * limits.burstSeconds);
    this.#socket = socket;
    this.#limits = limits;
    this.#monitor = monitor;
    this.#messages = allowance(limits.messagesPerSecond);
    this.#texts = allowance(limits.textMessagesPerSecond);
    this.#bytes = allowance(limits.bytesPerSecond);
    this.#openedAt = this.#heardAt = clock();

    socket.on("message", (data: Buffer, binary) => {
      if (this.#charge(data.length, binary, clock())) this.#read(data, binary);
    });
    socket.on("ping", (data) => this.#charge(data.length, false, clock()) && this.#hasRoom());
    socket.on("pong", (data) => this.#charge(data.length, false, clock()));
    // A broken or oversized frame. The library has closed the socket, with a code that says which.
    socket.on("error", () => {});
  }

  get #open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #charge(bytes: number, binary: boolean, now: number): boolean {
    const allowed =
      this.#messages.spend(1, now) && this.#bytes.spend(bytes, now) && (binary || this.#texts.spend(1, now));
    if (!allowed) this.refuse("rate");
    this.#heardAt = now;
    return this.#open;
  }

  #read(data: Buffer, binary: boolean): void {
    const content = binary ? unpackBatch(data) : readMessage(data.toString());
    if (typeof content === "string") this.refuse(content);
    else if (content && !Array.isArray(content)) this.onMessage(content);
    else if (content && this.onBatch) this.onBatch(content);
    else this.refuse("malformed");
  }

  #hasRoom(): boolean {
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes) this.refuse("backlog");
    return this.#open;
  }

  send(message: ServerMessage): void {
    if (this.#hasRoom()) this.#socket.send(JSON.stringify(message));
  }

  deliver(parcel: Parcel): void {
    if (this.#outbox.push(parcel) === 1 && awaitingFlush.push(this) === 1) setImmediate(flushAll);
  }

  flush(): void {
    if (this.#socket.bufferedAmount > this.#limits.lossyBacklogBytes) {
      this.#monitor.dropped(this.#outbox.length);
    } else if (this.#open) {
      const batch = packBatch(this.#outbox);
      this.#socket.send(batch);
      this.#monitor.relayed(this.#outbox.length, batch.length);
    }
    this.#outbox = [];
  }

  refuse(reason: Refusal, details?: { origin?: string }): void {
    if (this.#open) this.#monitor.refused(reason, details);
    this.#socket.close(refusalCode, reason);
  }

  close(): void {
    this.#socket.close(1000);
  }

  /** Ends a socket that has said nothing for too long, or does not answer its closing. */
  sweep(now: number): void {
    const silent = now - this.#heardAt;
    if (!this.#open) this.#closingSince ??= now;
    // A refusal may be behind a backlog, so it gets as long to arrive as a greeting does.
    const waitingSince = this.#closingSince ?? (this.onBatch ? now : this.#openedAt);
    const late = now - waitingSince > this.#limits.helloSeconds;
    if (late || silent > this.#limits.silentSeconds) this.#socket.terminate();
    else if (this.#open && silent > this.#limits.silentSeconds / 3) this.#socket.ping();
  }
}
