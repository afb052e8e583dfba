// This page's place in a room: who else is there, the host's plan, and a way to send each of them packets.
import { randomWord } from "./code.ts";
import {
  type MatchPlan,
  mostSeats,
  type Plan,
  type Profile,
  readPlan,
  readProfile,
  type Terms,
  termsFor,
} from "./plan.ts";
import {
  type AtDoor,
  type Hello,
  type IceServer,
  type MemberEntry,
  type Parcel,
  protocolVersion,
  roomSize,
  type ServerMessage,
} from "./protocol.ts";
import { Route } from "./route.ts";
import { type Ending, ServerLink } from "./server-link.ts";

export interface Member extends Omit<MemberEntry, "profile"> {
  profile: Profile;
  /** None for oneself. */
  route: Route | undefined;
}

export interface Entrance {
  /** The server's own address, over HTTP or WebSocket. */
  /** Its folder, as a web address. */
  server: string;
  code: string;
  /** The code is known to be right, so the room is opened if the server does not have it. */
  invited: boolean;
  token: string;
  build: string;
  rules: number;
  profile: Omit<Profile, "visit">;
  /** Makes a new room, with this plan. */
  plan?: Plan;
}

export interface RoomHooks {
  /** The first call means that this page is in. */
  onChange(): void;
  onPacket(from: string, packet: Uint8Array): void;
  onEnd(ending: Ending): void;
}

export class Room {
  readonly code: string;
  readonly rules: number;
  id = "";
  members: Member[] = [];
  plan: Plan;
  profile: Profile;
  notes: Record<string, string> = {};
  atDoor: AtDoor | undefined;
  /** Whether another member may have learnt this page's address. */
  exposed = false;

  readonly #entrance: Entrance;
  readonly #hooks: RoomHooks;
  readonly #server: ServerLink;
  /** The last plan sent, until it comes back. */
  #wished: Plan | undefined;
  #revision = 0;
  #ice: IceServer[] = [];
  #parcels: Parcel[] = [];

  constructor(entrance: Entrance, hooks: RoomHooks) {
    this.code = entrance.code;
    this.rules = entrance.rules;
    this.plan = entrance.plan ?? readPlan(null);
    this.profile = { ...entrance.profile, visit: randomWord() };
    this.#entrance = entrance;
    this.#hooks = hooks;

    const address = new URL(`rooms/${this.code}`, entrance.server.replace("http", "ws"));
    this.#server = new ServerLink(address, {
      hello: () => this.#hello(),
      onMessage: (message) => this.#receive(message),
      onParcels: (parcels) => {
        for (const [slot, packet] of parcels)
          this.members
            .find((member) => member.connected && member.slot === slot)
            ?.route?.receive(packet, false);
      },
      onBreak: hooks.onChange,
      onEnd: (ending) => this.#end(ending),
    });
  }

  get connected(): boolean {
    return this.#server.connected;
  }

  get inDoubt(): boolean {
    return this.#server.inDoubt;
  }

  get quietFor(): number {
    return this.#server.quietFor;
  }

  /** Whether this page made the room, and so has the inviting to do. */
  get isOwn(): boolean {
    return this.#entrance.plan !== undefined;
  }

  get host(): Member | undefined {
    return this.members.find((member) => member.connected);
  }

  get isHost(): boolean {
    return this.host?.id === this.id;
  }

  /** Those who would have the seats of a match that began now. */
  get players(): Member[] {
    return this.members.filter((member) => member.connected).slice(0, mostSeats);
  }

  get terms(): Terms {
    return termsFor(this.plan, this.players);
  }

  /** Whether a match that began now would have more than one ship. */
  get hasCompany(): boolean {
    return this.players.length + this.terms.bots > 1;
  }

  /** Whether another player is in the middle of the plan's match. */
  get underWay(): boolean {
    const { match } = this.plan;
    return match?.members.some((id) => id !== this.id && this.isFlying(id, match)) ?? false;
  }

  isFlying(id: string, match: MatchPlan): boolean {
    const member = this.find(id);
    return member?.profile.flying === match.id && this.isPresent(member);
  }

  find(id: string): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  isPresent({ connected, route }: Member): boolean {
    return !route || route.linked || (connected && this.connected);
  }

  setProfile(change: Partial<Profile>): void {
    const profile = { ...this.profile, ...change };
    if (JSON.stringify(profile) === JSON.stringify(this.profile)) return;
    this.profile = profile;
    this.#chooseRoutes();
    this.#server.send({ type: "profile", profile });
  }

  /** A match begins when the server has passed it on, which it does only for the host. */
  setPlan(change: Partial<Plan>): void {
    // The next change may come before the server's answer to this one.
    this.#wished = { ...(this.#wished ?? this.plan), ...change };
    this.#server.send({ type: "plan", plan: this.#wished });
  }

  /** It is written only if the server's note still is `was`. `notes` then shows which was. */
  writeNote(key: number, was: string, note: string): void {
    this.#server.send({ type: "note", key, was, note });
  }

  remove(id: string): void {
    this.#server.send({ type: "remove", id });
  }

  /** Call it often. With `urgent`, a silent server is soon in doubt. */
  tend(urgent: boolean): void {
    const now = performance.now();
    this.#server.tend(now, urgent ? 0 : undefined);
    for (const { route, connected } of this.members) route?.tend(now, connected && this.connected);
  }

  leave(): void {
    this.#end("left");
  }

  /** Makes way for a newer build, and keeps this page's place for when it has that build too. */
  makeWay(): void {
    this.#end("outdated");
  }

  #end(ending: Ending): void {
    this.#server.close(ending === "left");
    for (const { route } of this.members) route?.close();
    this.#hooks.onEnd(ending);
  }

  #hello(): Hello {
    const { token, build, plan, invited } = this.#entrance;
    return {
      type: "hello",
      protocol: protocolVersion,
      intent: this.id ? "resume" : plan ? "host" : "join",
      invited,
      token,
      build,
      rules: this.rules,
      profile: this.profile,
      former: {
        ids: this.members.map(({ id }) => id).slice(0, roomSize),
        plan: this.plan,
        revision: this.#revision,
        flying: this.profile.flying !== 0,
      },
    };
  }

  #receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      this.id = message.id;
      this.#ice = message.ice;
      this.#wished = undefined;
      this.#server.send({ type: "profile", profile: this.profile }); // It may have changed since the greeting.
    } else if (message.type === "ice") {
      this.#ice = message.ice;
    } else if (message.type === "signal") {
      this.find(message.from)?.route?.takeSignal(message.signal);
    } else if (message.type === "left") {
      this.find(message.id)?.route?.close();
    } else if (message.type === "room") {
      this.plan = readPlan(message.plan);
      this.#revision = message.revision;
      this.atDoor = message.atDoor;
      this.notes = message.notes ?? {};
      this.#setMembers(message.members);
      if (!this.isHost || JSON.stringify(message.plan) === JSON.stringify(this.#wished))
        this.#wished = undefined;
      this.#hooks.onChange();
      this.tend(false);
    }
  }

  #setMembers(entries: MemberEntry[]): void {
    const listed = entries.map((entry): Member => {
      const profile = readProfile(entry.profile);
      const known = this.find(entry.id);
      if (entry.id === this.id) return { ...entry, profile, route: undefined };
      if (known?.profile.visit === profile.visit) return { ...entry, profile, route: known.route };
      known?.route?.close();
      return { ...entry, profile, route: this.#newRoute(entry.id) };
    });
    // A server that has restarted does not know them yet, but a direct channel still does.
    const unlisted = this.members.filter(({ id }) => !listed.some((member) => member.id === id));
    for (const member of unlisted) {
      if (member.route?.linked) listed.push({ ...member, connected: false });
      else member.route?.close();
    }
    this.members = listed;
    this.#chooseRoutes();
  }

  /** Once there has been a match, only its players connect directly: one who watches it may be among the first four. */
  #chooseRoutes(): void {
    const seated = this.plan.match?.members ?? this.players.map(({ id }) => id);
    for (const { id, profile, route } of this.members) {
      if (!route) continue;
      const hidden = this.profile.relayOnly || profile.relayOnly;
      route.wantsDirect = !hidden && seated.includes(id) && seated.includes(this.id);
      this.exposed ||= route.wantsDirect;
      if (hidden) route.close();
    }
  }

  #newRoute(id: string): Route {
    return new Route(this.id < id, {
      ice: () => this.#ice,
      signal: (signal) => this.#server.send({ type: "signal", to: id, signal }),
      relay: (packet) => this.#relay(id, packet),
      onPacket: (packet) => this.#hooks.onPacket(id, packet),
      onChange: this.#hooks.onChange,
    });
  }

  /** All that is sent in one task goes in one message. */
  #relay(id: string, packet: Uint8Array): void {
    const member = this.find(id);
    if (member?.connected && this.#parcels.push([member.slot, packet]) === 1)
      queueMicrotask(() => this.#server.post(this.#parcels.splice(0)));
  }
}
