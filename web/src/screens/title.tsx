// The title, over the bot's demo. Its first button starts a game, or goes on with an unfinished one.

import type { ComponentChild, VNode } from "preact";
import type { LabelId } from "../messages.ts";
import type { UnfinishedRun } from "../saves/save.ts";
import type { Board } from "../saves/scores.ts";
import { Button, Tool } from "../widgets/buttons.tsx";
import { Screen } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { boardName, hour } from "./figures.ts";
import { Corner, type CornerProps, Go } from "./parts.tsx";
import { Wordmark } from "./wordmark.tsx";

interface TitleProps {
  /** What Play starts, and the ship and difficulty if they are not the usual ones. */
  board: Board;
  choice: { ship: string; difficulty: number } | false;
  dailyEnds: number;
  unfinished: UnfinishedRun | undefined;
  /** The rest of the menu. */
  items: ([label: LabelId, press: () => void] | false)[];
  demoStill: boolean;
  corner: CornerProps;
  legend: ComponentChild;
  onPlay(): void;
  onContinue(id: string): void;
  onDemoStill(still: boolean): void;
  /** These two are offered if they are given. */
  onRejoin?(): void;
  onUpdate?(): void;
}

export function Title(props: TitleProps): VNode {
  const t = useWords();
  const { board, choice, unfinished, demoStill, onPlay, onRejoin, onUpdate } = props;

  function playDetail(): string {
    if (choice) return t("title.playDetail", choice);
    return board === "daily"
      ? t("title.dailyDetail", { time: hour(t, props.dailyEnds) })
      : boardName(t, board);
  }

  function continueDetail({ board, score }: UnfinishedRun): string {
    return board === "duel"
      ? t("board.duel")
      : t("title.continueDetail", { board: boardName(t, board), score });
  }

  const first = unfinished
    ? {
        label: t("title.continue"),
        detail: continueDetail(unfinished),
        onClick: () => props.onContinue(unfinished.id),
      }
    : { label: t("common.play"), detail: playDetail(), onClick: onPlay };

  return (
    <Screen kind="side title" label={t("title.name")}>
      <div class="column scroll">
        <div class="brand">
          <h2>
            <Wordmark />
          </h2>
          <p class="caps">{t("title.motto")}</p>
        </div>
        <div class="menu">
          {onRejoin && <Go label={t("title.rejoin")} detail={t("title.rejoinDetail")} onClick={onRejoin} />}
          {onRejoin ? <Button onClick={first.onClick}>{first.label}</Button> : <Go {...first} />}
          {unfinished && <Button onClick={onPlay}>{t("title.newGame")}</Button>}
          {props.items.map(
            (item) =>
              item && (
                <Button key={item[0]} onClick={item[1]}>
                  {t(item[0])}
                </Button>
              ),
          )}
          {onUpdate && (
            <Button class="button update" onClick={onUpdate}>
              {t("title.update")}
            </Button>
          )}
        </div>
      </div>
      <Corner {...props.corner}>
        <Tool
          icon={demoStill ? "play" : "pause"}
          label={t(demoStill ? "title.runDemo" : "title.pauseDemo")}
          onClick={() => props.onDemoStill(!demoStill)}
        />
      </Corner>
      {props.legend}
    </Screen>
  );
}
