// Follows each run from start to finish, whoever started it: keeps it for Continue while it lasts, and enters
// it in the score table when it ends.

import { toBase64, tryFromBase64 } from "../base64.ts";
import { dailySeed, hasCoop } from "../engine/run-options.ts";
import type { Engine, HostAttributes, Run } from "../engine/types.ts";
import { type Board, newId, type Score, table } from "../saves/save.ts";
import type { SaveStore } from "../saves/store.ts";
import type { SuspendedRun } from "../saves/suspended.ts";

/** A crash or a killed tab gives no warning, so the run is also kept this often. */
const suspendEveryMilliseconds = 15_000;

export interface Outcome {
  /** The run's entry, if it earned a place. */
  entry: Score | undefined;
  place: number;
  /** The score to beat before this run. */
  best: number;
}

interface Needs {
  engine: Engine;
  attributes: HostAttributes;
  signal: AbortSignal;
  saves(): SaveStore;
  say(message: string): void;
  fail(error: unknown): void;
}

/** Today's seed alone does not make a Daily: it must be the same run as everyone else's. */
export function boardOf({ mode, seed, players, endless }: Run): Board {
  return mode === "voyage" && seed === dailySeed(new Date()) && players === 1 && !endless ? "daily" : mode;
}

export class Runs {
  /** Fixed at the start, so a Daily stays one past midnight. */
  board: Board = "voyage";
  readonly #needs: Needs;
  #id = newId();
  #outcome: Outcome | undefined;
  #continuing: SuspendedRun | undefined;
  #ghost: Uint8Array | undefined;
  #suspendedAt = 0;
  #keptToTheLimit = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    const { engine, signal } = needs;
    const suspend = () => this.suspend();
    engine.on("start", () => this.#begin());
    engine.on("pause", suspend);
    // A replay that passes its check takes the run's place.
    engine.on("checking", (progress) => progress === 0 && suspend());
    engine.on("frame", () => performance.now() - this.#suspendedAt > suspendEveryMilliseconds && suspend());
    window.addEventListener("pagehide", suspend, { signal });
    signal.addEventListener("abort", suspend);
  }

  #begin(): void {
    const { run } = this.#needs.engine;
    const continued = run.ticks > 0 && !run.practice ? this.#continuing : undefined;
    this.#id = continued?.id ?? newId();
    this.board = continued?.board ?? boardOf(run);
    this.#outcome = undefined;
    this.#keptToTheLimit = false;
    this.#suspendedAt = performance.now();
  }

  /** The best score on a board; for Daily, today's. */
  best(board: Board, seed = dailySeed(new Date())): number {
    const entries = table(this.#needs.saves().save.scores, board);
    return entries.find((entry) => board !== "daily" || entry.seed === seed)?.score ?? 0;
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

  /** Gives up the present run for another like it. */
  restart(): void {
    const { engine, saves, fail } = this.#needs;
    const { players, endless, ghostScore } = engine.run;
    const id = this.#id;
    // Checking the ghost's replay keeps the present run once more, so it is forgotten only afterwards.
    const replaceWith = (next: () => void) => {
      saves().suspended.remove(id);
      next();
    };
    if (ghostScore === null || !this.#ghost) replaceWith(() => this.start(this.board, players, endless));
    else engine.loadReplay(this.#ghost).then(() => replaceWith(() => this.raceGhost()), fail);
  }

  raceGhost(): void {
    this.#ghost = this.#needs.engine.exportReplay();
    this.#needs.engine.raceGhost();
  }

  suspend(): void {
    const { engine, saves, say } = this.#needs;
    this.#suspendedAt = performance.now();
    const { phase } = engine.state;
    if (phase !== "playing" && phase !== "paused") return;
    const { ranked, ticks, score, replayFull } = engine.run;
    if (!ranked || ticks === 0 || this.#keptToTheLimit) return;
    this.#keptToTheLimit = replayFull;
    if (replayFull)
      say("This run has outgrown its replay. The score still counts, but Watch and Continue end here.");
    const base64 = toBase64(engine.exportReplay());
    saves().suspended.put({
      version: 1,
      id: this.#id,
      board: this.board,
      score,
      savedAt: Date.now(),
      base64,
    });
  }

  async continue(run: SuspendedRun): Promise<void> {
    if (this.#continuing) return;
    this.#continuing = run;
    try {
      await this.#needs.engine.continueRun(tryFromBase64(run.base64) ?? new Uint8Array());
    } catch (error) {
      if ((error as Error).name !== "AbortError") this.#needs.saves().suspended.keepAside(run);
      this.#needs.fail(error);
    } finally {
      this.#continuing = undefined;
    }
  }

  /** Records the run that has just ended, once, and says how it did. */
  finish(): Outcome {
    if (this.#outcome) return this.#outcome;
    const { engine } = this.#needs;
    const saves = this.#needs.saves();
    const { run } = engine;
    const { board } = this;
    const best = this.best(board, run.seed);
    const id = newId();
    saves.suspended.remove(this.#id);
    if (run.ranked) {
      const {
        score,
        wave,
        ticks,
        seed,
        players,
        assisted,
        won,
        rocksDestroyed,
        shotsFired,
        shotsHit,
        bestCascade,
      } = run;
      const { name } = saves.settings;
      saves.record(
        { id, board, name, score, wave, ticks, seed, players, assisted, won, playedAt: Date.now() },
        {
          runs: 1,
          wins: Number(won && run.mode === "voyage"),
          ticks,
          score,
          rocksDestroyed,
          shotsFired,
          shotsHit,
          bestCascade,
        },
        engine.exportReplay(),
      );
    }
    const entries = table(saves.save.scores, board);
    const index = entries.findIndex((entry) => entry.id === id);
    this.#outcome = { entry: entries[index], place: index + 1, best };
    return this.#outcome;
  }
}
