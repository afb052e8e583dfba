// One game's dealings with its server's boards. A player is a random key in their save, made when they first post.

import { signal } from "@preact/signals";
import { toBase64 } from "../base64.ts";
import { newId } from "../saves/save.ts";
import { Shelf } from "../saves/shelf.ts";
import type { SaveStore } from "../saves/store.ts";
import { Client } from "./client.ts";
import { type Delivery, Outbox } from "./outbox.ts";

/** More than this many can come only of importing the saves of as many browsers. */
const mostKeysAsked = 4;

export class Boards {
  readonly client: Client;
  readonly outbox: Outbox;
  readonly #saves: () => SaveStore;
  readonly #available = signal(false);
  #asked = false;
  /** What has become of each run that was posted in this visit, by its replay. */
  readonly #deliveries = signal(new Map<string, Delivery | "sending">());

  constructor(
    server: string,
    saves: () => SaveStore,
    onLate: (delivery: Delivery) => void,
    lifetime: AbortSignal,
  ) {
    this.client = new Client(server);
    this.#saves = saves;
    const hear = (delivery: Delivery, base64: string) => {
      this.#note(base64, delivery);
      onLate(delivery);
    };
    this.outbox = new Outbox(
      this.client,
      new Shelf(() => localStorage),
      `${saves().key}#post-`,
      hear,
      lifetime,
    );
    window.addEventListener("online", () => this.outbox.resume(), { signal: lifetime });
    queueMicrotask(() => this.outbox.resume());
  }

  /** The server is asked when this is first read. One that cannot be reached may have boards, and a post can wait. */
  get available(): boolean {
    if (!this.#asked)
      void this.client.hasBoards().then((has) => {
        this.#available.value = has ?? true;
      });
    this.#asked = true;
    return this.#available.value;
  }

  /** Oldest first. */
  get keys(): string[] {
    const made = Object.entries(this.#saves().save.progress.keys ?? {}).filter(([key]) => /^\w+$/.test(key));
    return made
      .sort(([a, aAt], [b, bAt]) => aAt - bAt || (a < b ? -1 : 1))
      .map(([key]) => key)
      .slice(0, mostKeysAsked);
  }

  deliveryOf(replay: Uint8Array): Delivery | "sending" | undefined {
    return this.#deliveries.value.get(toBase64(replay));
  }

  async post(replay: Uint8Array, name: string): Promise<Delivery> {
    const saves = this.#saves();
    saves.synchronise();
    if (this.keys.length === 0) saves.earn("keys", newId() + newId());
    this.#note(toBase64(replay), "sending");
    const delivery = await this.outbox.send(replay, name, this.keys[0] as string);
    this.#note(toBase64(replay), delivery);
    return delivery;
  }

  async remove(run: string): Promise<void> {
    await this.client.remove(run, this.keys);
    const kept = [...this.#deliveries.value].filter(
      ([, each]) => each === "sending" || !("posted" in each) || each.posted.id !== run,
    );
    this.#deliveries.value = new Map(kept);
  }

  #note(base64: string, delivery: Delivery | "sending"): void {
    this.#deliveries.value = new Map([...this.#deliveries.peek(), [base64, delivery]]);
  }
}
