// The map, the player's own levels and the Daily shot, wired to the save.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { fromBase64 } from "../../base64.ts";
import { dailyEnds } from "../../engine/run-options.ts";
import { type Level, type LevelData, unpack } from "../../levels/level.ts";
import { openLevels, shotStreak, starsOf, triesLeft, triesOf, tryLine } from "../../levels/record.ts";
import { ifUseful, linkBase } from "../../link-base.ts";
import { makeLink } from "../../saves/link.ts";
import { dailyDay } from "../../screens/figures.ts";
import { ShareText } from "../../screens/share-text.tsx";
import { Daily } from "../../screens/tricks/daily.tsx";
import { LevelMap, type OwnEntry, OwnLevels } from "../../screens/tricks/map.tsx";
import type { App } from "../app/app.ts";
import { download } from "../app/files.ts";
import { withLater } from "../app/load-later.ts";
import { builtIn, builtInSource, dailySource, firstDailyShot, levelWords, type Source } from "./sources.ts";

export interface Wiring {
  app: App;
  play(source: Source): void;
  /** With no id, a new level of the player's own is begun from the data. */
  edit(data?: LevelData, id?: string): void;
}

/** The first with no star, from that one on if there is any. */
export function nextLevel({ saves }: App, after = ""): string | undefined {
  const ids = [...builtIn.keys()];
  const open = openLevels(saves.save.progress, ids);
  const later = ids.slice(ids.indexOf(after) + 1).filter((id) => open.has(id));
  return after ? later[0] : (later.find((id) => starsOf(saves.save.progress, id) === 0) ?? later[0]);
}

export function MapMenu({ at, ...wiring }: Wiring & { at?: string }): VNode {
  const { app, play } = wiring;
  const { progress } = app.saves.save;
  const open = openLevels(progress, [...builtIn.keys()]);
  return (
    <LevelMap
      entries={[...builtIn].map(([id, level]) => ({
        id,
        level: { ...level, title: levelWords(app.t, id, "title") ?? "" },
        stars: starsOf(progress, id),
        open: open.has(id),
      }))}
      next={at ?? nextLevel(app) ?? ""}
      onPlay={(id) => play(builtInSource(app.engine, id))}
      onLocked={() => app.say(app.t("tricks.locked"))}
      onOwn={() => app.menus.push(<OwnMenu {...wiring} />)}
    />
  );
}

export function OwnMenu({ app, play, edit }: Wiring): VNode {
  const { engine, saves, t } = app;
  const { levels = [], progress } = saves.save;
  // One that this build cannot read stays in the save, for a build that can.
  const readable = useMemo(() => new Map<string, Level | undefined>(), []);
  function read(base64: string): Level | undefined {
    try {
      if (!readable.has(base64)) readable.set(base64, unpack(engine, fromBase64(base64)));
    } catch {
      readable.set(base64, undefined);
    }
    return readable.get(base64);
  }
  const entries = levels.flatMap(({ id, base64, own }) => {
    const file = base64 ? read(base64) : undefined;
    return file ? [{ id, own, file, level: file.data, stars: starsOf(progress, id) }] : [];
  });
  const remove = ({ id, own, level }: OwnEntry) =>
    app.ask(t("tricks.askRemove"), level.title || t("tricks.untitled"), [
      [t("common.remove"), () => saves.keepLevel({ id, own, base64: "" })],
    ]);
  return (
    <OwnLevels
      entries={entries}
      onNew={() => edit()}
      onOpenFile={() => withLater(app, (later) => later.chooseFile(app, later.openFile))}
      onPlay={({ id }) =>
        play({ level: entries.find((entry) => entry.id === id)?.file as Level, from: "kept", id })
      }
      onEdit={({ id, own, level }) => edit(level, own ? id : undefined)}
      onRemove={remove}
    />
  );
}

export function DailyMenu({ app, play }: Wiring): VNode {
  const date = app.surroundings.today.value;
  const { progress } = app.saves.save;
  const tries = triesOf(progress, date);
  const second = useComputed(() => {
    app.followFrames();
    return Math.floor(Date.now() / 1000);
  });
  return (
    <Daily
      {...{ date, tries }}
      firstDate={Math.min(firstDailyShot, date)}
      level={dailySource(app.engine, date).level.data}
      left={triesLeft(tries)}
      streak={shotStreak(progress, Date.now())}
      ends={dailyEnds(date)}
      secondsLeft={Math.max(dailyEnds(date) / 1000 - second.value, 0)}
      starsOn={(day) => starsOf(progress, String(day))}
      onPlay={(day) => play(dailySource(app.engine, day))}
      onShare={() => shareDaily(app, date)}
    />
  );
}

export function shareDaily(app: App, date: number): void {
  const { t, saves } = app;
  const days = shotStreak(saves.save.progress, Date.now());
  const lines = [
    t("daily.shared", { day: dailyDay(t, date) }),
    ...triesOf(saves.save.progress, date).map(tryLine),
    days > 1 && t("common.streak", { days }),
    ifUseful(`${linkBase(app.attributes)}#daily-shot`),
  ];
  app.menus.push(
    <ShareText
      heading={t("daily.shareHeading")}
      about={t("daily.aboutShare")}
      text={lines.filter(Boolean).join("\n")}
      say={app.say}
    />,
  );
}

export function shareLevel(app: App, { data, packed, text }: Level): void {
  const { t } = app;
  const about = data.best ? t("tricks.aboutShareBest", { score: data.best }) : t("tricks.aboutShare");
  const link = ifUseful(makeLink(linkBase(app.attributes), packed, "level"));
  const saveFile = () => download(app, "shardwake-level.json", text);
  app.menus.push(
    <ShareText
      heading={t("tricks.shareHeading")}
      about={about}
      text={link}
      say={app.say}
      onSaveFile={saveFile}
    />,
  );
}
