// Follows each run from start to finish, whoever started it: keeps it for Continue while it lasts, and enters
// it in the score table when it ends.

import type { RunResult, ShipName } from "../api.ts";
import { fromBase64, toBase64 } from "../base64.ts";
import type { Story } from "../engine/bridge.ts";
import { allows, dailySeed, hasCoop, isOffered, latestRules, shipNames } from "../engine/run-options.ts";
import type { Engine, HostAttributes, Rivals, Run, RunOptions } from "../engine/types.ts";
import type { Translator } from "../messages.ts";
import { beyond } from "../saves/lifetime.ts";
import { newId, type UnfinishedRun } from "../saves/save.ts";
import { type Board, type Contest, type Score, table, usualDifficulty } from "../saves/scores.ts";
import type { SaveStore } from "../saves/store.ts";
import { Earner, type Earnings } from "./earnings.ts";
import { chosenDifficulty, chosenShip } from "./unlocks.ts";

/** A crash or a killed tab gives no warning, so the run is also kept this often. */
const keepEveryMilliseconds = 15_000;
/** A run shorter than this is thrown away without a question. */
const longRunTicks = 30 * 60;
/** A Voyage lost by this wave, which is the first boss's, is lost early. */
const earlyWave = 4;

/** Whose score there is to beat. */
export interface Rival {
  name: string;
  score: number;
}

/** A run that a link or a contest has set. Play again flies it again, whatever the player has chosen. */
export interface Dare {
  options: RunOptions;
  rival?: Rival;
}

/** What it takes to fly another run like one. */
export interface Setup {
  board: Board;
  run: Run;
  ghost: Uint8Array | undefined;
  dare: Dare | undefined;
  /** What the player had chosen when it began. None if it came from storage or a replay, and was not their choice now. */
  choice: Choice | undefined;
}

/** `ships` are by seat, as places in `shipNames`. */
interface Choice {
  ship: ShipName;
  ships: number[];
  difficulty: number;
  endless: boolean;
}

/** A run that has ended. It stays good after the engine has gone on to something else. */
export interface Outcome extends Setup {
  replay: Uint8Array<ArrayBuffer> | undefined;
  /** The run's entry, if it earned a place. */
  entry: Score | undefined;
  place: number;
  /** It was another day's Daily. */
  outOfDate: boolean;
  /** The score to beat before this run. */
  best: number;
  story: Story;
  result: RunResult;
  earned: Earnings;
}

interface Needs {
  engine: Engine;
  readonly attributes: HostAttributes;
  readonly saves: SaveStore;
  t: Translator;
  say(message: string): void;
  fail(error: unknown): void;
  result(): RunResult;
}

/** Today's seed alone does not make today's Daily: it must be the same run as everyone else's. */
function isTodaysDaily({ mode, rules, seed, players, endless, daily, difficulty }: Run): boolean {
  const twisted = !isOffered("difficulty", mode, rules) || (daily && difficulty === usualDifficulty);
  return mode === "voyage" && seed === dailySeed(new Date()) && twisted && players === 1 && !endless;
}

export const isDailyVoyage = ({ daily, mode }: Run): boolean => daily && mode === "voyage";

/** A run with a Daily's ship and twist is no Voyage, whatever its day. */
export const boardOf = (run: Run): Board => (isDailyVoyage(run) || isTodaysDaily(run) ? "daily" : run.mode);

const rivalsOf = ({ bots, pilot, players }: Run): Rivals => (pilot && bots < players ? { bots, pilot } : {});

export class Runs {
  /** Of the present run, as it is kept for Continue. */
  id = newId();
  /** Fixed at the start, so a Daily stays one past midnight. */
  board: Board = "voyage";
  /** Set as the run ends, before anything else hears of that. */
  outcome: Outcome | undefined;
  /** In a row, above the lowest difficulty. */
  earlyLosses = 0;
  dare: Dare | undefined;

  readonly #needs: Needs;
  readonly #onEarned: (news: Earnings) => void;
  #continuing: UnfinishedRun | undefined;
  #daring: Dare | undefined;
  #ghost: Uint8Array | undefined;
  #continued = false;
  /** What the lifetime figures have of the present run. */
  #counted: UnfinishedRun["counted"];
  #flyingOn = false;
  #choice: Choice | undefined;
  /** It is a Daily that was not today's when it began. That ranks nowhere, as its course is known. */
  #outOfDate = false;
  #earner = new Earner();
  /** How far the run had got when it was last kept. */
  #keptTicks = 0;
  #keptAt = 0;
  #keptToTheLimit = false;
  /** Thrown away, or another tab's now. */
  #givenUp = false;

  constructor(needs: Needs, onEarned: (news: Earnings) => void) {
    this.#onEarned = onEarned;
    this.#needs = needs;
    const { engine } = needs;
    engine.on("start", () => this.#begin());
    engine.on("phase", () => engine.phase === "over" && this.#finish());
    engine.on("frame", () => this.#earn());
    engine.on("pause", () => this.keepUp());
    engine.on("resume", () => this.yieldIfTaken());
    // A replay that passes its check takes the run's place.
    engine.on("checking", () => this.keepUp());
    engine.on("frame", () => performance.now() - this.#keptAt > keepEveryMilliseconds && this.keepUp());
  }

  get live(): boolean {
    const { phase } = this.#needs.engine;
    return phase === "playing" || phase === "paused";
  }

  /** The version that a new run is played by. */
  get rules(): number {
    return this.#needs.attributes.rules ?? latestRules;
  }

  /** What the player, or else the page, has chosen to fly. */
  get choice(): Choice {
    const { attributes, saves } = this.#needs;
    const shipAt = (seat: number) => chosenShip(attributes, saves, seat);
    const ships = [0, 1, 2, 3].map((seat) => shipNames.indexOf(shipAt(seat)));
    return {
      ship: shipAt(0),
      ships,
      difficulty: chosenDifficulty(attributes, saves),
      endless: saves.settings.endless,
    };
  }

  /** The table that a new run on that board would enter. */
  contest(board: Board): Contest {
    const { rules, choice } = this;
    return {
      board,
      rules,
      difficulty: isOffered("difficulty", board, rules) ? choice.difficulty : usualDifficulty,
      endless: board === "voyage" && choice.endless,
      seconds: this.#needs.attributes.seconds ?? undefined,
    };
  }

  /** Whether Continue could come back to the present run as it is now. */
  get keepable(): boolean {
    const { ranked, practice, recorded, replayFull, mode } = this.#needs.engine.run;
    return mode !== "trick" && (ranked || (practice && recorded)) && !replayFull;
  }

  /** Whether the player should be asked before the present run is thrown away. */
  get precious(): boolean {
    const { ticks, mode } = this.#needs.engine.run;
    return this.#continued || (ticks >= longRunTicks && mode !== "trick");
  }

  get setup(): Setup {
    const { run } = this.#needs.engine;
    const ghost = run.ghostScore === null ? undefined : this.#ghost;
    run.ranked &&= !this.#outOfDate;
    return { board: this.board, run, ghost, dare: this.dare, choice: this.#choice };
  }

  #begin(): void {
    const { run } = this.#needs.engine;
    const continued = run.ticks > 0 ? this.#continuing : undefined;
    this.id = continued?.id ?? newId();
    this.board = isDailyVoyage(run) ? "daily" : (continued?.board ?? boardOf(run));
    this.#outOfDate = isDailyVoyage(run) && (continued ? continued.board !== "daily" : !isTodaysDaily(run));
    this.outcome = undefined;
    this.dare = this.#daring;
    this.#continued = continued !== undefined;
    const flownOn = this.#flyingOn && run.ticks > 0;
    if (!flownOn) this.#counted = continued?.counted;
    this.#choice = continued || run.practice ? undefined : this.choice;
    this.#earner = new Earner();
    this.#keptTicks = continued ? run.ticks : 0;
    this.#keptAt = performance.now();
    this.#keptToTheLimit = this.#givenUp = false;
  }

  /** The best score in a table; for Daily, that of one day. */
  best(contest: Contest, seed = dailySeed(new Date())): number {
    const entries = table(this.#needs.saves.save.scores, contest);
    return entries.find((entry) => contest.board !== "daily" || entry.seed === seed)?.score ?? 0;
  }

  /** What `options` leave out is as the player or the page has chosen. What the mode has no use for is dropped. */
  start(board: Board, options: Omit<RunOptions, "mode"> = {}): void {
    const { engine, attributes } = this.#needs;
    const { ships, difficulty, endless } = this.choice;
    const run = {
      rules: this.rules,
      ships,
      difficulty,
      endless,
      seconds: attributes.seconds ?? undefined,
      ...options,
    };
    // A Duel from a link may be played again on a page whose rules have none.
    const rules = isOffered("mode", board, run.rules) ? run.rules : latestRules;
    engine.start({
      ...run,
      mode: board,
      rules,
      seed: attributes.seed ?? undefined,
      players: hasCoop(board) ? run.players : 1,
      endless: board === "voyage" && run.endless,
      ships: isOffered("ship", board, rules) ? run.ships : undefined,
      difficulty: isOffered("difficulty", board, rules) ? run.difficulty : undefined,
    });
  }

  /** The code of its rules must be in. */
  accept(dare: Dare): void {
    this.#daring = dare;
    try {
      this.#needs.engine.start(dare.options);
    } finally {
      this.#daring = undefined;
    }
  }

  /** Whether the page's modes have the replay being watched. If not, the player is told. */
  mayJoin(): boolean {
    const { engine, attributes, say, t } = this.#needs;
    const allowed = allows(attributes, boardOf(engine.run));
    if (!allowed) say(t("notice.modeNotHere"));
    return allowed;
  }

  /** That run's options, except for what the player has chosen since. */
  optionsLike({ run, choice: then }: Setup): Omit<RunOptions, "mode"> {
    const now = this.choice;
    const people = run.players - run.bots;
    // Taking over a stranger's replay opens no ship, and a Daily's or an older version's is not a choice.
    const own = !run.practice && !run.daily && isOffered("ship", run.mode, run.rules);
    const keepsShip = (seat: number) => own && (seat >= people || then?.ships[seat] === now.ships[seat]);
    return {
      players: run.players,
      rules: then ? run.rules : this.rules,
      ships: now.ships.map((ship, seat) => (keepsShip(seat) ? (run.ships[seat] ?? ship) : ship)),
      difficulty: own && then?.difficulty === now.difficulty ? run.difficulty : now.difficulty,
      endless: then?.endless === now.endless && !this.#counted ? run.endless : now.endless,
      ...(run.seconds > 0 && { seconds: run.seconds }),
      ...rivalsOf(run),
    };
  }

  /** Starts another run like that one. `onStart` comes just before, unless a race's ghost fails its check. */
  again(setup: Setup, onStart?: () => void): void {
    const { engine, fail } = this.#needs;
    const { board, ghost } = setup;
    const begin = () => {
      onStart?.();
      if (ghost) this.raceGhost();
      else if (setup.dare) this.accept(setup.dare);
      else this.start(board, this.optionsLike(setup));
    };
    if (ghost) engine.loadReplay(ghost).then(begin, fail);
    else begin();
  }

  /** From the victory just won, with its build. */
  async flyOn(): Promise<void> {
    this.#flyingOn = true;
    await this.#needs.engine.flyOn().catch(this.#needs.fail);
    this.#flyingOn = false;
  }

  raceGhost(): void {
    if (!this.mayJoin()) return;
    this.#ghost = this.#needs.engine.exportReplay();
    this.#needs.engine.raceGhost();
  }

  /** Deletes what has been kept of the present run, and keeps no more of it. */
  discard(): void {
    const { unfinished } = this.#needs.saves;
    this.#givenUp = true;
    if (!unfinished.isLost(this.id)) unfinished.discard(this.id);
  }

  /** Two tabs never both have one run: the one that it was taken from goes back to the title. */
  yieldIfTaken(): void {
    const { engine, saves, say, t } = this.#needs;
    if (!this.live || this.#givenUp || !saves.unfinished.isLost(this.id)) return;
    this.#givenUp = true;
    engine.quit();
    say(t("notice.runTaken"));
  }

  /** Keeps the run if it has moved on since it was last kept. */
  keepUp(): void {
    this.#keptAt = performance.now();
    if (this.live && this.#needs.engine.run.ticks !== this.#keptTicks) this.keep();
  }

  /** Returns false if there is a run to keep, and it will not outlast this visit. */
  keep(): boolean {
    const { engine, saves, say, t } = this.#needs;
    const { ticks, score, practice, recorded, ranked, replayFull, online, mode } = engine.run;
    const wanted = !online && mode !== "trick" && (ranked || (practice && recorded));
    if (!this.live || !wanted || ticks === 0 || this.#givenUp || this.#keptToTheLimit) return true;
    this.#keptTicks = ticks;
    this.#keptToTheLimit = replayFull;
    if (replayFull) say(t("notice.outgrown"));
    return saves.unfinished.put({
      id: this.id,
      // What marks a Daily as out of date when it is continued.
      board: this.#outOfDate ? engine.run.mode : this.board,
      score,
      ticks,
      practice,
      savedAt: Date.now(),
      order: saves.nextOrder(),
      base64: toBase64(engine.exportReplay()),
      ghost: toBase64(this.setup.ghost ?? new Uint8Array()),
      ...rivalsOf(engine.run),
      ...(this.#counted && { counted: this.#counted }),
    });
  }

  /** A run whose replay the engine refuses stays in the list, for a later build or for the player to discard. */
  async continue(id: string): Promise<void> {
    if (this.#continuing) return;
    const { engine, saves, say, fail, t } = this.#needs;
    saves.synchronise();
    const board = saves.unfinished.list().find((each) => each.id === id)?.board;
    if (board && !allows(this.#needs.attributes, board)) return say(t("notice.modeNotHere"));
    const run = saves.unfinished.take(id);
    if (!run) return say(t("notice.runGone"));
    this.#continuing = run;
    const ghost = run.ghost ? fromBase64(run.ghost) : undefined;
    try {
      await engine.continueRun(fromBase64(run.base64), ghost, run);
      this.#ghost = ghost;
      this.yieldIfTaken();
    } catch (error) {
      fail(error);
    } finally {
      this.#continuing = undefined;
    }
  }

  #earn(): void {
    const { engine, saves } = this.#needs;
    if (this.#outOfDate) return;
    const news = this.#earner.collect(engine, saves);
    if (news) this.#onEarned(news);
  }

  #finish(): void {
    this.#earn();
    const { engine, saves } = this.#needs;
    const { run, board } = this.setup;
    const contest = {
      board,
      rules: run.rules,
      difficulty: run.difficulty,
      ...(run.endless && { endless: true }),
      ...(run.seconds > 0 && { seconds: run.seconds }),
    };
    if (board === "voyage" && run.ranked)
      this.earlyLosses = run.wave <= earlyWave && run.difficulty > 0 ? this.earlyLosses + 1 : 0;
    const best = this.best(contest, run.seed);
    const replay = run.recorded ? engine.exportReplay() : undefined;
    const id = newId();
    saves.synchronise();
    // A level has its stars, and no table.
    if (run.ranked && board !== "trick" && !this.#givenUp && !saves.unfinished.isLost(this.id)) {
      const { score, wave, ticks, seed, players, assisted, won } = run;
      const { rocksDestroyed, shotsFired, shotsHit, bestCascade } = run;
      const { name } = saves.settings;
      const wins = Number(won && run.mode === "voyage");
      const entry = {
        id,
        ...contest,
        name,
        score,
        wave,
        ticks,
        seed,
        players,
        assisted,
        won,
        playedAt: Date.now(),
        order: saves.nextOrder(),
      };
      const duel = board === "duel" && {
        wins: run.wins.slice(0, players),
        bots: run.bots,
        won: run.winner === (run.seat ?? 0),
      };
      // A Duel's shots and rocks are the rivals' too.
      const own = !duel && { rocksDestroyed, shotsFired, shotsHit, bestCascade };
      const figures = { runs: 1, wins, ticks, score, ...own };
      const added = beyond(figures, this.#counted);
      if (run.canFlyOn) this.#counted = figures;
      saves.record({ ...entry, ...duel }, added, replay, this.#keptTicks > 0 ? this.id : undefined);
      this.#givenUp = true;
    } else {
      this.discard();
    }
    const entries = table(saves.save.scores, contest);
    const index = entries.findIndex((entry) => entry.id === id);
    this.outcome = {
      ...this.setup,
      replay,
      entry: entries[index],
      place: index + 1,
      outOfDate: this.#outOfDate,
      best,
      story: engine.story(),
      result: this.#needs.result(),
      earned: this.#earner.all,
    };
  }
}
