// What one server process allows. docs/server.md lists the same numbers.

/** The limit on attempts keeps anyone from trying codes. It lets all at one address reconnect twice in a minute. */
export const perAddress = (connections: number) => ({
  connectionsPerAddress: connections,
  attemptsPerAddressPerMinute: Math.max(120, 2 * connections),
});

export const defaultLimits = {
  rooms: 5000,
  emptyRooms: 20_000,
  connections: 10_000,
  ...perAddress(256),

  messagesPerSecond: 400,
  textMessagesPerSecond: 25,
  bytesPerSecond: 1 << 20,
  /** A client may use up this many seconds of each rate at once, as it does after a stall. */
  burstSeconds: 5,
  profileBytes: 512,
  planBytes: 1024,
  noteBytes: 1024,

  /** Past the first, a reader's game packets are dropped, as a network would. Past the second, it is. */
  lossyBacklogBytes: 64 << 10,
  backlogBytes: 256 << 10,

  helloSeconds: 10,
  silentSeconds: 30,
  /** How long a place is kept for one whose connection broke, and a room for those who all left. */
  absentSeconds: 120,
  emptySeconds: 86_400,
  /** A page of another build counts as waiting at the door for this long after it last asked. */
  knockSeconds: 15,
  turnSeconds: 3600,
  /** How long a stop waits for downloads, and for pages to answer its goodbye. */
  stopSeconds: 5,
};

export type Limits = typeof defaultLimits;

/** A token bucket. Times are in seconds. */
export class Allowance {
  readonly #rate: number;
  readonly #most: number;
  #left: number;
  #updated = 0;

  constructor(rate: number, most: number) {
    this.#rate = rate;
    this.#most = this.#left = most;
  }

  spend(amount: number, now: number): boolean {
    this.#refill(now);
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }

  isFull(now: number): boolean {
    this.#refill(now);
    return this.#left === this.#most;
  }

  #refill(now: number): void {
    this.#left = Math.min(this.#most, this.#left + (now - this.#updated) * this.#rate);
    this.#updated = now;
  }
}
