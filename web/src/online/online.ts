// Online play: the room that this game is in, and the match that the room is playing.
import type { OnlineState, StartOptions } from "../api.ts";
import {
  allows,
  checkRunOptions,
  latestRules,
  listOf,
  randomSeed,
  shipNames,
  topDifficulty,
} from "../engine/run-options.ts";
import type { HostAttributes } from "../engine/types.ts";
import { Failure } from "../failure.ts";
import { linkBase, serverAddress } from "../link-base.ts";
import { difficultyOpen } from "../runs/unlocks.ts";
import { isLink, newCode, randomWord, readCode, roomLink } from "./code.ts";
import { type Crewmate, crewOf } from "./crew.ts";
import type { Match } from "./match.ts";
import type { Needs } from "./needs.ts";
import { amendNote } from "./note.ts";
import { mostSeats, onlineModes, type Plan, planMatch, readPlan, termsFor } from "./plan.ts";
import { type Advice, adviceFor } from "./refusals.ts";
import { Room } from "./room.ts";
import { Seat } from "./seat.ts";
import type { Ending } from "./server-link.ts";
import { Ticket } from "./ticket.ts";

const tendEvery = 100; // Milliseconds.

/** A room to go to. With a plan, it is to be made. */
interface Destination {
  code: string;
  invited: boolean;
  plan?: Plan;
}

interface Hooks {
  /** The page's `state.online` has changed. */
  onChange(): void;
  showEntrance(): void;
}

function checkMode(asked: string, page: HostAttributes): Plan["mode"] {
  const mode = onlineModes.find((one) => one === asked);
  if (!mode)
    throw new RangeError(`mode must be ${listOf(onlineModes)} online, not ${JSON.stringify(asked)}.`);
  if (!allows(page, mode)) throw new RangeError(`mode must be among the modes attribute's, not "${mode}".`);
  return mode;
}

export class Online {
  /** Set once this page is in. */
  room: Room | undefined;
  /** It outlasts the room, for a player who goes on alone. */
  seat: Seat | undefined;
  /** What is being waited for, and why the last room was not entered or was lost. */
  pending: "host" | "join" | undefined;
  trouble: Advice | undefined;

  readonly #app: Needs;
  readonly #hooks: Hooks;
  #connection: Room | undefined;
  /** The room that `trouble` is about, while there is a way back to it. */
  #refused: { to: Destination; ticket: Ticket } | undefined;
  #toldOfNewer = false;
  /** The one picked in a lobby, if any. */
  #ship: number | undefined;
  #announced = "null";

  constructor(app: Needs, hooks: Hooks) {
    this.#app = app;
    this.#hooks = hooks;
    const { engine, signal } = app;
    engine.on("frame", () => this.match?.afterFrame());
    engine.on("phase", () => {
      this.seat?.followPhase();
      if (engine.phase === "playing" && !this.#connection) this.#forgetTrouble();
      this.updateProfile();
      this.#announce();
    });
    const onVisibility = () => {
      this.match?.tend();
      this.match?.keep();
      this.updateProfile();
    };
    app.host.ownerDocument.addEventListener("visibilitychange", onVisibility, { signal });
    window.addEventListener("pagehide", () => this.seat?.store(true), { signal });
    window.addEventListener("pageshow", () => this.seat?.store(false), { signal });
    signal.addEventListener("abort", () => this.#connection?.leave());
  }

  get match(): Match | undefined {
    return this.seat?.match;
  }

  get cutOff(): boolean {
    return this.seat?.cutOff ?? false;
  }

  get crew(): Crewmate[] {
    return this.room ? crewOf(this.#app.t, this.room, this.match, this.cutOff) : [];
  }

  get state(): OnlineState | null {
    if (!this.room) return null;
    const { crew } = this;
    return {
      code: this.room.code,
      seat: crew.find(({ you }) => you)?.seat ?? null,
      players: crew.map(({ name, connected, ping, direct }) => ({ name, connected, ping, direct })),
    };
  }

  get link(): string {
    return roomLink(linkBase(this.#app.attributes), this.room?.code ?? "");
  }

  get relayOnly(): boolean {
    return this.#app.attributes.relayOnly || this.#app.saves.settings.relayOnly;
  }

  /** Joins by a link or after a reload, where there is no caller to tell of a failure. */
  async arrive(code: string): Promise<void> {
    if (readCode(code) === this.#connection?.code && this.#connection) return;
    const joining = this.join(code, true);
    if (this.#app.engine.phase === "menu") this.#hooks.showEntrance();
    await joining.catch((error: Error) => {
      if (error.name === "AbortError") return;
      this.#app.reportError(error);
      if (this.#app.engine.phase !== "menu") this.#app.say(error.message);
    });
  }

  async host(options: Pick<StartOptions, "mode"> = {}): Promise<{ code: string; link: string }> {
    const { attributes, runs } = this.#app;
    const usual = [attributes.mode, ...(attributes.modes ?? [])].find((one) =>
      onlineModes.some((known) => known === one),
    );
    const mode = checkMode(options?.mode ?? usual ?? "voyage", attributes);
    const code = newCode();
    const { difficulty } = runs.choice;
    const plan = readPlan({ mode, difficulty, fixed: attributes.difficulty !== null });
    await this.#enter({ code, invited: false, plan });
    return { code, link: this.link };
  }

  /** A link cannot be mistyped, so it opens its room even on a server that has restarted since it was made. */
  async join(text: string, invited = isLink(String(text))): Promise<void> {
    const code = readCode(String(text));
    if (!code) throw this.#failure(this.#app.t("online.badCode"));
    if (code !== this.room?.code) await this.#enter({ code, invited });
  }

  /** Asks again for the room that refused. A `quiet` try leaves the refusal on the screen meanwhile. */
  async retry(quiet = false): Promise<void> {
    const to = this.#refused?.to;
    if (!to || (quiet && this.#connection)) return;
    const invited = to.invited || this.trouble?.remedy === "open";
    await this.#enter({ ...to, code: to.plan ? newCode() : to.code, invited }, quiet);
  }

  leave(): void {
    this.#connection?.leave();
    this.#forgetTrouble();
  }

  /** The host's: begins a match for all. */
  start(options: StartOptions = {}): void {
    const { room } = this;
    if (!room?.isHost) throw new Failure("online", this.#app.t("online.notHost"));
    if (!room.connected) throw new Failure("online", this.#app.t("online.disconnected"));
    const { rules, players } = room;
    if ((options.rules ?? rules) !== rules)
      throw new RangeError(`rules must be ${rules} online, not ${JSON.stringify(options.rules)}.`);
    const mode = checkMode(options.mode ?? room.plan.mode, this.#app.attributes);
    for (const name of ["seconds", "endless", "level"] as const)
      if (options[name])
        throw new RangeError(`${name} must be left out online, not ${JSON.stringify(options[name])}.`);
    const seed = options.seed ?? this.#app.attributes.seed ?? randomSeed();
    checkRunOptions({ ...options, mode, seed, players: undefined });

    const terms = termsFor({ ...room.plan, mode }, players);
    const { difficulty = terms.difficulty, pilot = terms.pilot, ship } = options;
    const bots = Math.min(options.bots ?? terms.bots, mostSeats - players.length);
    const match = planMatch({ id: randomWord() || 1, mode, seed, difficulty, bots, pilot }, players);
    if (ship) match.ships.fill(shipNames.indexOf(ship));
    // By this first entry, those who are told of the match know that it is only beginning.
    amendNote(room, match.id, { entry: { serial: 1, keepers: 2 ** players.length - 1 } });
    room.setPlan({ mode, match });
  }

  /** Online every ship is open, so that nobody lacks one that a rival has. */
  chooseShip(ship: number): void {
    this.#ship = ship;
    this.updateProfile();
  }

  updateProfile(): void {
    this.#connection?.setProfile({ ...this.#profile, ...this.seat?.part });
  }

  get #profile() {
    const { attributes, runs, saves } = this.#app;
    const { name, autoFire, autoShield } = saves.settings;
    const ship = (attributes.ship === null ? this.#ship : undefined) ?? shipNames.indexOf(runs.choice.ship);
    let opened = topDifficulty;
    while (!difficultyOpen(saves.save.progress, opened)) opened--;
    return { name, ship, opened, autoFire, autoShield, relayOnly: this.relayOnly };
  }

  #failure(message: string): Failure {
    if (this.#refused) this.leave();
    this.trouble = { text: message };
    return new Failure("online", message);
  }

  #forgetTrouble(): void {
    this.#refused?.ticket.giveUp();
    this.#refused = this.trouble = undefined;
  }

  #server(): string {
    const text = this.#app.attributes.server;
    if (!text) throw this.#failure(this.#app.t("online.noServer"));
    const address = serverAddress(text, this.#app.host.ownerDocument.baseURI);
    if (!address) throw this.#failure(this.#app.t("online.badServer", { text: text.slice(0, 40) }));
    return address;
  }

  #enter(to: Destination, quiet = false): Promise<void> {
    const server = this.#server();
    if (!quiet) {
      this.leave();
      this.pending = to.plan ? "host" : "join";
    }
    const ticket = new Ticket(this.#app.saves.key, to.code);
    const seat = new Seat(this.#app, to.code, ticket.token);
    this.seat = seat;
    const timer = setInterval(() => this.#tend(), tendEvery);

    return new Promise((resolve, reject) => {
      const entrance = {
        server,
        ...to,
        token: ticket.token,
        build: WASM_HASH,
        rules: latestRules,
        profile: { ...this.#profile, ...seat.part },
      };
      this.#connection = new Room(entrance, {
        onChange: () => {
          if (!this.room) this.#arrived(ticket);
          if (this.room) seat.follow(this.room);
          this.updateProfile();
          this.#announce();
          resolve();
        },
        onPacket: (from, packet) => this.match?.receive(from, packet),
        onEnd: (ending) => {
          clearInterval(timer);
          ticket.giveUp();
          // One who had got in comes back as any member does.
          if (ending !== "left")
            this.#refuse(ending, this.room ? { code: to.code, invited: true } : to, ticket, quiet);
          reject(this.#ended(ending));
        },
      });
    });
  }

  #arrived(ticket: Ticket): void {
    this.room = this.#connection;
    this.pending = this.trouble = this.#refused = undefined;
    ticket.keep();
    // After a reload, the match remembers what the player had picked.
    const match = this.room?.plan.match;
    this.#ship ??= match?.ships[match.members.indexOf(this.room?.id ?? "")];
    this.#app.runs.keepUp();
    this.#app.showTitle();
  }

  #refuse(ending: Exclude<Ending, "left">, to: Destination, ticket: Ticket, quiet: boolean): void {
    const advice = adviceFor(this.#app.t, ending);
    const { remedy } = advice;
    // One who was told to wait goes on waiting through a passing fault.
    this.trouble = quiet && !this.room && remedy === "retry" ? { ...advice, waits: true } : advice;
    this.#refused = remedy && { to, ticket };
    // A reload is what anyone tries first, so it must lead back to the room.
    if (!to.plan && (remedy === "reload" || remedy === "retry")) ticket.keep();
  }

  #ended(ending: Ending): Error {
    const [app, room] = [this.#app, this.room];
    const shown = this.match !== undefined || app.engine.phase === "menu";
    const forGood = ending === "left" ? !app.signal.aborted : !adviceFor(this.#app.t, ending).remedy;
    this.seat?.leave(ending === "replaced" ? "toAnotherTab" : forGood ? "forGood" : "forNow");
    this.room = this.#connection = this.pending = undefined;
    const error =
      ending === "left"
        ? new DOMException("The room was left.", "AbortError")
        : new Failure("online", adviceFor(this.#app.t, ending).text);
    if (!room || app.signal.aborted) return error;

    if (shown) app.showTitle();
    if (ending !== "left") {
      if (shown) this.#hooks.showEntrance();
      else app.say(error.message);
      app.reportError(error);
    }
    this.#announce();
    return error;
  }

  #tend(): void {
    this.#connection?.tend(this.seat?.anxious ?? false);
    this.seat?.tend();
    this.updateProfile();
    this.#followBuild();
  }

  /** When a member has come back with a newer build, the others follow, but nobody is taken out of a match. */
  #followBuild(): void {
    const [app, room] = [this.#app, this.room];
    const newer = room?.atDoor === "newer";
    if (newer && !this.match && !room.underWay) room.makeWay();
    else if (newer && !this.#toldOfNewer) app.say(app.t("lobby.newVersion"));
    this.#toldOfNewer = newer;
  }

  #announce(): void {
    const now = JSON.stringify(this.state, (key, value) => (key === "ping" ? undefined : value));
    if (now === this.#announced) return;
    this.#announced = now;
    queueMicrotask(this.#hooks.onChange); // The page's listeners may do anything.
  }
}
