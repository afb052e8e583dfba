// All the rooms of one process. They live in memory alone, and share nothing with any other process.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import {
  codeLength,
  type Hello,
  type IceServer,
  maxMessageBytes,
  type Refusal,
} from "../src/online/protocol.ts";
import { Client } from "./client.ts";
import { Gate } from "./gate.ts";
import { defaultLimits, type Limits } from "./limits.ts";
import { Room } from "./room.ts";

export interface RoomOptions {
  ice?: IceServer[];
  origins?: string[];
  limits?: Partial<Limits>;
  /** Seconds. */
  clock?: () => number;
}

// Anything may come before it, so that a proxy can serve the game from a folder.
const roomPath = new RegExp(`/rooms/(\\d{${codeLength}})$`);
const sweepMilliseconds = 2000;

export class Rooms {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: maxMessageBytes });
  readonly #clients = new Set<Client>();
  readonly #rooms = new Map<string, Room>();
  /** The latest codes to expire, so that an old link can be told from a mistyped one. */
  readonly #expired = new Set<string>();
  readonly #sweeper = setInterval(() => this.sweep(), sweepMilliseconds).unref();
  readonly #ice: IceServer[];
  readonly #limits: Limits;
  readonly #clock: () => number;
  readonly #gate: Gate;

  constructor({ ice = [], origins = [], limits, clock = () => performance.now() / 1000 }: RoomOptions = {}) {
    this.#ice = ice;
    this.#limits = { ...defaultLimits, ...limits };
    this.#clock = clock;
    this.#gate = new Gate(this.#limits, origins);
  }

  get size(): { rooms: number; connections: number } {
    return { rooms: this.#rooms.size, connections: this.#clients.size };
  }

  /** A page cannot read why an upgrade failed, so even a connection that will be refused is upgraded. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, request));
  }

  #accept(socket: WebSocket, request: IncomingMessage): void {
    const client = new Client(socket, this.#limits, this.#clock);
    const code = roomPath.exec(request.url ?? "")?.[1];
    const entry = this.#gate.enter(request, this.#clock());
    let room: Room | undefined;
    this.#clients.add(client);
    socket.on("close", () => {
      this.#clients.delete(client);
      room?.disconnect(client, this.#clock());
      if (typeof entry === "function") entry();
    });

    if (typeof entry === "string") client.refuse(entry);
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
    const known = this.#rooms.get(code);
    if (known && hello.intent === "host") return "taken";
    if (!known && this.#expired.has(code)) return "expired";
    if (!known && hello.intent === "join") return "unknown";
    if (!known && this.#rooms.size >= this.#limits.rooms) return "busy";

    const room = known ?? new Room(hello, this.#clock());
    const refusal = room.refusalFor(id, hello);
    if (refusal) return refusal;
    this.#rooms.set(code, room);
    client.send({ type: "welcome", id, ice: this.#ice });
    room.admit(id, hello.profile, client);
    return room;
  }

  sweep(): void {
    const now = this.#clock();
    for (const client of this.#clients) client.sweep(now);
    this.#gate.sweep(now);
    for (const [code, room] of this.#rooms) {
      if (room.sweep(now, this.#limits.absentSeconds) <= this.#limits.emptySeconds) continue;
      this.#rooms.delete(code);
      this.#expired.add(code);
    }
    for (const code of this.#expired) {
      if (this.#expired.size <= this.#limits.rooms) break;
      this.#expired.delete(code);
    }
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const socket of this.#sockets.clients) socket.terminate();
  }
}
