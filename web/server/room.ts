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
import type { Limits } from "./limits.ts";

interface Member {
  id: string;
  slot: number;
  build: string;
  profile: unknown;
  client: Client | null;
  /** When its connection broke. */
  absentSince: number;
}

const mostRemovals = 64;
const mostNotes = 4;

const buildOf = ({ build, rules }: Hello): string => `${build} ${rules}`;

export class Room {
  #build: string;
  #members: Member[] = [];
  /** As JSON, so that a room that is kept for a day takes no more memory than its limits say. */
  #plan = "null";
  #revision = 0;
  /** Until its host has set a plan here, one who resumes may know the room better than this server does. */
  #settled: boolean;
  /** The order of the members on the server that they came from. */
  #formerIds: string[] = [];
  /** Oldest first. Unlike the plan, no member brings them back after a restart, since its copy may be stale. */
  readonly #notes = new Map<number, string>();
  #removed: string[] = [];
  /** The last page of another build to ask to come in. It asks again for as long as it waits. */
  #knock: { id: string; at: number; newer: boolean } | undefined;

  constructor(hello: Hello) {
    this.#build = buildOf(hello);
    this.#restore(hello);
    this.#settled = hello.intent === "host";
    if (this.#settled) this.#revision = 1;
  }

  get empty(): boolean {
    return !this.#host;
  }

  /** Makes ready for that page to be admitted, or says why it cannot be. */
  consider(id: string, hello: Hello, now: number): Refusal | null {
    if (this.#removed.includes(id)) return "removed";
    const others = this.#members.filter((member) => member.client && member.id !== id);
    const returning = hello.intent === "resume" && !this.#settled;
    if (buildOf(hello) === this.#build) {
      if (others.length >= roomSize) return "full";
    } else if (others.length === 0) {
      this.#changeBuild(hello);
    } else if (returning && hello.former?.flying) {
      // A page of another build was quicker to a server that had restarted. The match comes first.
      for (const member of others) this.#turnOut(member, "build");
      this.#changeBuild(hello);
      this.#restore(hello);
      this.#settled = true;
    } else {
      this.#hearKnock(id, hello, now);
      return "build";
    }
    if (returning && (hello.former?.revision ?? 0) > this.#revision) this.#restore(hello);
    return null;
  }

  admit(id: string, profile: unknown, client: Client): void {
    const member = this.#find(id) ?? this.#add(id);
    member.client?.refuse("replaced");
    Object.assign(member, { client, profile, build: this.#build });
    client.onMessage = (message) => this.#obey(member, client, message);
    client.onBatch = (parcels) => this.#relay(member, parcels);
    if (this.#knock?.id === id) this.#knock = undefined;
    this.#announce();
  }

  disconnect(client: Client, now: number): void {
    const member = this.#members.find((one) => one.client === client);
    if (member) {
      member.client = null;
      member.absentSince = now;
      this.#announce();
    }
    if (this.empty) this.#settled = false;
  }

  /** Gives up the places of those long absent, and forgets one who has stopped knocking. */
  sweep(now: number, { absentSeconds, knockSeconds }: Limits): void {
    const kept = this.#members.filter((member) => member.client || now - member.absentSince <= absentSeconds);
    const gaveUp = this.#knock && now - this.#knock.at > knockSeconds;
    if (kept.length === this.#members.length && !gaveUp) return;
    this.#members = kept;
    if (gaveUp) this.#knock = undefined;
    this.#announce();
  }

  get #host(): Member | undefined {
    return this.#members.find((member) => member.client);
  }

  #find(id: string): Member | undefined {
    return this.#members.find((member) => member.id === id);
  }

  #restore({ former }: Hello): void {
    this.#plan = JSON.stringify(former?.plan ?? null);
    this.#revision = former?.revision ?? 0;
    this.#formerIds = former?.ids ?? [];
    this.#sort();
  }

  #changeBuild(hello: Hello): void {
    this.#build = buildOf(hello);
    this.#knock = undefined;
    this.#settled = false;
  }

  /** Builds have no order. But a member that reloads and comes back with another has what its site serves now. */
  #hearKnock(id: string, { intent }: Hello, now: number): void {
    const before = this.#knock?.newer;
    const newer = before || (intent !== "resume" && this.#find(id)?.build === this.#build);
    this.#knock = { id, at: now, newer };
    if (newer !== before) this.#announce();
  }

  #add(id: string): Member {
    if (this.#members.length === roomSize)
      this.#members.splice(
        this.#members.findLastIndex((member) => !member.client),
        1,
      );
    let slot = 0;
    while (this.#members.some((member) => member.slot === slot)) slot++;
    const member: Member = { id, slot, build: this.#build, profile: null, client: null, absentSince: 0 };
    this.#members.push(member);
    this.#sort();
    return member;
  }

  #sort(): void {
    const rank = ({ id }: Member) => (this.#formerIds.includes(id) ? this.#formerIds.indexOf(id) : roomSize);
    this.#members.sort((a, b) => rank(a) - rank(b));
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
        if (isHost) this.#setPlan(message.plan);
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

  #setPlan(plan: unknown): void {
    this.#plan = JSON.stringify(plan);
    this.#revision = Math.min(this.#revision + 1, 0xffffffff);
    this.#settled = true;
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
    this.#turnOut(member, "removed");
  }

  #turnOut(member: Member, reason: Refusal): void {
    member.client?.refuse(reason);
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
    this.#broadcast({
      type: "room",
      members: this.#members.map(({ id, slot, profile, client }) => ({
        id,
        slot,
        profile,
        connected: client !== null,
      })),
      plan: JSON.parse(this.#plan),
      revision: this.#revision,
      notes: Object.fromEntries(this.#notes),
      atDoor: this.#knock && (this.#knock.newer ? "newer" : "other"),
    });
  }

  #broadcast(message: ServerMessage): void {
    for (const { client } of this.#members) client?.send(message);
  }
}
