// The WebSocket to the room server. Once it has been let in, it comes back by itself whenever it breaks.
import {
  type ClientMessage,
  type Hello,
  maxMessageBytes,
  type Parcel,
  packBatch,
  parcelHeaderBytes,
  type Refusal,
  refusalCode,
  type ServerMessage,
  unpackBatch,
} from "./protocol.ts";

export type Ending = Refusal | "unreachable" | "insecure" | "outdated" | "left";

export interface ServerHooks {
  /** Asked for each time that the socket opens. */
  hello(): Hello;
  onMessage(message: ServerMessage): void;
  onParcels(parcels: Parcel[]): void;
  /** The socket has broken, and will be tried again. */
  onBreak(): void;
  onEnd(ending: Ending): void;
}

// Milliseconds.
const answerTime = 8000;
const idleTime = 10_000;
const longestRetry = 4000;
/** Packets that wait behind this much are stale, and the next one says it all again. */
const mostBuffered = 32_768;
/** These may be over in a moment. */
const passing: Ending[] = ["unreachable", "busy", "crowded", "attempts", "backlog", "rate"];

export class ServerLink {
  readonly #address: URL;
  readonly #hooks: ServerHooks;
  #socket: WebSocket | undefined;
  #welcomed = false;
  #described = false;
  #everWelcomed = false;
  #failures = 0;
  #retryAt = Number.POSITIVE_INFINITY;
  #heardAt = 0;
  /** When the server was asked something that it has yet to answer. */
  #askedAt: number | undefined;

  constructor(address: URL, hooks: ServerHooks) {
    this.#address = address;
    this.#hooks = hooks;
    this.#connect();
  }

  get connected(): boolean {
    return this.#welcomed;
  }

  /** Whether this machine may be the one that has lost the network. */
  get inDoubt(): boolean {
    return !this.#welcomed || this.#askedAt !== undefined;
  }

  /** Milliseconds since the server was last heard. It is endless until this connection has described the room. */
  get quietFor(): number {
    return this.#described ? performance.now() - this.#heardAt : Number.POSITIVE_INFINITY;
  }

  send(message: ClientMessage): void {
    if (this.#welcomed) this.#socket?.send(JSON.stringify(message));
  }

  post(parcels: Parcel[]): void {
    if (!this.#welcomed || !this.#socket || this.#socket.bufferedAmount > mostBuffered) return;
    for (const rest = [...parcels]; rest.length > 0; ) {
      let bytes = 0;
      const over = rest.findIndex(([, packet]) => {
        bytes += parcelHeaderBytes + packet.length;
        return bytes > maxMessageBytes;
      });
      this.#socket.send(packBatch(rest.splice(0, over > 0 ? over : rest.length)));
    }
  }

  /** Call it often. It makes sure of the server if that has been quiet for `patience` milliseconds. */
  tend(now: number, patience = idleTime): void {
    if (now >= this.#retryAt) this.#connect();
    else if (this.#askedAt !== undefined && now - this.#askedAt > answerTime) this.#broken("unreachable");
    else if (!this.inDoubt && now - this.#heardAt > patience) {
      this.#askedAt = now;
      this.send({ type: "ping" });
    }
  }

  /** Unless it is `forGood`, the server keeps this page's place for a while. */
  close(forGood: boolean): void {
    if (forGood) this.send({ type: "leave" });
    this.#drop();
  }

  #connect(): void {
    this.#retryAt = Number.POSITIVE_INFINITY;
    this.#askedAt = performance.now();
    let socket: WebSocket;
    try {
      socket = new WebSocket(this.#address);
    } catch {
      const mixed = location.protocol === "https:" && this.#address.protocol === "ws:";
      queueMicrotask(() => this.#broken(mixed ? "insecure" : "unreachable"));
      return;
    }
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify(this.#hooks.hello()));
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code, reason }) =>
      this.#broken(code === refusalCode ? (reason as Refusal) : "unreachable");
  }

  #receive(data: string | ArrayBuffer): void {
    this.#heardAt = performance.now();
    this.#askedAt = undefined;
    if (typeof data !== "string") {
      this.#hooks.onParcels(unpackBatch(new Uint8Array(data)) ?? []);
      return;
    }
    const message = JSON.parse(data) as ServerMessage;
    if (message.type === "welcome") {
      this.#welcomed = this.#everWelcomed = true;
      this.#failures = 0;
    }
    if (message.type === "room") this.#described = true;
    this.#hooks.onMessage(message);
  }

  #broken(ending: Ending): void {
    this.#drop();
    if (this.#everWelcomed && passing.includes(ending)) {
      // At random, so that a server that restarts is not met by everyone at once.
      this.#retryAt =
        performance.now() + Math.min(250 * 2 ** this.#failures++, longestRetry) * (0.5 + Math.random());
      this.#hooks.onBreak();
    } else {
      this.#hooks.onEnd(ending);
    }
  }

  #drop(): void {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#socket = this.#askedAt = undefined;
    this.#welcomed = this.#described = false;
    this.#retryAt = Number.POSITIVE_INFINITY;
  }
}
