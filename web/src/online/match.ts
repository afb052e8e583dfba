// Carries one match's packets between the engine and the room.
import type { Match as Report } from "../engine/bridge.ts";
import type { Engine } from "../engine/types.ts";
import { randomWord } from "./code.ts";
import type { MatchPlan } from "./plan.ts";
import { roomSize } from "./protocol.ts";
import type { Room } from "./room.ts";

/** With no frame for this many milliseconds, packets and the timer keep the match going. */
const frameGap = 40;
/** After this many milliseconds without a packet, it is time to ask whose connection has failed. */
const worryingSilence = 300;
const desertedTime = 2000;
const maxPacketBytes = 1100;

export class Match {
  readonly plan: MatchPlan;
  readonly rules: number;
  /** Null for a watcher. */
  readonly seat: number | null;
  /** By seat, as they were at the start, for those who have since left. */
  readonly names: (string | undefined)[];
  /** Null once the engine has gone on to something else. */
  report: Report | null = null;

  readonly #engine: Engine;
  readonly #room: Room;
  /** Members' ids by the engine's numbers for them: the seats, and then the watchers. */
  readonly #peers: string[];
  /** The seats that the room last showed as being flown. */
  #flown: boolean[] = [];
  #strandedAt: number | undefined;
  #framedAt = 0;
  #heardAt = 0;

  constructor(engine: Engine, room: Room, plan: MatchPlan) {
    this.plan = plan;
    this.rules = room.rules;
    this.seat = plan.members.includes(room.id) ? plan.members.indexOf(room.id) : null;
    this.names = plan.members.map((id) => room.find(id)?.profile.name);
    this.#engine = engine;
    this.#room = room;
    this.#peers = [...plan.members];
  }

  /** Returns why it cannot begin, or nothing. A match that is `late` is caught up with. */
  begin(late: boolean): string | undefined {
    const { id, members, ...run } = this.plan;
    const players = members.length + run.bots;
    const options = { ...run, rules: this.rules, players, match: id & 0xffff, life: randomWord(), late };
    this.#engine.cancelCheck();
    return this.#engine.withModule((module) =>
      module.startMatch({ ...options, self: this.#peerOf(this.#room.id) }),
    );
  }

  /** Nobody has been heard for a while, though someone should have been. */
  get silent(): boolean {
    const others = (this.report?.members ?? 0) & ~(this.seat === null ? 0 : 1 << this.seat);
    return others !== 0 && performance.now() - this.#heardAt > worryingSilence;
  }

  receive(from: string, packet: Uint8Array): void {
    if (packet.length > maxPacketBytes) return;
    this.#heardAt = performance.now();
    const peer = this.#peerOf(from);
    this.#engine.withModule((module) => module.receivePacket(peer, packet, this.#heardAt / 1000));
    this.tend();
  }

  get desynced(): boolean {
    this.#exchange(false);
    return this.report?.desynced ?? false;
  }

  /** This page is looking for players who have all finished or gone. */
  get deserted(): boolean {
    return this.#strandedAt !== undefined && performance.now() - this.#strandedAt > desertedTime;
  }

  /** The room knows at once that a player has left, which spares the engine its wait. */
  followRoom(): void {
    if (!this.#room.connected) return;
    const flown = this.plan.members.map((id) => this.#room.isFlying(id, this.plan));
    for (const [seat, was] of this.#flown.entries())
      if (was && !flown[seat]) this.#engine.withModule((module) => module.losePeer(seat));
    this.#flown = flown;
  }

  afterFrame(): void {
    this.#framedAt = performance.now();
    this.#exchange(false);
  }

  tend(): void {
    if (this.#hidden || performance.now() - this.#framedAt > frameGap) this.#exchange(true);
    const hopeless = this.report?.standing === "stranded" && this.#room.connected && !this.#room.underWay;
    this.#strandedAt =
      hopeless && this.#engine.state.phase !== "over" && !this.#mayTakeOver
        ? (this.#strandedAt ?? performance.now())
        : undefined;
  }

  /** The engine flies on alone with what it knows of the match, unless others in the room have seen its end. */
  get #mayTakeOver(): boolean {
    const alone = this.plan.members.every((id) => id === this.#room.id || !this.#room.find(id)?.connected);
    return alone && this.seat !== null && (this.report?.tick ?? 0) > 0;
  }

  get #hidden(): boolean {
    return this.#engine.canvas.ownerDocument.hidden;
  }

  #exchange(pump: boolean): void {
    const now = performance.now() / 1000;
    const cutOff = this.#room.inDoubt;
    this.report =
      this.#engine.withModule((module) => module.tendMatch(this.#hidden, cutOff, pump ? now : null)) ?? null;
    for (const { peer, packet } of this.report?.outbox ?? [])
      this.#room.find(this.#peers[peer] ?? "")?.route?.send(packet);
  }

  /** A watcher takes the number of one who has left, if there is no other. */
  #peerOf(id: string): number {
    if (!this.#peers.includes(id)) {
      const vacant = this.#peers.findIndex(
        (peer, at) => at >= this.plan.members.length && !this.#room.find(peer),
      );
      if (this.#peers.length < roomSize) this.#peers.push(id);
      else if (vacant >= 0) this.#peers[vacant] = id;
    }
    return this.#peers.indexOf(id);
  }
}
