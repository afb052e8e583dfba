// The members of one room. Profiles, the plan, notes, signals and packets mean nothing to it: it passes them on.
import {
  type ClientMessage,
  type Hello,
  type Parcel,
  type Refusal,
  roomSize,
  type ServerMessage,
} from "../src/online/protocol.ts";
import type { Client } from "./client.ts";

interface Member {
  id: string;
  slot: number;
  profile: unknown;
  client: Client | null;
  /** When its connection broke. */
  absentSince: number;
}

const mostRemovals = 64;
const mostNotes = 4;

export class Room {
  readonly #build: string;
  readonly #rules: number;
  #members: Member[] = [];
  #plan: unknown;
  /** The order of the members before the server restarted. */
  readonly #formerIds: string[];
  /** Oldest first. Unlike the plan, no member brings them back after a restart, since its copy may be stale. */
  readonly #notes = new Map<number, string>();
  #removed: string[] = [];
  #occupiedAt: number;

  constructor({ build, rules, former }: Hello, now: number) {
    this.#build = build;
    this.#rules = rules;
    this.#occupiedAt = now;
    this.#plan = former?.plan ?? null;
    this.#formerIds = former?.ids ?? [];
  }

  refusalFor(id: string, { build, rules }: Hello): Refusal | null {
    if (build !== this.#build) return "build";
    if (rules !== this.#rules) return "rules";
    if (this.#removed.includes(id)) return "removed";
    const others = this.#members.filter((member) => member.client && member.id !== id);
    return others.length >= roomSize ? "full" : null;
  }

  admit(id: string, profile: unknown, client: Client): void {
    const member = this.#find(id) ?? this.#add(id);
    member.client?.refuse("replaced");
    member.client = client;
    member.profile = profile;
    client.onMessage = (message) => this.#obey(member, client, message);
    client.onBatch = (parcels) => this.#relay(member, parcels);
    this.#announce();
  }

  disconnect(client: Client, now: number): void {
    this.#occupiedAt = now;
    const member = this.#members.find((one) => one.client === client);
    if (!member) return;
    member.client = null;
    member.absentSince = now;
    this.#announce();
  }

  /** Gives up the places of those long absent. Returns for how long nobody has been connected. */
  sweep(now: number, absentSeconds: number): number {
    const kept = this.#members.filter((member) => member.client || now - member.absentSince <= absentSeconds);
    if (kept.length < this.#members.length) {
      this.#members = kept;
      this.#announce();
    }
    if (this.#host) this.#occupiedAt = now;
    return now - this.#occupiedAt;
  }

  get #host(): Member | undefined {
    return this.#members.find((member) => member.client);
  }

  #find(id: string): Member | undefined {
    return this.#members.find((member) => member.id === id);
  }

  #add(id: string): Member {
    if (this.#members.length === roomSize)
      this.#members.splice(
        this.#members.findLastIndex((member) => !member.client),
        1,
      );
    let slot = 0;
    while (this.#members.some((member) => member.slot === slot)) slot++;
    const member: Member = { id, slot, profile: null, client: null, absentSince: 0 };
    const rank = (one: Member) =>
      this.#formerIds.includes(one.id) ? this.#formerIds.indexOf(one.id) : roomSize;
    this.#members = [...this.#members, member].sort((a, b) => rank(a) - rank(b));
    return member;
  }

  #obey(member: Member, client: Client, message: ClientMessage): void {
    // A host's message may cross with the news that it no longer is one, so that is no offence.
    const isHost = member === this.#host;
    switch (message.type) {
      case "ping":
        client.send({ type: "pong" });
        break;
      case "signal":
        this.#find(message.to)?.client?.send({ type: "signal", from: member.id, signal: message.signal });
        break;
      case "profile":
        member.profile = message.profile;
        this.#announce();
        break;
      case "plan":
        if (isHost) this.#plan = message.plan;
        this.#announce();
        break;
      case "note":
        if ((this.#notes.get(message.key) ?? "") === message.was) this.#writeNote(message.key, message.note);
        break;
      case "remove":
        if (isHost && message.id !== member.id) this.#remove(message.id);
        break;
      case "leave":
        this.#dismiss(member);
        client.close();
        break;
      case "hello":
        client.refuse("malformed");
    }
  }

  #writeNote(key: number, note: string): void {
    this.#notes.delete(key);
    this.#notes.set(key, note);
    for (const old of [...this.#notes.keys()].slice(0, -mostNotes)) this.#notes.delete(old);
    this.#announce();
  }

  #remove(id: string): void {
    const member = this.#find(id);
    if (!member) return;
    this.#removed = [...this.#removed, id].slice(-mostRemovals);
    member.client?.refuse("removed");
    this.#dismiss(member);
  }

  #dismiss(member: Member): void {
    this.#members = this.#members.filter((one) => one !== member);
    this.#broadcast({ type: "left", id: member.id });
    this.#announce();
  }

  #relay(sender: Member, parcels: Parcel[]): void {
    for (const [slot, packet] of parcels)
      this.#members.find((member) => member.slot === slot)?.client?.deliver([sender.slot, packet]);
  }

  #announce(): void {
    const members = this.#members.map(({ id, slot, profile, client }) => ({
      id,
      slot,
      profile,
      connected: client !== null,
    }));
    this.#broadcast({ type: "room", members, plan: this.#plan, notes: Object.fromEntries(this.#notes) });
  }

  #broadcast(message: ServerMessage): void {
    for (const { client } of this.#members) client?.send(message);
  }
}
