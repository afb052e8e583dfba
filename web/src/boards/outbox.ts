// Runs that the player has asked to post. Each is stored before it is sent, and stays until the server has taken it
// or refused it for good. The server takes the same post twice as once, so two tabs may both send it.

import * as v from "valibot";
import { fromBase64, toBase64 } from "../base64.ts";
import { replayText } from "../saves/fields.ts";
import { newId } from "../saves/save.ts";
import type { Shelf } from "../saves/shelf.ts";
import type { Client, Refusal } from "./client.ts";
import type { Posted } from "./protocol.ts";

const schema = v.object({
  version: v.literal(1),
  server: v.string(),
  key: v.string(),
  name: v.string(),
  base64: replayText,
});
type Post = v.InferOutput<typeof schema>;

const seconds = { firstRetry: 5, longestRetry: 300 };

export type Delivery =
  | { posted: Posted }
  | { refused: Refusal }
  /** If it is not `stored`, it is sent only while the page stays open. */
  | { waiting: Refusal; stored: boolean };

export class Outbox {
  readonly #client: Client;
  readonly #shelf: Shelf;
  readonly #prefix: string;
  readonly #onLate: (delivery: Delivery, base64: string) => void;
  readonly #signal: AbortSignal;
  /** By their keys on the shelf, where they may not have fitted. */
  readonly #held = new Map<string, Post>();
  readonly #sending = new Set<string>();
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onLate` hears what became of a post that had to wait. */
  constructor(
    client: Client,
    shelf: Shelf,
    prefix: string,
    onLate: (delivery: Delivery, base64: string) => void,
    signal: AbortSignal,
  ) {
    this.#client = client;
    this.#shelf = shelf;
    this.#prefix = prefix;
    this.#onLate = onLate;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  send(replay: Uint8Array, name: string, key: string): Promise<Delivery> {
    const post: Post = { version: 1, server: this.#client.server, key, name, base64: toBase64(replay) };
    const place = this.#prefix + newId();
    if (!this.#shelf.setIfSpare(place, JSON.stringify(post))) this.#held.set(place, post);
    return this.#deliver(place, post);
  }

  /** Sends what is waiting, and stops at the first that has to wait on. */
  async resume(): Promise<void> {
    for (const place of [...this.#shelf.keys(this.#prefix), ...this.#held.keys()]) {
      const post = this.#held.get(place) ?? this.#read(place);
      if (post?.server !== this.#client.server || this.#sending.has(place) || this.#signal.aborted) continue;
      const delivery = await this.#deliver(place, post);
      if ("waiting" in delivery) return;
      this.#onLate(delivery, post.base64);
    }
  }

  /** One that this build cannot read is left for a build that can. */
  #read(place: string): Post | undefined {
    try {
      return v.parse(schema, JSON.parse(this.#shelf.get(place) ?? ""));
    } catch {
      return undefined;
    }
  }

  async #deliver(place: string, { base64, name, key }: Post): Promise<Delivery> {
    this.#sending.add(place);
    const delivery = await this.#client.post(fromBase64(base64), name, key).then(
      (posted): Delivery => ({ posted }),
      (refusal: Refusal): Delivery =>
        refusal.final ? { refused: refusal } : { waiting: refusal, stored: !this.#held.has(place) },
    );
    this.#sending.delete(place);
    if ("waiting" in delivery) {
      const wait = Math.max(seconds.firstRetry * 2 ** this.#failures++, delivery.waiting.retryAfter);
      clearTimeout(this.#timer);
      if (!this.#signal.aborted)
        this.#timer = setTimeout(() => this.resume(), 1000 * Math.min(wait, seconds.longestRetry));
    } else {
      this.#failures = 0;
      this.#held.delete(place);
      this.#shelf.remove(place);
    }
    return delivery;
  }
}
