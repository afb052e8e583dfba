// The way to one other member: the server's relay from the first moment, and a direct channel for as long as
// one answers.
import { randomWord } from "./code.ts";
import { DirectLink, type Signal } from "./direct-link.ts";
import type { IceServer } from "./protocol.ts";

export interface RouteHooks {
  ice(): IceServer[];
  signal(text: string): void;
  relay(packet: Uint8Array): void;
  onPacket(packet: Uint8Array): void;
  /** A direct channel has opened or closed, or there is a first ping. */
  onChange(): void;
}

/** The first byte of what goes either way. */
const [game, ping, pong] = [0, 1, 2];

// Milliseconds.
const pingEvery = 500;
const directPatience = 2000;
const offerEvery = 20_000;
const mostOffers = 5;

// What fails in WebRTC leaves the relay, so there is nothing to report.
const ignore = () => {};

export class Route {
  /** The round trip in milliseconds, once it is known. */
  ping: number | null = null;
  /** Until it is set, no address is gathered, sent or contacted. */
  wantsDirect = false;

  readonly #offers: boolean;
  readonly #hooks: RouteHooks;
  #link: DirectLink | undefined;
  #offersMade = 0;
  #offeredAt = Number.NEGATIVE_INFINITY;
  #pingedAt = Number.NEGATIVE_INFINITY;
  #directAt = Number.NEGATIVE_INFINITY;
  #heardAt = performance.now();

  /** Of the two ends, exactly one `offers`. */
  constructor(offers: boolean, hooks: RouteHooks) {
    this.#offers = offers;
    this.#hooks = hooks;
  }

  get direct(): boolean {
    return this.#link?.open === true && this.#pingedAt - this.#directAt < directPatience;
  }

  /** A channel is open, though it may be slow to answer. */
  get linked(): boolean {
    return this.#link?.open === true;
  }

  /** Milliseconds since anything came from the other end. */
  get quietFor(): number {
    return performance.now() - this.#heardAt;
  }

  send(packet: Uint8Array): void {
    const framed = new Uint8Array(packet.length + 1);
    framed.set(packet, 1);
    this.#transmit(framed, this.direct);
  }

  receive(bytes: Uint8Array, directly: boolean): void {
    this.#heardAt = performance.now();
    if (bytes[0] === game) this.#hooks.onPacket(bytes.subarray(1));
    else if (bytes.length !== 5) return;
    else if (bytes[0] === ping) this.#transmit(Uint8Array.of(pong, ...bytes.subarray(1)), directly);
    else this.#takePong(new DataView(bytes.buffer, bytes.byteOffset).getUint32(1), directly);
  }

  takeSignal(text: string): void {
    try {
      const signal = JSON.parse(text) as Signal;
      if (!this.#offers && this.wantsDirect && signal.description?.type === "offer")
        this.#open(signal.attempt);
      if (signal.attempt === this.#link?.attempt) this.#link.take(signal).catch(ignore);
    } catch {
      this.close();
    }
  }

  /** Call it often. `reachable` is whether the server can carry a signal to the other end. */
  tend(now: number, reachable: boolean): void {
    if (now - this.#pingedAt >= pingEvery) this.#sendPing(now);
    const due = now - this.#offeredAt > offerEvery && this.#offersMade < mostOffers;
    if (!this.#offers || !this.wantsDirect || !reachable || this.linked || !due) return;
    this.#offeredAt = now;
    this.#offersMade++;
    try {
      this.#open(randomWord()).describe().catch(ignore);
    } catch {
      this.#offersMade = mostOffers;
    }
  }

  close(): void {
    this.#link?.close();
    this.#link = undefined;
  }

  #open(attempt: number): DirectLink {
    this.close();
    this.#link = new DirectLink(attempt, this.#hooks.ice(), {
      signal: (signal) => this.#hooks.signal(JSON.stringify(signal)),
      onOpen: () => {
        this.#offersMade = 0;
        this.#sendPing(performance.now());
      },
      onPacket: (packet) => this.receive(packet, true),
      onClose: () => {
        this.close();
        this.#hooks.onChange();
      },
    });
    return this.#link;
  }

  #transmit(bytes: Uint8Array<ArrayBuffer>, directly: boolean): void {
    if (directly) this.#link?.send(bytes);
    else this.#hooks.relay(bytes);
  }

  #sendPing(now: number): void {
    this.#pingedAt = now;
    const bytes = Uint8Array.of(ping, 0, 0, 0, 0);
    new DataView(bytes.buffer).setUint32(1, now);
    this.#transmit(bytes, true);
    if (!this.direct) this.#transmit(bytes, false);
  }

  #takePong(sentAt: number, directly: boolean): void {
    const now = performance.now();
    const news = this.ping === null || (directly && !this.direct);
    if (directly) this.#directAt = now;
    else if (this.direct) return;
    const sample = Math.min((now - sentAt) >>> 0, 9999);
    this.ping = news ? sample : Math.round(0.7 * (this.ping ?? 0) + 0.3 * sample);
    if (news) this.#hooks.onChange();
  }
}
