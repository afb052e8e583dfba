// What follows a try, by where its level came from.

import type { VNode } from "preact";
import { starsOf } from "../../levels/record.ts";
import { dailyDay } from "../../screens/figures.ts";
import { LevelBar } from "../../screens/tricks/results.tsx";
import type { Answer } from "../../widgets/frames.tsx";
import type { App } from "../app/app.ts";
import { laterParts, withLater } from "../app/load-later.ts";
import { nextLevel, shareDaily, shareLevel, type Wiring } from "./menus.tsx";
import { builtIn, builtInSource, levelWords, type Source } from "./sources.ts";
import type { Tries } from "./tries.ts";

export const nameOf = ({ t }: App, { level, date, id = "" }: Source): string =>
  date ? dailyDay(t, date) : levelWords(t, id, "title") || level.data.title || t("tricks.untitled");

interface ResultsProps extends Wiring {
  source: Source;
  tries: Tries;
  onLeave(): void;
}

export function TryResults({ app, play, edit, source, tries, onLeave }: ResultsProps): VNode {
  const { engine, t } = app;
  const { stars, score, lances, targets, targetsLeft, seconds, ticks } = engine.run;
  const { from, id, date, bench, level, rival } = source;
  const { par, best } = level.data;

  function headline(): string {
    if (stars > 0) return t(stars === 3 ? "tricks.perfect" : "tricks.cleared");
    if (app.runs.outcome?.result.over === false) return t("results.over");
    if (seconds > 0 && ticks >= seconds * 60) return t("results.timeUp");
    return t(
      targetsLeft > 0 && lances >= par + 2
        ? "tricks.outOfLances"
        : ticks >= 600 * 60
          ? "results.timeUp"
          : "tricks.spoiled",
    );
  }
  const againstAuthor =
    best && !bench && stars > 0 && t(score > best ? "tricks.beatAuthor" : "tricks.author", { score: best });
  const remarks = [
    stars > 0
      ? t("tricks.took", { lances, score })
      : t("daily.broken", { broken: targets - targetsLeft, targets }),
    stars > 0 && stars < 3 && t("tricks.par", { par }),
    againstAuthor || undefined,
    rival && t(stars > 0 && score > rival.score ? "results.beaten" : "results.notBeaten", rival),
    !!date && (tries.counted ? t("daily.left", { left: tries.left }) : t("results.notRanked")),
  ];

  const retry: Answer = [t("tricks.retry"), () => play(source)];
  const following =
    from === "map" && id && starsOf(app.saves.save.progress, id) > 0 ? nextLevel(app, id) : undefined;
  const skip = from === "map" && id && !following ? nextLevel(app, id) : undefined;
  const toLevel = (label: string, next?: string): Answer | false =>
    !!next && [label, () => play(builtInSource(engine, next))];
  const next = toLevel(t("tricks.next"), following);
  const mayShare = bench ? !!bench.draft.value.data.best : !date || !!tries.counted;
  const { replay, result } = app.runs.outcome ?? {};
  function passOn(): void {
    const run = { ...engine.run, board: "trick" as const, name: app.saves.settings.name };
    if (date) shareDaily(app, date);
    else if (replay && stars > 0 && builtIn.has(id ?? ""))
      void withLater(app, (later) => later.share(app, replay, run));
    else shareLevel(app, bench?.level ?? level);
  }
  const share: Answer | false = mayShare && [t("common.share"), passOn];
  const post =
    replay && result && (!date || tries.counted) ? laterParts()?.postAction(app, replay, result) : false;
  const done = stars > 0 && (!tries.counted || tries.left === 0);
  const first = done
    ? next || (from !== "map" && (bench || date) && share)
    : tries.counted && tries.left === 0 && share;
  const others: (Answer | false)[] = [
    retry,
    next,
    toLevel(t("tricks.skip"), skip),
    share,
    post ?? false,
    !bench && from !== "page" && tries.left === 0 && [t("tricks.change"), () => edit(level.data)],
    [t(bench ? "editor.name" : from === "map" ? "tricks.map" : "common.back"), onLeave],
  ];
  return (
    <LevelBar
      label={t("results.name")}
      headline={headline()}
      stars={stars}
      remarks={remarks}
      actions={[first || false, ...others.filter((each) => each !== first)]}
      onBack={onLeave}
    />
  );
}
