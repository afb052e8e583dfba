// Online play, which loads when it is first used: the room that this game is in, the match that the room is
// playing, and which screen that calls for.
import type { OnlineState, StartOptions } from "../api.ts";
import { checkRunOptions, listOf, randomSeed, shipNames, topDifficulty } from "../engine/run-options.ts";
import type { Phase } from "../engine/types.ts";
import { Failure } from "../failure.ts";
import { linkBase } from "../link-base.ts";
import type { App } from "../ui/app.ts";
import type { Screen } from "../ui/menus.ts";
import { difficultyOpen } from "../ui/unlocks.ts";
import { newCode, randomWord, readCode, roomLink } from "./code.ts";
import { type Crewmate, crewOf } from "./crew.ts";
import { Match } from "./match.ts";
import styles from "./online.css";
import { mostSeats, onlineModes, type Plan, planMatch, readPlan, termsFor } from "./plan.ts";
import { Room } from "./room.ts";
import { entranceScreen } from "./screens/entrance.ts";
import { flightStatus, matchMenu, matchResults } from "./screens/flight.ts";
import { lobbyScreen } from "./screens/lobby.ts";
import type { Ending } from "./server-link.ts";
import { Ticket } from "./ticket.ts";
import { endings, flight, problems } from "./words.ts";

const tendEvery = 100; // Milliseconds.

function checkMode(asked: string, rules: number): Plan["mode"] {
  const offered = onlineModes(rules);
  const mode = offered.find((one) => one === asked);
  if (!mode) throw new RangeError(`mode must be ${listOf(offered)} online, not ${JSON.stringify(asked)}.`);
  return mode;
}

export class Online {
  readonly app: App;
  /** Set once this page is in. */
  room: Room | undefined;
  match: Match | undefined;
  /** What is being waited for, and why the last room was not entered or was lost. */
  pending: "host" | "join" | undefined;
  trouble = "";

  readonly #onChange: () => void;
  #connection: Room | undefined;
  /** The one picked in a lobby, if any. */
  #ship: number | undefined;
  #announced = "null";
  /** The id of the last match that the host began. Undefined until the room has been seen. */
  #matchSeen: number | undefined;

  constructor(app: App, onChange: () => void) {
    this.app = app;
    this.#onChange = onChange;
    const { engine, signal } = app;
    app.addStyles(styles, signal);
    app.layer.querySelector(".safe")?.append(flightStatus(this));
    engine.on("frame", () => this.match?.afterFrame());
    engine.on("phase", () => {
      if (!engine.run.online) this.match = undefined;
      this.updateProfile();
      this.#announce();
    });
    app.host.ownerDocument.addEventListener("visibilitychange", () => this.match?.tend(), { signal });
    signal.addEventListener("abort", () => this.#connection?.leave());
  }

  get crew(): Crewmate[] {
    return this.room ? crewOf(this.room, this.match) : [];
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
    return roomLink(linkBase(this.app.attributes), this.room?.code ?? "");
  }

  screenFor(phase: Phase): (() => Screen) | undefined {
    if (!this.room) return undefined;
    if (phase === "menu") return lobbyScreen(this, this.room);
    if (phase === "paused" && this.match) return matchMenu(this, this.room);
    if (phase === "over" && this.match) return matchResults(this);
    return undefined;
  }

  showEntrance(): void {
    this.app.menus.push(entranceScreen(this));
  }

  /** Joins by a link or after a reload, where there is no caller to tell of a failure. */
  async arrive(code: string): Promise<void> {
    if (readCode(code) === this.#connection?.code && this.#connection) return;
    const joining = this.join(code);
    if (this.app.engine.state.phase === "menu") this.showEntrance();
    await joining.catch((error: Error) => {
      if (error.name === "AbortError") return;
      this.app.reportError(error);
      if (this.app.engine.state.phase !== "menu") this.app.say(error.message);
    });
  }

  async host(options: Pick<StartOptions, "mode"> = {}): Promise<{ code: string; link: string }> {
    const { attributes, runs } = this.app;
    const mode = options?.mode ?? onlineModes(runs.rules).find((one) => one === attributes.mode);
    if (mode !== undefined) checkMode(mode, runs.rules);
    const code = newCode();
    const { difficulty } = runs.choice;
    await this.#enter(code, readPlan({ mode, difficulty, fixed: attributes.difficulty !== null }));
    return { code, link: this.link };
  }

  async join(text: string): Promise<void> {
    const code = readCode(String(text));
    if (!code) throw this.#failure(problems.badCode);
    if (code !== this.room?.code) await this.#enter(code);
  }

  leave(): void {
    this.#connection?.leave();
  }

  /** The host's: begins a match for all. */
  start(options: StartOptions = {}): void {
    const { room } = this;
    if (!room?.isHost) throw new Failure("online", problems.notHost);
    if (!room.connected) throw new Failure("online", problems.disconnected);
    const { rules, players } = room;
    if ((options.rules ?? rules) !== rules) throw new RangeError(problems.otherRules(rules, options.rules));
    const mode = checkMode(options.mode ?? room.plan.mode, rules);
    const seed = options.seed ?? this.app.attributes.seed ?? randomSeed();
    checkRunOptions({ ...options, mode, seed, players: undefined });

    const terms = termsFor({ ...room.plan, mode }, players);
    const { difficulty = terms.difficulty, pilot = terms.pilot, ship } = options;
    const bots = Math.min(options.bots ?? terms.bots, mostSeats - players.length);
    const match = planMatch({ id: randomWord() || 1, mode, seed, difficulty, bots, pilot }, players);
    if (ship) match.ships.fill(shipNames.indexOf(ship));
    room.setPlan({ mode, match });
  }

  /** Online every ship is open, so that nobody lacks one that a rival has. */
  chooseShip(ship: number): void {
    this.#ship = ship;
    this.updateProfile();
  }

  /** Takes a seat in the room's match, or watches it. */
  fly(late: boolean): void {
    const { room } = this;
    const { engine, runs, say } = this.app;
    if (!room?.plan.match) return;
    runs.keepUp();
    const before = this.match;
    this.match = new Match(engine, room, room.plan.match);
    const refusal = this.match.begin(late);
    if (refusal) {
      this.match = before;
      say(problems.cannotStart(refusal));
    } else if (this.match && this.match.seat !== null) {
      say(flight.seat(this.match.seat + 1));
    }
  }

  updateProfile(): void {
    this.room?.setProfile(this.#profile);
  }

  get #profile() {
    const { attributes, runs, saves } = this.app;
    const { name, autoFire, autoShield } = saves.settings;
    const ship = (attributes.ship === null ? this.#ship : undefined) ?? shipNames.indexOf(runs.choice.ship);
    let opened = topDifficulty;
    while (!difficultyOpen(saves.save.progress, opened)) opened--;
    const flying = this.match && runs.live ? this.match.plan.id : 0;
    return { name, ship, opened, autoFire, autoShield, flying };
  }

  #failure(message: string): Failure {
    this.trouble = message;
    return new Failure("online", message);
  }

  #serverAddress(): URL {
    const text = this.app.attributes.server;
    if (!text) throw this.#failure(problems.noServer);
    const link = Object.assign(this.app.host.ownerDocument.createElement("a"), { href: text });
    if (!/^(http|ws)s?:$/.test(link.protocol)) throw this.#failure(problems.badServer(text.slice(0, 40)));
    return new URL(link.href);
  }

  #enter(code: string, plan?: Plan): Promise<void> {
    const server = this.#serverAddress();
    this.leave();
    this.pending = plan ? "host" : "join";
    this.trouble = "";
    this.#matchSeen = undefined;
    const ticket = new Ticket(this.app.saves.key, code);
    const timer = setInterval(() => this.#tend(), tendEvery);

    return new Promise((resolve, reject) => {
      const entrance = {
        server,
        code,
        token: ticket.token,
        build: WASM_HASH,
        rules: this.app.runs.rules,
        profile: this.#profile,
        plan,
      };
      this.#connection = new Room(entrance, {
        onChange: () => {
          if (!this.room) this.#arrived(ticket);
          this.#follow();
          resolve();
        },
        onPacket: (from, packet) => this.match?.receive(from, packet),
        onEnd: (ending) => {
          clearInterval(timer);
          ticket.giveUp();
          reject(this.#ended(ending));
        },
      });
    });
  }

  #arrived(ticket: Ticket): void {
    this.room = this.#connection;
    this.pending = undefined;
    ticket.keep();
    // After a reload, the match remembers what the player had picked.
    const match = this.room?.plan.match;
    this.#ship ??= match?.ships[match.members.indexOf(this.room?.id ?? "")];
    this.app.runs.keepUp();
    this.app.showTitle();
  }

  #ended(ending: Ending): Error {
    const { app, room } = this;
    const shown = this.match !== undefined || app.engine.state.phase === "menu";
    this.room = this.#connection = this.match = this.pending = undefined;
    const error =
      ending === "left"
        ? new DOMException("The room was left.", "AbortError")
        : this.#failure(endings[ending] ?? endings.unreachable);
    if (!room || app.signal.aborted) return error;

    if (shown) app.showTitle();
    if (ending !== "left") {
      if (shown) this.showEntrance();
      else app.say(error.message);
      app.reportError(error);
    }
    this.#announce();
    return error;
  }

  #follow(): void {
    const id = this.room?.plan.match?.id ?? 0;
    const seen = this.#matchSeen;
    this.#matchSeen = id;
    // One who comes into the room finds a match that may be long over.
    if (id !== 0 && id !== seen && (seen !== undefined || this.room?.underWay)) this.fly(seen === undefined);
    this.match?.followRoom();
    this.#announce();
  }

  #tend(): void {
    this.#connection?.tend(this.match?.silent ?? false);
    this.match?.tend();
    this.updateProfile();
    if (!this.match?.deserted) return;
    this.app.showTitle();
    this.app.say(flight.ended);
  }

  #announce(): void {
    const now = JSON.stringify(this.state, (key, value) => (key === "ping" ? undefined : value));
    if (now === this.#announced) return;
    this.#announced = now;
    queueMicrotask(this.#onChange); // The page's listeners may do anything.
  }
}
