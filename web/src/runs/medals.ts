// Medals, by the scores in assets/medals.json. docs/balance.md says how those are found.

import table from "../../../assets/medals.json" with { type: "json" };
import type { Challenge } from "../boards/protocol.ts";
import type { Run } from "../engine/types.ts";

export type Medal = "bronze" | "silver" | "gold";

export interface Standing {
  medal?: Medal;
  next?: { medal: Medal; points: number };
}

const medals: Medal[] = ["bronze", "silver", "gold"];
const duelMedals: Record<string, Medal> = { novice: "bronze", person: "silver", expert: "gold" };

type Marks = Record<string, number[]>;
type Contest = Pick<Run, "mode" | "rules" | "difficulty" | "seconds">;

/** The least score for each medal. Between two measured time limits it is in proportion. */
export function marksOf({ mode, rules, difficulty, seconds }: Contest): number[] | undefined {
  // Classic is the same in every version.
  if (rules !== table.rules && mode !== "classic") return undefined;
  const whole = (table.whole as Marks)[mode === "voyage" ? `voyage-${difficulty}` : mode];
  if (!whole || !seconds) return whole;
  const timed = Object.entries((table.timed as Record<string, Marks>)[mode] ?? {});
  const steps: [number, number[]][] = [[0, [0, 0, 0]], ...timed.map(([time, marks]): [number, number[]] => [Number(time), marks])];
  const at = steps.findIndex(([time]) => time >= seconds);
  const [from, to] = [steps[at - 1], steps[at]];
  if (!from || !to) return whole;
  const share = (seconds - from[0]) / (to[0] - from[0]);
  return whole.map((most, medal) => {
    const [low = 0, high = 0] = [from[1][medal], to[1][medal]];
    return Math.min(most, Math.ceil((low + share * (high - low)) / 10) * 10);
  });
}

/** A level has its stars, and a Duel goes by the bot that was beaten. */
export function medalOf(run: Contest & Pick<Run, "score" | "practice"> & Partial<Pick<Run, "winner" | "pilot" | "players" | "bots">>): Standing {
  const { mode, score, winner = -1, players = 0, bots = 0, pilot } = run;
  if (run.practice) return {};
  if (mode === "duel") return { medal: winner >= 0 && winner < players - bots ? duelMedals[pilot ?? ""] : undefined };
  const marks = marksOf(run) ?? [];
  const earned = marks.filter((mark) => score >= mark).length;
  const [next, mark] = [medals[earned], marks[earned]];
  return { medal: medals[earned - 1], next: next && mark ? { medal: next, points: mark - score } : undefined };
}

export const medalFor = ({ mode, rules = 0, difficulty = 1, seconds = 0 }: Challenge, score: number, practice = false): Medal | undefined =>
  medalOf({ mode: mode === "daily" ? "voyage" : mode, rules, difficulty, seconds, score, practice }).medal;
