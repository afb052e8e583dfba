// Online play, which loads when it is first used: the room that this game is in, the match that the room is
// playing, and which screen that calls for.
import type { OnlineState, StartOptions } from "../api.ts";
import { checkRunOptions, listOf, randomSeed } from "../engine/run-options.ts";
import type { Phase } from "../engine/types.ts";
import { Failure } from "../failure.ts";
import type { App } from "../ui/app.ts";
import type { Screen } from "../ui/menus.ts";
import { newCode, randomWord, readCode, roomLink } from "./code.ts";
import { type Crewmate, crewOf } from "./crew.ts";
import { Match } from "./match.ts";
import styles from "./online.css";
import { onlineModes, type Plan, planMatch, readPlan } from "./plan.ts";
import { Room } from "./room.ts";
import { entranceScreen } from "./screens/entrance.ts";
import { flightStatus, matchMenu, matchResults } from "./screens/flight.ts";
import { lobbyScreen } from "./screens/lobby.ts";
import type { Ending } from "./server-link.ts";
import { Ticket } from "./ticket.ts";
import { endings, flight, problems } from "./words.ts";

const tendEvery = 100; // Milliseconds.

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
    return roomLink(this.app.host.ownerDocument.location.href, this.room?.code ?? "");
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
    const { mode = onlineModes.find((one) => one === this.app.attributes.mode) } = options;
    if (mode !== undefined) this.#checkMode(mode);
    const code = newCode();
    await this.#enter(code, readPlan({ mode }));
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
    const mode = this.#checkMode(options.mode ?? room.plan.mode);
    const { seed = this.app.attributes.seed ?? randomSeed() } = options;
    checkRunOptions({ mode, seed, players: room.players.length });
    const run = { id: randomWord() || 1, mode, seed, difficulty: room.plan.difficulty };
    room.setPlan({ mode, match: planMatch(run, room.players) });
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
    const { name, autoFire, autoShield } = this.app.saves.settings;
    const flying = this.match && this.app.runs.live ? this.match.plan.id : 0;
    return { name, ship: 0, autoFire, autoShield, flying };
  }

  #checkMode(asked: string): Plan["mode"] {
    const mode = onlineModes.find((one) => one === asked);
    if (!mode)
      throw new RangeError(`mode must be ${listOf(onlineModes)} online, not ${JSON.stringify(asked)}.`);
    return mode;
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
      const entrance = { server, code, token: ticket.token, build: WASM_HASH, profile: this.#profile, plan };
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
