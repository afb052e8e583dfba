// All the rooms of one process. They live in memory alone, and share nothing with any other process: whatever a
// restart or a change of servers loses, the members and their links bring back.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { codeLength, type Hello, maxMessageBytes, type Refusal } from "../src/online/protocol.ts";
import { Client } from "./client.ts";
import { Gate } from "./gate.ts";
import { Ice, type IceOptions } from "./ice.ts";
import { defaultLimits, type Limits } from "./limits.ts";
import { Monitor } from "./monitor.ts";
import { Room } from "./room.ts";

export interface RoomOptions extends IceOptions {
  origins?: string[];
  limits?: Partial<Limits>;
  monitor?: Monitor;
  /** Seconds. */
  clock?: () => number;
}

// Anything may come before it, so that a proxy can serve the game from a folder.
const roomPath = new RegExp(`/rooms/(\\d{${codeLength}})$`);
const sweepMilliseconds = 2000;
/** WebSocket's close code for a service that is restarting. */
const restartCode = 1012;

export class Rooms {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: maxMessageBytes });
  readonly #clients = new Set<Client>();
  readonly #occupied = new Map<string, Room>();
  /** Oldest first. They count against a limit of their own, so they never keep anyone from making a room. */
  readonly #empty = new Map<string, { room: Room; since: number }>();
  /** The latest codes to expire, so that an old link can be told from a mistyped one. */
  readonly #expired = new Set<string>();
  readonly #sweeper = setInterval(() => this.sweep(), sweepMilliseconds).unref();
  readonly #ice: Ice;
  readonly #limits: Limits;
  readonly #clock: () => number;
  readonly #monitor: Monitor;
  readonly #gate: Gate;

  constructor(options: RoomOptions = {}) {
    this.#limits = { ...defaultLimits, ...options.limits };
    this.#ice = new Ice(options, this.#limits.turnSeconds);
    this.#clock = options.clock ?? (() => performance.now() / 1000);
    this.#monitor = options.monitor ?? new Monitor();
    this.#gate = new Gate(this.#limits, options.origins ?? []);
    this.#monitor.watch(() => ({ ...this.size, emptyRooms: this.#empty.size }));
  }

  /** `rooms` are those that someone is in. */
  get size(): { rooms: number; connections: number } {
    return { rooms: this.#occupied.size, connections: this.#clients.size };
  }

  /** A page cannot read why an upgrade failed, so even a connection that will be refused is upgraded. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, request));
  }

  #accept(socket: WebSocket, request: IncomingMessage): void {
    const client = new Client(socket, this.#limits, this.#clock, this.#monitor);
    const code = roomPath.exec(request.url ?? "")?.[1] ?? "";
    const entry = this.#gate.enter(request, this.#clock());
    let room: Room | undefined;
    this.#clients.add(client);
    socket.on("close", () => {
      this.#clients.delete(client);
      this.#ice.forget(client);
      if (room) this.#part(client, code, room);
      if (typeof entry === "function") entry();
    });

    if (entry === "origin") client.refuse(entry, { origin: request.headers.origin?.slice(0, 100) });
    else if (typeof entry === "string") client.refuse(entry);
    else if (!code) client.refuse("unknown");
    else
      client.onMessage = (message) => {
        const outcome = message.type === "hello" ? this.#greet(client, code, message) : "malformed";
        if (typeof outcome === "string") client.refuse(outcome);
        else room = outcome;
      };
  }

  #greet(client: Client, code: string, hello: Hello): Room | Refusal {
    const id = createHash("sha256").update(`${code} ${hello.token}`).digest("base64url").slice(0, 16);
    const known = this.#occupied.get(code) ?? this.#empty.get(code)?.room;
    if (known && hello.intent === "host") return "taken";
    if (!known && hello.intent === "join") {
      if (this.#expired.has(code)) return "expired";
      if (!hello.invited) return "unknown";
    }
    const opening = !this.#occupied.has(code);
    if (opening && this.#occupied.size >= this.#limits.rooms) return "busy";

    const now = this.#clock();
    const room = known ?? new Room(hello);
    const refusal = room.consider(id, hello, now);
    if (refusal) return refusal;
    this.#empty.delete(code);
    this.#expired.delete(code);
    this.#occupied.set(code, room);
    if (opening) this.#monitor.opened(known ? "return" : hello.intent);
    client.send({ type: "welcome", id, ice: this.#ice.grant(client, now) });
    room.admit(id, hello.profile, client);
    return room;
  }

  #part(client: Client, code: string, room: Room): void {
    const now = this.#clock();
    room.disconnect(client, now);
    if (!room.empty || this.#occupied.get(code) !== room) return;
    this.#occupied.delete(code);
    this.#empty.set(code, { room, since: now });
    // The oldest is forgotten and not expired, so its link still opens it.
    const [oldest = ""] = this.#empty.keys();
    if (this.#empty.size > this.#limits.emptyRooms) this.#empty.delete(oldest);
    this.#monitor.emptied();
  }

  sweep(): void {
    const now = this.#clock();
    for (const client of this.#clients) client.sweep(now);
    this.#gate.sweep(now);
    this.#ice.renew(now);
    for (const room of this.#occupied.values()) room.sweep(now, this.#limits);
    for (const [code, { room, since }] of this.#empty) {
      room.sweep(now, this.#limits);
      if (now - since <= this.#limits.emptySeconds) continue;
      this.#empty.delete(code);
      this.#expired.add(code);
    }
    for (const code of this.#expired) {
      if (this.#expired.size <= this.#limits.emptyRooms) break;
      this.#expired.delete(code);
    }
  }

  /** Tells every page to come back. All are told in one turn, so none hears that another has gone. */
  dismiss(): Promise<unknown> {
    for (const socket of this.#sockets.clients) socket.close(restartCode);
    return new Promise((resolve) => this.#sockets.close(resolve));
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const socket of this.#sockets.clients) socket.terminate();
  }
}
