// Enters in the save what a run earns, as it earns it. Only a ranked run does: not a bot's, practice or an edited one.

import { isOffered, topDifficulty } from "../engine/run-options.ts";
import type { Engine } from "../engine/types.ts";
import type { SaveStore } from "../saves/store.ts";
import { difficultyOpen } from "./unlocks.ts";

/** What the save did not have before. */
export interface Earnings {
  achievements: string[];
  difficulty?: number;
}

/** Follows one run. */
export class Earner {
  readonly all: Earnings = { achievements: [] };
  #seen = { achievements: 0, won: false };

  /** Returns what has been earned since the last call, if anything has. */
  collect(engine: Engine, saves: SaveStore): Earnings | undefined {
    const { ranked, achievements, won, mode, rules, difficulty } = engine.run;
    if (!ranked || (achievements === this.#seen.achievements && won === this.#seen.won)) return undefined;
    this.#seen = { achievements, won };
    const { progress } = saves.save;
    const news: Earnings = {
      achievements: engine.story().achievements.filter((id) => progress.achievements?.[id] === undefined),
    };
    if (news.achievements.length > 0) saves.earn("achievements", ...news.achievements);
    this.all.achievements.push(...news.achievements);
    if (won && isOffered("difficulty", mode, rules)) {
      if (difficulty < topDifficulty && !difficultyOpen(progress, difficulty + 1))
        news.difficulty = this.all.difficulty = difficulty + 1;
      saves.earn("victories", String(difficulty));
    }
    return news;
  }
}
