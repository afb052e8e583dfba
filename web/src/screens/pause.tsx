// The pause menu.

import type { ComponentChild, VNode } from "preact";
import type { Run } from "../engine/types.ts";
import type { Board } from "../saves/scores.ts";
import { Button } from "../widgets/buttons.tsx";
import { Screen } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { boardName, clock, dotted, grouped, tally } from "./figures.ts";
import { Corner, type CornerProps, Go } from "./parts.tsx";

interface PauseProps {
  board: Board;
  run: Run;
  corner: CornerProps;
  legend: ComponentChild;
  /** A Voyage's build, as a button and in full. */
  build: ComponentChild;
  aside: ComponentChild;
  onResume(): void;
  onRestart(): void;
  onHelp(): void;
  onSettings(): void;
  onInspector(): void;
  onQuit(): void;
  /** Given if the run can be saved. */
  onSaveAndQuit?(): void;
}

export function Pause({ board, run, onSaveAndQuit, ...props }: PauseProps): VNode {
  const t = useWords();
  const standing = board === "duel" ? tally(run.wins.slice(0, run.players)) : grouped(t, run.score);
  return (
    <Screen kind="side paused" label={t("pause.heading")}>
      <div class="column scroll">
        <div class="brand">
          <h2 class="headline">{t("pause.heading")}</h2>
          <p class="caps">{dotted(boardName(t, board), standing, clock(run.ticks))}</p>
          {run.ghostScore !== null && <p class="caps">{t("pause.ghost", { score: run.ghostScore })}</p>}
          {props.build}
        </div>
        <div class="menu">
          <Go label={t("pause.resume")} onClick={props.onResume} />
          <Button onClick={props.onRestart}>{t("pause.restart")}</Button>
          <Button onClick={props.onHelp}>{t("common.help")}</Button>
          <Button onClick={props.onSettings}>{t("common.settings")}</Button>
          <Button onClick={props.onInspector}>{t("pause.inspector")}</Button>
          {onSaveAndQuit && <Button onClick={onSaveAndQuit}>{t("pause.saveAndQuit")}</Button>}
          <Button onClick={props.onQuit}>
            {t(onSaveAndQuit ? "pause.quitWithoutSaving" : "pause.quit")}
          </Button>
        </div>
      </div>
      {props.aside}
      <Corner {...props.corner} />
      {props.legend}
    </Screen>
  );
}
