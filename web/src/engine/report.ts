// What src/app/web/report.cpp says of the game, and the events that follow from two reports.
import type { GameState, Playback, Run } from "./types.ts";

export interface Pad {
  /** A bit for each button that is down. */
  buttons: number;
  x: number;
  y: number;
}

export interface Report {
  runId: number;
  state: Omit<GameState, "hash">;
  run: Omit<Run, "mode" | "seed" | "ticks" | "score" | "wave" | "ghostScore"> & { ghostScore?: number };
  playback?: Playback;
  pads: Pad[];
}

export function runOf({ state, run }: Report): Run {
  const { mode, seed, tick, score, wave } = state;
  return { ...run, mode, seed, ticks: tick, score, wave, ghostScore: run.ghostScore ?? null };
}

type Change = "phase" | "start" | "pause" | "resume" | "score" | "wave" | "gameover";

export function changes(before: Report, now: Report): Change[] {
  const [was, is] = [before.state, now.state];
  const sameRun = before.runId === now.runId;
  const live = is.phase !== "menu" && is.phase !== "replay";
  const running = (report: Report) => report.state.phase === "playing" || report.playback?.playing === true;
  const happened: Record<Change, boolean> = {
    start: live && !sameRun,
    score: live && sameRun && is.score !== was.score,
    wave: live && is.wave > (sameRun ? was.wave : 0),
    phase: is.phase !== was.phase || (!sameRun && is.phase !== "menu"),
    pause: sameRun && running(before) && !running(now) && is.phase !== "over",
    resume: sameRun && !running(before) && running(now),
    gameover: is.phase === "over" && (was.phase !== "over" || !sameRun),
  };
  return (Object.keys(happened) as Change[]).filter((change) => happened[change]);
}
