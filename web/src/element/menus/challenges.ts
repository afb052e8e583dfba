// Names a challenge, and starts it.

import type { Pilot } from "../../api.ts";
import type { Challenge } from "../../boards/protocol.ts";
import type { Header } from "../../engine/bridge.ts";
import { difficultyIds } from "../../engine/bridge.ts";
import { allows, isOffered, isPast, latestRules, shipNames } from "../../engine/run-options.ts";
import type { Rival } from "../../runs/runs.ts";
import { difficultyWords } from "../../screens/difficulty.ts";
import { boardName, clock, dailyDay, dotted } from "../../screens/figures.ts";
import type { App } from "../app/app.ts";

function challengeOf(
  { mode, rules, seed, players, ships, difficulty, endless, daily, seconds }: Header,
  level?: string,
): Challenge {
  const kind = daily && mode === "voyage" ? "daily" : mode;
  return {
    mode: kind,
    rules,
    seed,
    players,
    ship: isOffered("ship", kind, rules) ? shipNames[ships[0] ?? 0] : undefined,
    difficulty: isOffered("difficulty", kind, rules) ? difficulty : undefined,
    endless,
    seconds: seconds || undefined,
    level,
  };
}

/** Such as "Voyage · Normal · 2:00". A level's name comes once the levels have. */
export function challengeName({ t, tricks, engine }: App, challenge: Challenge): string {
  const {
    mode,
    rules = latestRules,
    seed,
    players = 1,
    ship,
    difficulty,
    endless,
    seconds,
    level,
  } = challenge;
  const isShot = /^\d{8}$/.test(level ?? "");
  if (level && !isShot && !tricks.desk.value) void tricks.use(() => {});
  return dotted(
    isShot ? t("title.dailyShot") : (level && tricks.desk.value?.titleOf(level)) || boardName(t, mode),
    (isShot || (mode === "daily" && !!seed)) && dailyDay(t, Number(level ?? seed)),
    difficulty !== undefined &&
      isOffered("difficulty", mode, rules) &&
      difficultyWords(t, difficultyIds[difficulty], "name"),
    ship && ship !== "kestrel" && engine.look(ship).title,
    endless && t("boards.endless"),
    !!seconds && clock(60 * seconds),
    players > 1 && t("scores.players", { count: players }),
    rules !== latestRules && t("scores.rules", { rules }),
  );
}

/** Resolves to whether it began. The player is told why if it cannot. */
export async function startChallenge(
  app: App,
  challenge: Challenge & { pilot?: Pilot },
  rival?: Rival,
  signal = app.signal,
): Promise<boolean> {
  const { engine, runs, tricks } = app;
  const { mode, rules, seed, players = 1, ship, difficulty, endless, seconds, level, pilot } = challenge;
  if (!allows(app.attributes, mode)) {
    app.say(app.t("notice.modeNotHere"));
    return false;
  }
  runs.keepUp();
  let began = false;
  if (mode === "trick") {
    await tricks.use(async (desk) => {
      began = await desk.start({ level, seconds: seconds ?? 0, rival }, signal);
    });
    return began;
  }
  // A Daily of any day is a Voyage with that day's seed.
  const subject = mode === "daily" && seed ? { mode: "voyage" as const, daily: true } : { mode };
  const crew =
    mode === "duel" ? { players: Math.max(players, 2), bots: Math.max(players - 1, 1), pilot } : { players };
  const choice = {
    ship: isOffered("ship", mode, rules) ? (ship ?? runs.choice.ship) : undefined,
    difficulty: isOffered("difficulty", mode, rules) ? difficulty : undefined,
  };
  try {
    if (isPast(rules)) await engine.requireLateCode();
    if (signal.aborted) return false;
    runs.accept({ options: { ...subject, ...crew, ...choice, rules, seed, endless, seconds }, rival });
    return true;
  } catch (error) {
    app.fail(error);
    return false;
  }
}

/** What a replay says that it is. Nothing if it cannot be read, or the code for that has not come. */
export async function describeReplay(
  app: App,
  replay: Uint8Array,
): Promise<{ header: Header; challenge: Challenge } | undefined> {
  const { engine, tricks } = app;
  const header = await engine.loadLateCode().then(
    () => engine.withModule((calls) => calls.readHeader(replay)),
    () => undefined,
  );
  if (!header) return undefined;
  if (header.mode === "trick") await tricks.use(() => {});
  const level =
    header.mode === "trick"
      ? tricks.desk.peek()?.known(header.level, header.daily ? header.seed : 0)
      : undefined;
  return { header, challenge: challengeOf(header, level) };
}
