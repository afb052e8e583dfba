// Follows each try at a level, whoever started it, and enters in the save what it earns.

import { signal } from "@preact/signals";
import { dailySeed } from "../../engine/run-options.ts";
import { Failure } from "../../failure.ts";
import { levelFrom } from "../../levels/level.ts";
import { triesLeft, triesOf } from "../../levels/record.ts";
import type { App } from "../app/app.ts";
import { knownAs, type Source } from "./sources.ts";

export class Tries {
  readonly #source = signal<Source>();
  /** Which of today's counted tries it is, from its first lance on. */
  counted: number | undefined;
  readonly #app: App;
  #starting: Source | undefined;
  #fired = false;

  constructor(app: App) {
    this.#app = app;
    const { engine } = app;
    engine.on("start", () => this.#begin());
    engine.on("tick", () => this.#count());
    engine.on("gameover", () => this.#finish());
    if (engine.phase !== "menu") this.#begin();
  }

  /** Of the present try. */
  get source(): Source | undefined {
    return this.#source.value;
  }

  play(source: Source): void {
    const { engine, attributes } = this.#app;
    engine.cancelCheck();
    // The Daily shot is the same for everyone.
    const seconds = source.date ? 0 : (source.seconds ?? attributes.seconds ?? 0);
    this.#starting = source;
    const error = engine.withModule((calls) =>
      calls.levelStart(source.level.packed, source.date ?? 0, seconds),
    );
    this.#starting = undefined;
    if (error) throw new Failure("level", this.#app.t("tricks.unplayable", { cause: error }));
  }

  /** How many tries that count the present level has left, if it is today's Daily shot. */
  get left(): number {
    const today = dailySeed(new Date());
    return this.source?.date === today ? triesLeft(triesOf(this.#app.saves.save.progress, today)) : 0;
  }

  #begin(): void {
    const { engine } = this.#app;
    this.counted = undefined;
    this.#fired = false;
    this.#source.value = engine.run.mode === "trick" ? (this.#starting ?? this.#fromReplay()) : undefined;
  }

  /** A race at today's Daily shot spends a try, as any other go at it does. */
  #fromReplay(): Source {
    const { engine } = this.#app;
    const { daily, seed } = engine.run;
    const level = levelFrom(engine, (calls) => calls.levelInPlay(false));
    const id = knownAs(engine, level, daily ? seed : 0);
    return { level, from: "replay", id, date: daily && id ? seed : undefined };
  }

  /** A try is spent as its first lance leaves, so that a reload cannot give it back. */
  #count(): void {
    const { engine, saves } = this.#app;
    const date = this.source?.date;
    if (
      !date ||
      this.#fired ||
      engine.phase === "replay" ||
      engine.phase === "menu" ||
      engine.run.lances === 0
    )
      return;
    this.#fired = true;
    saves.synchronise();
    if (this.left === 0 || !engine.run.ranked) return;
    this.counted = triesOf(saves.save.progress, date).length + 1;
    saves.earn("shots", `${date}:${this.counted}`);
  }

  #finish(): void {
    const { engine, saves } = this.#app;
    const { ranked, stars, targets, targetsLeft } = engine.run;
    if (!this.source || !ranked) return;
    this.#count();
    const { id, date, bench } = this.source;
    if (this.counted)
      saves.earn("shots", [date, this.counted, stars, targets - targetsLeft, targets].join(":"));
    if (stars === 0) return;
    if (id) saves.earn("stars", `${id}:${stars}`);
    bench?.cleared(levelFrom(engine, (calls) => calls.levelInPlay(true)).data);
  }
}
