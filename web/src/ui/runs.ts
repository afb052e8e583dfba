// Follows each run from start to finish, whoever started it: keeps it for Continue while it lasts, and enters
// it in the score table when it ends.

import { fromBase64, toBase64 } from "../base64.ts";
import { dailySeed, hasCoop, latestRules } from "../engine/run-options.ts";
import type { Engine, HostAttributes, Run } from "../engine/types.ts";
import { newId, type UnfinishedRun } from "../saves/save.ts";
import { type Board, type Contest, type Score, table, usualDifficulty } from "../saves/scores.ts";
import type { SaveStore } from "../saves/store.ts";
import { notices } from "./words/first.ts";

/** A crash or a killed tab gives no warning, so the run is also kept this often. */
const keepEveryMilliseconds = 15_000;
/** A run shorter than this is thrown away without a question. */
const longRunTicks = 30 * 60;

/** What it takes to fly another run like one. */
export interface Setup {
  board: Board;
  run: Run;
  ghost: Uint8Array | undefined;
}

/** A run that has ended. It stays good after the engine has gone on to something else. */
export interface Outcome extends Setup {
  replay: Uint8Array<ArrayBuffer> | undefined;
  /** The run's entry, if it earned a place. */
  entry: Score | undefined;
  place: number;
  /** The score to beat before this run. */
  best: number;
}

interface Needs {
  engine: Engine;
  attributes: HostAttributes;
  saves(): SaveStore;
  say(message: string): void;
  fail(error: unknown): void;
}

/** Today's seed alone does not make a Daily: it must be the same run as everyone else's. */
export function boardOf({ mode, seed, players, endless }: Run): Board {
  return mode === "voyage" && seed === dailySeed(new Date()) && players === 1 && !endless ? "daily" : mode;
}

/** The table that a new run on that board would enter. */
export const newContest = (board: Board): Contest => ({
  board,
  rules: latestRules,
  difficulty: usualDifficulty,
});

export class Runs {
  /** Of the present run, as it is kept for Continue. */
  id = newId();
  /** Fixed at the start, so a Daily stays one past midnight. */
  board: Board = "voyage";
  /** Set as the run ends, before anything else hears of that. */
  outcome: Outcome | undefined;

  readonly #needs: Needs;
  #continuing: UnfinishedRun | undefined;
  #ghost: Uint8Array | undefined;
  #continued = false;
  /** How far the run had got when it was last kept. */
  #keptTicks = 0;
  #keptAt = 0;
  #keptToTheLimit = false;
  /** Thrown away, or another tab's now. */
  #givenUp = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    const { engine } = needs;
    engine.on("start", () => this.#begin());
    engine.on("phase", () => engine.state.phase === "over" && this.#finish());
    engine.on("pause", () => this.keepUp());
    engine.on("resume", () => this.yieldIfTaken());
    // A replay that passes its check takes the run's place.
    engine.on("checking", () => this.keepUp());
    engine.on("frame", () => performance.now() - this.#keptAt > keepEveryMilliseconds && this.keepUp());
  }

  get live(): boolean {
    const { phase } = this.#needs.engine.state;
    return phase === "playing" || phase === "paused";
  }

  /** Whether Continue could come back to the present run as it is now. */
  get keepable(): boolean {
    const { ranked, practice, recorded, replayFull } = this.#needs.engine.run;
    return (ranked || (practice && recorded)) && !replayFull;
  }

  /** Whether the player should be asked before the present run is thrown away. */
  get precious(): boolean {
    return this.#continued || this.#needs.engine.run.ticks >= longRunTicks;
  }

  get setup(): Setup {
    const { run } = this.#needs.engine;
    return { board: this.board, run, ghost: run.ghostScore === null ? undefined : this.#ghost };
  }

  #begin(): void {
    const { run } = this.#needs.engine;
    const continued = run.ticks > 0 ? this.#continuing : undefined;
    this.id = continued?.id ?? newId();
    this.board = continued?.board ?? boardOf(run);
    this.outcome = undefined;
    this.#continued = continued !== undefined;
    this.#keptTicks = continued ? run.ticks : 0;
    this.#keptAt = performance.now();
    this.#keptToTheLimit = this.#givenUp = false;
  }

  /** The best score in a table; for Daily, that of one day. */
  best(contest: Contest, seed = dailySeed(new Date())): number {
    const entries = table(this.#needs.saves().save.scores, contest);
    return entries.find((entry) => contest.board !== "daily" || entry.seed === seed)?.score ?? 0;
  }

  start(board: Board, players = 1, endless = this.#needs.saves().settings.endless): void {
    const { engine, attributes } = this.#needs;
    engine.start({
      mode: board,
      seed: attributes.seed ?? undefined,
      players: hasCoop(board) ? players : 1,
      endless: board === "voyage" && endless,
    });
  }

  /** Starts another run like that one. `onStart` comes just before, unless a race's ghost fails its check. */
  again({ board, run, ghost }: Setup, onStart?: () => void): void {
    const { engine, fail } = this.#needs;
    const begin = () => {
      onStart?.();
      if (ghost) this.raceGhost();
      else this.start(board, run.players, run.endless);
    };
    if (ghost) engine.loadReplay(ghost).then(begin, fail);
    else begin();
  }

  raceGhost(): void {
    this.#ghost = this.#needs.engine.exportReplay();
    this.#needs.engine.raceGhost();
  }

  /** Deletes what has been kept of the present run, and keeps no more of it. */
  discard(): void {
    const { unfinished } = this.#needs.saves();
    this.#givenUp = true;
    if (!unfinished.isLost(this.id)) unfinished.discard(this.id);
  }

  /** Two tabs never both have one run: the one that it was taken from goes back to the title. */
  yieldIfTaken(): void {
    const { engine, saves, say } = this.#needs;
    if (!this.live || this.#givenUp || !saves().unfinished.isLost(this.id)) return;
    this.#givenUp = true;
    engine.quit();
    say(notices.runTaken);
  }

  /** Keeps the run if it has moved on since it was last kept. */
  keepUp(): void {
    this.#keptAt = performance.now();
    if (this.live && this.#needs.engine.run.ticks !== this.#keptTicks) this.keep();
  }

  /** Returns false if there is a run to keep, and it will not outlast this visit. */
  keep(): boolean {
    const { engine, saves, say } = this.#needs;
    const { ticks, score, practice, recorded, ranked, replayFull, online } = engine.run;
    const wanted = !online && (ranked || (practice && recorded));
    if (!this.live || !wanted || ticks === 0 || this.#givenUp || this.#keptToTheLimit) return true;
    this.#keptTicks = ticks;
    this.#keptToTheLimit = replayFull;
    if (replayFull) say(notices.outgrown);
    return saves().unfinished.put({
      id: this.id,
      board: this.board,
      score,
      ticks,
      practice,
      savedAt: Date.now(),
      base64: toBase64(engine.exportReplay()),
      ghost: toBase64(this.setup.ghost ?? new Uint8Array()),
    });
  }

  /** A run whose replay the engine refuses stays in the list, for a later build or for the player to discard. */
  async continue(id: string): Promise<void> {
    if (this.#continuing) return;
    const { engine, saves, say, fail } = this.#needs;
    saves().synchronise();
    const run = saves().unfinished.take(id);
    if (!run) return say(notices.runGone);
    this.#continuing = run;
    const ghost = run.ghost ? fromBase64(run.ghost) : undefined;
    try {
      await engine.continueRun(fromBase64(run.base64), ghost);
      this.#ghost = ghost;
      this.yieldIfTaken();
    } catch (error) {
      fail(error);
    } finally {
      this.#continuing = undefined;
    }
  }

  #finish(): void {
    const { engine } = this.#needs;
    const saves = this.#needs.saves();
    const { run, board } = this.setup;
    const contest = { board, rules: run.rules, difficulty: run.difficulty };
    const best = this.best(contest, run.seed);
    const replay = run.recorded ? engine.exportReplay() : undefined;
    const id = newId();
    saves.synchronise();
    if (run.ranked && replay && !this.#givenUp && !saves.unfinished.isLost(this.id)) {
      const { score, wave, ticks, seed, players, assisted, won } = run;
      const { rocksDestroyed, shotsFired, shotsHit, bestCascade } = run;
      const { name } = saves.settings;
      const wins = Number(won && run.mode === "voyage");
      saves.record(
        { id, ...contest, name, score, wave, ticks, seed, players, assisted, won, playedAt: Date.now() },
        { runs: 1, wins, ticks, score, rocksDestroyed, shotsFired, shotsHit, bestCascade },
        replay,
        this.#keptTicks > 0 ? this.id : undefined,
      );
      this.#givenUp = true;
    } else {
      this.discard();
    }
    const entries = table(saves.save.scores, contest);
    const index = entries.findIndex((entry) => entry.id === id);
    this.outcome = { ...this.setup, replay, entry: entries[index], place: index + 1, best };
  }
}
