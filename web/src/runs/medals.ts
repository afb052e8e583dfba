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

type Marks = Record<string, number[]>;
type Contest = Pick<Run, "mode" | "rules" | "difficulty" | "seconds">;

/** The least score for each medal. Between two measured time limits it is in proportion. */
export function marksOf({ mode, rules, difficulty, seconds }: Contest): number[] | undefined {
  // Classic is the same in every version.
  if (rules !== table.rules && mode !== "classic") return undefined;
  const whole = (table.whole as Marks)[mode === "voyage" ? `voyage-${difficulty}` : mode];
  if (!whole || !seconds) return whole;
  const timed = Object.entries((table.timed as Record<string, Marks>)[mode] ?? {});
  const steps: [number, number[]][] = [
    [0, [0, 0, 0]],
    ...timed.map(([time, marks]): [number, number[]] => [Number(time), marks]),
  ];
  const at = steps.findIndex(([time]) => time >= seconds);
  const [from, to] = [steps[at - 1], steps[at]];
  if (!from || !to) return whole;
  const share = (seconds - from[0]) / (to[0] - from[0]);
  return whole.map((most, medal) => {
    const [low = 0, high = 0] = [from[1][medal], to[1][medal]];
    return Math.min(most, Math.ceil((low + share * (high - low)) / 10) * 10);
  });
}

type Duel = Pick<Run, "winner" | "wins" | "pilot" | "players" | "bots">;

/** Bronze for beating bots, silver for beating the expert, and gold if no bot took a round from it. */
function duelMedal({ winner, wins, pilot, players, bots }: Duel): Medal | undefined {
  if (!pilot || winner < 0 || winner >= players - bots) return undefined;
  if (pilot !== "expert") return "bronze";
  return wins.slice(players - bots).some((rounds) => rounds > 0) ? "silver" : "gold";
}

/** A level has its stars instead. */
export function medalOf(run: Contest & Pick<Run, "score" | "practice">, duel?: Duel): Standing {
  const { mode, score } = run;
  if (run.practice) return {};
  if (mode === "duel") return { medal: duel && duelMedal(duel) };
  const marks = marksOf(run) ?? [];
  const earned = marks.filter((mark) => score >= mark).length;
  const [next, mark] = [medals[earned], marks[earned]];
  return {
    medal: medals[earned - 1],
    next: next && mark ? { medal: next, points: mark - score } : undefined,
  };
}

export const medalFor = (
  { mode, rules = 0, difficulty = 1, seconds = 0 }: Challenge,
  score: number,
  practice = false,
): Medal | undefined =>
  medalOf({ mode: mode === "daily" ? "voyage" : mode, rules, difficulty, seconds, score, practice }).medal;
