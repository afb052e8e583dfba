// The choice of mode and of how many play. Pressing a card starts it.

import type { ComponentChild, VNode } from "preact";
import type { Board, TableBoard } from "../saves/scores.ts";
import { Button } from "../widgets/buttons.tsx";
import { Choice, counts, Setting, Switch } from "../widgets/fields.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { Icon } from "../widgets/icon.tsx";
import { useWords } from "../widgets/words.ts";
import { boardName, dailyDay, hour } from "./figures.ts";

interface Card {
  board: TableBoard;
  best: number;
  coop: boolean;
}

interface ModesProps {
  cards: Card[];
  usual: Board;
  daily: { seed: number; ends: number; streak: number; terms: { ship: string; twist: string } | undefined };
  players: number;
  endless: boolean;
  /** The ship and difficulty, if there is a choice of them. */
  choice: { ship: string; difficulty: number } | false;
  legend: ComponentChild;
  onStart(board: Board): void;
  onPlayers(count: number): void;
  onEndless(on: boolean): void;
  onHangar(): void;
}

export function Modes(props: ModesProps): VNode {
  const t = useWords();
  const { daily, players, choice } = props;

  function footnote({ board, best, coop }: Card): string {
    if (players > 1 && !coop) return t("modes.soloOnly");
    if (board === "duel") return t("modes.setUpDuel");
    const record = best > 0 && t("common.best", { score: best });
    if (board !== "daily") return record || t("modes.noScore");
    const streak = daily.streak > 0 && t("common.streak", { days: daily.streak });
    return [record || dailyDay(t, daily.seed), streak, t("common.nextDaily", { time: hour(t, daily.ends) })]
      .filter(Boolean)
      .join("\n");
  }

  function card(each: Card): VNode {
    const { board } = each;
    const pitch = board === "daily" && daily.terms ? t("modes.dailyPitch", daily.terms) : t(`pitch.${board}`);
    return (
      <Button
        key={board}
        class={`card ${board}`}
        first={board === props.usual}
        onClick={() => props.onStart(board)}
      >
        <Icon name={board} />
        <b>{boardName(t, board)}</b> <span>{pitch}</span> <small>{footnote(each)}</small>
      </Button>
    );
  }

  return (
    <Sheet title={t("title.modes")}>
      <div class="cards">{props.cards.map(card)}</div>
      <Setting label={t("modes.players")} hint={t("modes.aboutPlayers")}>
        <Choice
          label={t("modes.players")}
          options={counts(1, 4)}
          value={players}
          onChange={props.onPlayers}
        />
      </Setting>
      {players > 1 && props.legend}
      {choice && (
        <Setting label={t("modes.shipAndDifficulty")} hint={t("modes.flying", choice)}>
          <Button onClick={props.onHangar}>{t("common.hangar")}</Button>
        </Setting>
      )}
      <Setting label={t("modes.endless")} hint={t("modes.aboutEndless")}>
        <Switch label={t("modes.endless")} value={props.endless} onChange={props.onEndless} />
      </Setting>
    </Sheet>
  );
}
