// A server's board, and the front of a page that has a contest.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardPage, Entry } from "../boards/protocol.ts";
import type { Translator } from "../messages.ts";
import { Badge, Button, PlayerName, Tool } from "../widgets/buttons.tsx";
import { Choice, type Options } from "../widgets/fields.tsx";
import { type Answer, Screen, Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { day, dotted, grouped, hour } from "./figures.ts";
import { Corner, type CornerProps, Go } from "./parts.tsx";

export interface EntryActions {
  onWatch(entry: Entry): void;
  onRace(entry: Entry): void;
  onRemove(entry: Entry): void;
}

interface Shown extends EntryActions {
  title: string | undefined;
  /** With neither, it is on its way. */
  page: BoardPage | undefined;
  trouble: string | undefined;
  onRetry(): void;
}

function Entries({ page, trouble, most, ...props }: Shown & { most?: number }): VNode {
  const t = useWords();
  if (!page || page.entries.length === 0)
    return (
      <div class="empty">
        <p class="dim" aria-live="polite">
          {trouble ?? t(page ? "boards.empty" : "boards.loading")}
        </p>
        {trouble && <Button onClick={props.onRetry}>{t("status.retry")}</Button>}
      </div>
    );

  const top = page.entries.slice(0, most);
  const near = (page.around ?? []).filter(
    ({ run, own }) => (own || !most) && !top.some((entry) => entry.run === run),
  );
  const row = (entry: Entry, at: number, all: Entry[]) => {
    const place = grouped(t, entry.place);
    const gap = at === top.length && entry.place > (all[at - 1]?.place ?? 0) + 1;
    return (
      <tr key={entry.run} class={`${entry.own ? "own" : ""} ${gap ? "after-gap" : ""}`}>
        <td class="place">{place}</td>
        <td class="pilot">
          {entry.name ? <PlayerName name={entry.name} /> : <bdi>{t("scores.pilot")}</bdi>}
          {entry.own && <Badge tone="gold">{t("boards.you")}</Badge>}
        </td>
        <td class="points">{grouped(t, entry.score)}</td>
        <td>
          <div class="row">
            <Tool icon="play" label={t("scores.watch", { place })} onClick={() => props.onWatch(entry)} />
            <Tool icon="flag" label={t("boards.race", { place })} onClick={() => props.onRace(entry)} />
            {entry.own && !most && (
              <Tool icon="bin" label={t("boards.remove", { place })} onClick={() => props.onRemove(entry)} />
            )}
          </div>
        </td>
      </tr>
    );
  };
  return (
    <table class="board" aria-label={props.title}>
      <tbody>{[...top, ...near].map(row)}</tbody>
    </table>
  );
}

function datesOf(t: Translator, { opens, closes }: BoardPage): string | undefined {
  const when = (text: string) => ({ day: day(t, Date.parse(text)), time: hour(t, Date.parse(text)) });
  if (opens && Date.parse(opens) > Date.now()) return t("boards.opens", when(opens));
  return closes && t(Date.parse(closes) > Date.now() ? "boards.closes" : "boards.closed", when(closes));
}

interface SheetProps extends Shown {
  tabs: Options<string>;
  tab: string;
  onTab(id: string): void;
  onMore(): void;
  /** The short link of the run that was just posted. */
  onShare?(): void;
}

export function BoardSheet({ tabs, tab, onTab, onMore, onShare, ...props }: SheetProps): VNode {
  const t = useWords();
  const { page, title } = props;
  const own = page?.around?.find((entry) => entry.own);
  const head = useRef<HTMLDivElement>(null);
  // One who has just posted looks for their place. Only the pane moves, and never the host page.
  useLayoutEffect(() => {
    const [pane, row] = [head.current?.parentElement, head.current?.parentElement?.querySelector(".own")];
    if (!onShare || !pane || !row) return;
    const { bottom, height } = row.getBoundingClientRect();
    pane.scrollTop += Math.max(0, bottom + height - pane.getBoundingClientRect().bottom);
  }, [own?.run, tab]);
  const choice = tabs.length > 1 && (
    <Choice kind="tabs" label={t("scores.table")} options={tabs} value={tab} onChange={onTab} />
  );
  return (
    <Sheet title={t("boards.board")} beside={choice} page={tab}>
      <div ref={head} class="row board-head">
        <div>
          <p>{title && <PlayerName name={title} />}</p>
          <small class="dim">{dotted(own && t("boards.yourPlace", own), page && datesOf(t, page))}</small>
        </div>
        {onShare && <Button onClick={onShare}>{t("post.shortLink")}</Button>}
      </div>
      <Entries {...props} />
      {page?.next && (
        <div class="row footnote">
          <Button onClick={onMore}>{t("boards.more")}</Button>
        </div>
      )}
    </Sheet>
  );
}

interface ContestProps extends Shown {
  what: string | undefined;
  corner: CornerProps;
  others: (Answer | false)[];
  onPlay(): void;
}

export function Contest({ what, corner, others, onPlay, ...props }: ContestProps): VNode {
  const t = useWords();
  const { page, title } = props;
  return (
    <Screen kind="centred challenge contest" label={t("title.name")}>
      <div class="slip scroll">
        <div class="terms">
          <h2>
            <PlayerName name={title ?? "Shardwake"} />
          </h2>
          {what && <p class="caps">{what}</p>}
          {page && <small class="dim">{datesOf(t, page) ?? ""}</small>}
          <Go label={t("common.play")} onClick={onPlay} />
          <div class="row">
            {others
              .filter((other) => other !== false)
              .map(([label, act]) => (
                <Button key={label} onClick={act}>
                  {label}
                </Button>
              ))}
          </div>
        </div>
        <Entries {...props} most={4} />
      </div>
      <Corner {...corner} />
    </Screen>
  );
}
