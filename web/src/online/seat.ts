// This member's part in a room's matches: which one to fly, when to come back to one, and what it tells the others.
import type { Run } from "../engine/types.ts";
import type { Translator } from "../messages.ts";
import { MatchKeeper } from "./kept.ts";
import { Match } from "./match.ts";
import type { Needs } from "./needs.ts";
import { amendNote, noEntry, readNote } from "./note.ts";
import type { MatchPlan } from "./plan.ts";
import type { Room } from "./room.ts";

// Milliseconds.
/** In a match the server must have been heard lately, since it decides who goes on when someone falls silent. */
const pingEvery = 400;
const worryingSilence = 1000;
const cutOffTime = 1500;
const publishEvery = 1000;

function endedWithoutYou(
  t: Translator,
  { mode, winner, seat, score, players, bots }: Run,
  names: string[],
): string {
  if (mode !== "duel") return t("match.missedScore", { score });
  const other = winner < players - bots ? "rival" : "bot";
  const name = names[winner] || t("crew.unnamed", { seat: winner + 1 });
  return t("match.missedDuel", { winner: winner < 0 ? "nobody" : winner === seat ? "you" : other, name });
}

export class Seat {
  match: Match | undefined;

  readonly #app: Needs;
  readonly #keeper: MatchKeeper;
  #room: Room | undefined;
  /** The id of the last match that the host began. Undefined until the room has been seen. */
  #matchSeen: number | undefined;
  #answeredAt = performance.now();
  #publishedAt = Number.NEGATIVE_INFINITY;
  #cutOff = false;

  constructor(app: Needs, code: string, token: string) {
    this.#app = app;
    this.#keeper = new MatchKeeper(app.saves.key, code, token);
  }

  /** The server does not answer, so nothing is known of the others unless they are linked directly. */
  get cutOff(): boolean {
    return this.#cutOff;
  }

  /** There is a match that this player was flying, and is not now. */
  get interrupted(): boolean {
    return !this.match && !this.#keeper.released && this.#keeper.match?.standing === "flying";
  }

  /** This member's profile, as far as it concerns matches. */
  get part() {
    const { match } = this;
    const kept = this.#keeper.match;
    const flying = match?.live && !match.alone ? match : undefined;
    const inMenu = flying !== undefined && this.#app.engine.phase === "paused" && flying.stuckFor === 0;
    return {
      flying: flying?.plan.id ?? 0,
      away: this.#app.host.ownerDocument.hidden || inMenu,
      kept: kept?.plan.id ?? 0,
      left: kept?.standing === "quit" || kept?.aloneFrom !== undefined,
      ...(kept?.entry ?? noEntry),
    };
  }

  /** Takes a seat in a match, or watches it. With no room, it goes on alone. */
  fly(plan: MatchPlan, late: boolean): void {
    const { engine, runs, say, t } = this.#app;
    runs.keepUp();
    this.#keeper.closed = false;
    const before = this.match;
    const match = new Match(engine, this.#keeper, plan, this.#room);
    this.match = match;
    const refusal = match.begin(late);
    if (refusal) {
      this.match = before;
      say(t("online.cannotStart", { cause: refusal }));
    } else if (match.seat !== null) {
      say(match.alone ? t("flight.alone") : t("flight.seat", { seat: match.seat + 1 }));
    }
    this.match?.tend();
  }

  /** Goes on with the interrupted match, for which the room need not have been entered. */
  resume(): void {
    const kept = this.#keeper.match;
    if (kept) this.fly(kept.plan, true);
  }

  /** Call it when the room has changed. */
  follow(room: Room): void {
    this.#room = room;
    const planned = room.plan.match;
    const arriving = this.#matchSeen === undefined;
    const news = planned !== null && planned.id !== this.#matchSeen;
    this.#matchSeen = planned?.id ?? 0;
    const kept = this.#keeper.match;
    const known = planned?.id === (this.match?.plan.id ?? kept?.plan.id);

    if (arriving && kept && this.interrupted) {
      if (!planned || known || readNote(room, kept.plan.id).verdict) this.resume();
      else this.#quit();
    } else if (arriving && planned && known && kept?.standing === "quit" && room.underWay) {
      this.fly(planned, true);
    }
    if (news && !known) this.#goOnTo(room, planned, arriving);
    this.match?.followRoom();
  }

  #goOnTo(room: Room, plan: MatchPlan, arriving: boolean): void {
    const last = this.match;
    const concluded = last?.conclude() ?? false;
    const { run } = this.#app.engine;
    const { entry, verdict } = readNote(room, plan.id);
    // One who comes into the room finds a match that may be long over.
    const over = verdict !== undefined || (arriving && !room.underWay);
    if (over || (concluded && !plan.members.includes(room.id))) return;
    if (!concluded) this.#quit();
    this.fly(plan, arriving || entry.serial !== 1);
    if (last && concluded && run.ranked) this.#app.say(endedWithoutYou(this.#app.t, run, last.names));
  }

  /** Call it when the engine's phase has changed. */
  followPhase(): void {
    const { match } = this;
    if (!match) return;
    if (!this.#app.engine.run.online) {
      this.match = undefined;
      this.#quit();
    } else if (!match.live) {
      match.keep();
      this.#publish();
    }
  }

  /** Call it often. */
  tend(): void {
    const room = this.#room;
    if (!room) return;
    const now = performance.now();
    if (!room.inDoubt) this.#answeredAt = now;
    this.#cutOff = !room.connected || now - this.#answeredAt > cutOffTime;
    this.match?.tend();
    if (now - this.#publishedAt > publishEvery) this.#publish();
    if (!this.match?.deserted) return;
    this.#app.showTitle();
    this.#app.say(this.#app.t("flight.ended"));
  }

  /** Whether it is time to make sure of the server. */
  get anxious(): boolean {
    const room = this.#room;
    if (!room || room.quietFor < pingEvery) return false;
    const quiet = room.members.some(
      ({ connected, route }) => connected && (route?.quietFor ?? 0) > worryingSilence,
    );
    return quiet || (this.match?.live ?? false);
  }

  /** With `closing`, another tab may take the seat at once. */
  store(closing: boolean): void {
    this.#keeper.closed = closing;
    this.match?.keep();
  }

  /** The room has been lost. Unless that was `forGood`, the title offers to come back to the match. */
  leave(how: "forGood" | "forNow" | "toAnotherTab"): void {
    this.#keeper.released = how === "toAnotherTab";
    this.store(true);
    if (how === "forGood" && this.#room) this.#quit();
    this.match = this.#room = undefined;
  }

  /** The inputs make a return quick, unless they are of a game flown alone. */
  #quit(): void {
    const kept = this.#keeper.match;
    if (kept?.standing !== "flying") return;
    const inputs = kept.aloneFrom === undefined ? kept.inputs : "";
    this.#keeper.keep({ ...kept, standing: "quit", aloneFrom: undefined, inputs });
  }

  /** Tells the room what it has not heard, or has forgotten in a restart. */
  #publish(): void {
    const [room, kept] = [this.#room, this.#keeper.match];
    if (!room || !kept || !Number.isFinite(room.quietFor)) return;
    this.#publishedAt = performance.now();
    const { plan, verdict } = kept;
    const planned = room.plan.match;
    if (planned && planned.id !== plan.id) return;
    if (verdict && !readNote(room, plan.id).verdict) amendNote(room, plan.id, { verdict });
    if (!planned && room.isHost && this.part.flying === plan.id)
      room.setPlan({ mode: plan.mode, match: plan });
  }
}
