// Whether a request may take up the server's time and memory at all.
import type { BoardLimits } from "./limits.ts";
import { Rates } from "./rates.ts";
import { busy } from "./refusal.ts";

const now = () => performance.now() / 1000;

export class Admission {
  readonly #limits: BoardLimits;
  readonly #postsByAddress: Rates;
  readonly #postsByPlayer: Rates;
  readonly #bytesByAddress: Rates;
  readonly #readsByAddress: Rates;
  readonly #queuedByAddress = new Map<string, number>();
  #queued = 0;
  #reads = 0;
  #buffered = 0;

  constructor(limits: BoardLimits) {
    this.#limits = limits;
    this.#postsByAddress = new Rates(limits.postsPerAddressPerMinute, 60);
    this.#postsByPlayer = new Rates(limits.postsPerKeyPerMinute, 60);
    this.#bytesByAddress = new Rates(limits.bytesPerAddressPerHour, 3600);
    this.#readsByAddress = new Rates(limits.readsPerAddressPerMinute, 60);
  }

  /** Posts that have arrived whole and have no answer yet. */
  get queued(): number {
    return this.#queued;
  }

  /** Before a body is read. `bytes` is the most that it may have. */
  async upload<T>(address: string, player: string, bytes: number, work: () => Promise<T>): Promise<T> {
    // By address first: keys cost nothing, and each would take memory.
    this.#postsByAddress.spend(address, 1, now());
    this.#postsByPlayer.spend(player, 1, now());
    this.#checkQueue(address);
    if (this.#buffered + bytes > this.#limits.bufferedBytes) throw busy();
    this.#bytesByAddress.spend(address, bytes, now());
    this.#buffered += bytes;
    try {
      return await work();
    } finally {
      this.#buffered -= bytes;
    }
  }

  /** An upload that did not state its length was charged the most. */
  refund(address: string, bytes: number): void {
    this.#bytesByAddress.spend(address, -bytes, now());
  }

  /** A post takes its place only once it has arrived, so a slow sender keeps nobody out. */
  async queue<T>(address: string, work: () => Promise<T>): Promise<T> {
    this.#checkQueue(address);
    this.#count(address, 1);
    try {
      return await work();
    } finally {
      this.#count(address, -1);
    }
  }

  async read<T>(address: string, work: () => Promise<T>): Promise<T> {
    this.#readsByAddress.spend(address, 1, now());
    if (this.#reads >= this.#limits.reads) throw busy();
    this.#reads++;
    try {
      return await work();
    } finally {
      this.#reads--;
    }
  }

  #checkQueue(address: string): void {
    const { queue, queuePerAddress } = this.#limits;
    if (this.#queued >= queue || (this.#queuedByAddress.get(address) ?? 0) >= queuePerAddress) throw busy();
  }

  #count(address: string, change: number): void {
    this.#queued += change;
    const count = (this.#queuedByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#queuedByAddress.set(address, count);
    else this.#queuedByAddress.delete(address);
  }
}
