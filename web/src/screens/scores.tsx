// The score tables, each entry with its replay, and the lifetime figures.

import type { VNode } from "preact";
import type { Lifetime } from "../saves/lifetime.ts";
import type { Board, Score } from "../saves/scores.ts";
import { Badge, Button, PlayerName, Tool } from "../widgets/buttons.tsx";
import { Choice, type Options } from "../widgets/fields.tsx";
import { Figures, Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { accuracy, boardName, clock, dailyDay, day, grouped, tally } from "./figures.ts";
import { RunBadges, type Unsaved, UnsavedBadge } from "./parts.tsx";

interface ScoresProps {
  boards: Board[];
  /** With none, the lifetime figures are shown. */
  board: Board | undefined;
  /** The board's tables, one for each set of rules and each difficulty, by their keys. */
  tables: Options<string>;
  table: string;
  entries: { entry: Score; unsaved: Unsaved }[];
  lifetime: Lifetime;
  streak: number;
  onBoard(board: Board | undefined): void;
  onTable(key: string): void;
  onPlay(board: Board): void;
  onWatch(entry: Score): void;
  onShare(entry: Score): void;
  onOpenFile(): void;
  /** Offered if it is given. */
  onEveryone?(): void;
}

function Pilot({ entry, unsaved }: ScoresProps["entries"][number]): VNode {
  const t = useWords();
  const { name, wins, players, bots = 0 } = entry;
  const unnamed = wins ? t("scores.duellists", { people: players - bots, bots }) : t("scores.pilot");
  const won = entry.won && entry.board !== "storm" && (!wins || bots === players - 1);
  return (
    <td class="pilot">
      {name && !wins ? <PlayerName name={name} /> : <bdi>{unnamed}</bdi>}
      {won && <Badge tone="gold">{t("scores.won")}</Badge>}
      <RunBadges {...entry} />
      <UnsavedBadge unsaved={unsaved} />
      {players > 1 && !wins && <Badge>{t("scores.players", { count: players })}</Badge>}
    </td>
  );
}

function Table({ board, entries, ...props }: ScoresProps & { board: Board }): VNode {
  const t = useWords();
  const daily = board === "daily";
  if (entries.length === 0)
    return (
      <div class="empty">
        <p class="dim">{t(board === "duel" ? "scores.noDuels" : "scores.empty")}</p>
        <Button onClick={() => props.onPlay(board)}>
          {t("scores.play", { board: boardName(t, board) })}
        </Button>
      </div>
    );

  function row({ entry, unsaved }: (typeof entries)[number], index: number): VNode {
    const place = daily ? dailyDay(t, entry.seed) : String(index + 1);
    return (
      <tr key={entry.id}>
        <td class="place">{place}</td>
        <Pilot entry={entry} unsaved={unsaved} />
        <td class="points">{entry.wins ? tally(entry.wins) : grouped(t, entry.score)}</td>
        <td class="wide">{clock(entry.ticks)}</td>
        {!daily && <td class="wide">{day(t, entry.playedAt)}</td>}
        <td>
          <div class="row">
            <Tool icon="play" label={t("scores.watch", { place })} onClick={() => props.onWatch(entry)} />
            <Tool icon="share" label={t("scores.share", { place })} onClick={() => props.onShare(entry)} />
          </div>
        </td>
      </tr>
    );
  }

  const heading = (kind: string, text: string) => (
    <th class={kind} scope="col">
      {text}
    </th>
  );
  return (
    <table class={board}>
      <thead>
        <tr>
          {heading("place", t(daily ? "scores.day" : "scores.place"))}
          {heading("pilot", t("scores.pilot"))}
          {heading("points", t(board === "duel" ? "scores.rounds" : "results.score"))}
          {heading("wide", t("results.time"))}
          {!daily && heading("wide", t("scores.date"))}
          {heading("", t("replay.name"))}
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
    </table>
  );
}

function Totals({ lifetime: all, streak }: ScoresProps): VNode {
  const t = useWords();
  return (
    <Figures
      kind="lifetime"
      entries={[
        [t("scores.runs"), grouped(t, all.runs)],
        [t("scores.wins"), grouped(t, all.wins)],
        [t("scores.timeFlown"), clock(all.ticks)],
        [t("scores.points"), grouped(t, all.score)],
        [t("scores.rocks"), grouped(t, all.rocksDestroyed)],
        [t("scores.shots"), grouped(t, all.shotsFired)],
        [t("results.accuracy"), accuracy(t, all)],
        [t("results.bestCascade"), grouped(t, all.bestCascade)],
        streak > 0 && [t("scores.streak"), grouped(t, streak)],
      ]}
    />
  );
}

export function Scores(props: ScoresProps): VNode {
  const t = useWords();
  const { board, tables } = props;
  const pages: Options<Board | undefined> = [
    ...props.boards.map((each) => [each, boardName(t, each)] as const),
    [undefined, t("scores.lifetime")],
  ];
  const tabs = (
    <Choice kind="tabs" label={t("scores.table")} options={pages} value={board} onChange={props.onBoard} />
  );
  return (
    <Sheet title={t("common.scores")} beside={tabs} page={board}>
      {tables.length > 1 && (
        <div class="contests">
          <Choice
            label={t("scores.contests")}
            options={tables}
            value={props.table}
            onChange={props.onTable}
          />
        </div>
      )}
      {board ? <Table {...props} board={board} /> : <Totals {...props} />}
      <div class="row footnote">
        {props.onEveryone && <Button onClick={props.onEveryone}>{t("boards.everyone")}</Button>}
        <Button onClick={props.onOpenFile}>{t("scores.open")}</Button>
        <small class="dim">{t("scores.otherWaysToOpen")}</small>
      </div>
    </Sheet>
  );
}
