// One match, between the engine and the room: it carries packets and the room's note, and keeps the match in storage.
import { toBase64, tryFromBase64 } from "../base64.ts";
import type { Calls, Match as Report } from "../engine/bridge.ts";
import { nextTask } from "../engine/next-task.ts";
import { latestRules } from "../engine/run-options.ts";
import type { Engine } from "../engine/types.ts";
import { randomWord } from "./code.ts";
import type { KeptMatch, MatchKeeper } from "./kept.ts";
import { amendNote, noEntry, readNote } from "./note.ts";
import type { MatchPlan } from "./plan.ts";
import { roomSize } from "./protocol.ts";
import type { Room } from "./room.ts";

// Milliseconds.
/** With no frame for this long, packets and the timer keep the match going. */
const frameGap = 40;
/** A page that has not heard the server this lately may be deaf, and must not take the match from others. */
const freshAnswer = 700;
const writeEvery = 250;
const keepEvery = 5000;
const catchUpSlice = 50;
/** A result is taken on others' word only when nobody has come forward with the match's inputs for this long. */
const verdictPatience = 2500;
const desertedTime = 2000;

/** A game that goes this many ticks past the end that others saw is another game. */
const overrun = 120;
const maxPacketBytes = 1100;

export class Match {
  readonly plan: MatchPlan;
  /** Null for a watcher. */
  readonly seat: number | null;
  /** By seat, as they were at the start, for those who have since left. */
  readonly names: string[];
  /** Null once the engine has gone on to something else. */
  report: Report | null = null;

  readonly #engine: Engine;
  readonly #keeper: MatchKeeper;
  /** What was kept of this match before. */
  readonly #recalled: KeptMatch | undefined;
  /** None for a player who goes on alone. */
  #room: Room | undefined;
  #aloneFrom: number | undefined;
  /** Members' ids by the engine's numbers for them: the seats, and then the watchers. */
  readonly #peers: string[];
  /** The seats that the room last showed as being flown. */
  #flown: boolean[] = [];
  #catchingUp = false;
  #framedAt = 0;
  #movedAt = performance.now();
  #wroteAt = 0;
  #keptAt = 0;

  /** Without a room, it is the keeper's match. */
  constructor(engine: Engine, keeper: MatchKeeper, plan: MatchPlan, room?: Room) {
    const kept = keeper.match?.plan.id === plan.id ? keeper.match : undefined;
    const seat = room ? plan.members.indexOf(room.id) : (kept?.seat ?? -1);
    this.plan = plan;
    this.seat = seat < 0 ? null : seat;
    this.names = plan.members.map((id, at) => room?.find(id)?.profile.name ?? kept?.names[at] ?? "");
    this.#engine = engine;
    this.#keeper = keeper;
    this.#recalled = kept;
    this.#room = room;
    this.#peers = [...plan.members];
  }

  /** Returns why it cannot begin, or nothing. A match that is `late` is caught up with. */
  begin(late: boolean): string | undefined {
    const { id, members, ...run } = this.plan;
    const { epoch, members: roster, entry, inputs = "", aloneFrom } = this.#recalled ?? {};
    const options = {
      ...run,
      rules: latestRules,
      players: members.length + run.bots,
      match: id & 0xffff,
      life: randomWord(),
      self: this.seat ?? this.#peerOf(this.#room?.id ?? ""),
      late,
    };
    this.#engine.cancelCheck();
    return this.#engine.withModule((module) => {
      const refusal = module.startMatch({
        ...options,
        epoch,
        members: roster,
        entry,
        inputs: tryFromBase64(inputs),
      });
      if (!refusal && (aloneFrom !== undefined || !this.#room)) {
        this.#room = undefined;
        this.#aloneFrom = aloneFrom ?? module.tendMatch(false, null)?.confirmed ?? 0;
        module.matchGoAlone(this.#aloneFrom);
      }
      return refusal;
    });
  }

  get alone(): boolean {
    return this.#aloneFrom !== undefined;
  }

  get live(): boolean {
    const { phase } = this.#engine;
    return this.#engine.run.online && (phase === "playing" || phase === "paused");
  }

  get desynced(): boolean {
    this.#exchange(false);
    return this.report?.desynced ?? false;
  }

  /** For how many milliseconds it has been on show, and has stood still for want of someone. */
  get stuckFor(): number {
    const standing = this.report?.standing;
    const still = standing === "starting" || standing === "waiting" || standing === "stranded";
    return still && this.live && !this.alone ? this.#framedAt - this.#movedAt : 0;
  }

  /** The players have all finished or gone, and this page has nothing of the match to go on with. */
  get deserted(): boolean {
    const room = this.#room;
    if (!room?.connected || this.report?.standing !== "stranded" || this.stuckFor < desertedTime)
      return false;
    if (readNote(room, this.plan.id).verdict) return false;
    return !room.underWay && (this.seat === null || (this.report.confirmed === 0 && !this.#recalled));
  }

  /** Leaves the match to the others for good, and flies on unranked. */
  goAlone(): void {
    if (this.seat === null || this.alone || !this.live) return;
    this.#exchange(false);
    const from = this.report?.confirmed ?? 0;
    this.#aloneFrom = from;
    this.#room = undefined;
    this.#engine.withModule((module) => module.matchGoAlone(from));
    this.keep();
  }

  receive(from: string, packet: Uint8Array): void {
    if (packet.length > maxPacketBytes || this.alone) return;
    const peer = this.#peerOf(from);
    this.#engine.withModule((module) => module.receivePacket(peer, packet, performance.now() / 1000));
    this.#pumpIfIdle();
  }

  /** The room knows at once that a player has left, which spares the engine its wait. */
  followRoom(): void {
    const room = this.#room;
    if (!room?.connected) return;
    const flown = this.plan.members.map((id) => room.isFlying(id, this.plan));
    for (const [seat, was] of this.#flown.entries())
      if (was && !flown[seat]) this.#engine.withModule((module) => module.losePeer(seat));
    this.#flown = flown;
    this.tend();
  }

  afterFrame(): void {
    const now = performance.now();
    // Time out of sight is no time spent waiting, but neither does it end a wait.
    const gap = now - this.#framedAt;
    if (gap > verdictPatience) this.#movedAt = Math.min(now, this.#movedAt + gap);
    this.#framedAt = now;
    this.#exchange(false);
  }

  /** Call it often. */
  tend(): void {
    this.#pumpIfIdle();
    const room = this.#room;
    if (!room) return;
    this.#consult(room);
    const { verdict } = readNote(room, this.plan.id);
    if (!verdict || !this.live || this.report?.behind !== false) return;
    if (!verdict.over || this.report.confirmed > verdict.tick + overrun)
      this.#engine.withModule((module) => module.matchConclude({ over: false }));
    else if (this.#framedAt - this.#movedAt > verdictPatience) this.conclude();
  }

  /** Ends it with the result that others have left in the room. False if there is none. */
  conclude(): boolean {
    const verdict = this.#room && readNote(this.#room, this.plan.id).verdict;
    if (!verdict || !this.live) return false;
    this.#engine.withModule((module) => module.matchConclude(verdict));
    return true;
  }

  /** Stores it as it stands. Once it is over, only its result is of use to anyone. */
  keep(): void {
    const { plan, seat, names, report } = this;
    const before = this.#keeper.match;
    if (seat === null || !report || (before?.plan.id === plan.id && before.standing === "ended")) return;
    this.#keptAt = performance.now();
    // A game alone has no say in the match, so what was known of that stays as it was.
    const { epoch, members, entry } = this.alone && before ? before : report;
    const common = { plan, seat, names, epoch, members, entry, aloneFrom: this.#aloneFrom };
    if (this.live) {
      const inputs = this.#engine.withModule((module) => module.matchInputs());
      if (inputs) this.#keeper.keep({ ...common, standing: "flying", inputs: toBase64(inputs) });
    } else if (this.#engine.phase === "over" && this.alone) {
      this.#keeper.keep({ ...common, standing: "quit", inputs: "", aloneFrom: undefined });
    } else if (this.#engine.phase === "over") {
      const verdict = this.#engine.withModule((module) => module.matchVerdict());
      this.#keeper.keep({ ...common, standing: "ended", inputs: "", verdict });
    }
  }

  #consult(room: Room): void {
    const { id, members } = this.plan;
    const { entry, verdict } = readNote(room, id);
    const known = members.map((member) => {
      const { connected, profile } = room.find(member) ?? {};
      return connected && profile?.kept === id ? profile : noEntry;
    });
    const answers = room.quietFor < freshAnswer;
    const proposal = this.#engine.withModule((module) =>
      module.matchConsult({ answers, ended: verdict !== undefined, entry, known }),
    );
    this.#exchange(false); // It stores what the engine has learnt or is about to ask.
    if (!proposal || performance.now() - this.#wroteAt < writeEvery) return;
    this.#wroteAt = performance.now();
    this.keep();
    amendNote(room, id, { entry: proposal });
  }

  #pumpIfIdle(): void {
    if (this.#hidden || performance.now() - this.#framedAt > frameGap) this.#exchange(true);
  }

  get #hidden(): boolean {
    return this.#engine.canvas.ownerDocument.hidden;
  }

  #exchange(pump: boolean): void {
    const now = performance.now();
    const before = this.report;
    const report =
      this.#engine.withModule((module) => module.tendMatch(this.#hidden, pump ? now / 1000 : null)) ?? null;
    this.report = report;
    if (!report) return;
    if (report.confirmed !== before?.confirmed || report.tick !== before.tick) this.#movedAt = now;
    const memory = (of: Report | null) => `${of?.epoch} ${of?.entry.serial} ${of?.entry.keepers}`;
    // The first ticks after a change of roster say who is in the match, which decides whom a reload waits for.
    if (memory(report) !== memory(before)) {
      this.keep();
      this.#keptAt = now - keepEvery + 10 * frameGap;
    } else if (now - this.#keptAt > keepEvery) this.keep();
    for (const { peer, packet } of report.outbox)
      this.#room?.find(this.#peers[peer] ?? "")?.route?.send(packet);
    if (report.behind && !this.#catchingUp) void this.#catchUp();
  }

  /** It does not ride on frames, which on a slow machine would take most of the time. */
  async #catchUp(): Promise<void> {
    this.#catchingUp = true;
    const slice = (module: Calls) => {
      for (const until = performance.now() + catchUpSlice; performance.now() < until; )
        if (!module.matchCatchUp()) return false;
      return true;
    };
    do await nextTask();
    while (this.#engine.withModule(slice));
    this.#catchingUp = false;
  }

  /** A watcher takes the number of one who has left, if there is no other. */
  #peerOf(id: string): number {
    if (!this.#peers.includes(id)) {
      const vacant = this.#peers.findIndex(
        (peer, at) => at >= this.plan.members.length && !this.#room?.find(peer),
      );
      if (this.#peers.length < roomSize) this.#peers.push(id);
      else if (vacant >= 0) this.#peers[vacant] = id;
    }
    return this.#peers.indexOf(id);
  }
}
