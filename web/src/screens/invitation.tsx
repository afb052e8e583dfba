// What a link opens. It stands where the title does, over the demo.

import type { ComponentChild, VNode } from "preact";
import type { Medal } from "../runs/medals.ts";
import { Button, PlayerName } from "../widgets/buttons.tsx";
import { Screen } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";
import { grouped } from "./figures.ts";
import { MedalBadges } from "./medals.tsx";
import { Corner, type CornerProps, Go, RunBadges, type RunMarks } from "./parts.tsx";

interface InvitationProps extends RunMarks {
  name: string;
  score: number;
  what: string;
  duel: boolean;
  checked?: boolean;
  medal: Medal | undefined;
  corner: CornerProps;
  legend: ComponentChild;
  onPlay(): void;
  /** A link that has the run itself has these. */
  onWatch?(): void;
  onBoard?(): void;
}

export function Invitation({
  name,
  score,
  what,
  duel,
  medal,
  onWatch,
  onBoard,
  ...props
}: InvitationProps): VNode {
  const t = useWords();
  const sender = { name: () => <PlayerName name={name} /> };
  return (
    <Screen kind="centred challenge" label={t("invite.name")}>
      <div class="slip scroll">
        <h2>{name.trim() ? t("invite.from", sender) : t("invite.fromNobody")}</h2>
        <p class="caps">{what}</p>
        {!duel && (
          <p class="mark">
            <span class="caps">{t("invite.toBeat")}</span> <b>{grouped(t, score)}</b>
          </p>
        )}
        <div class="row badges">
          <MedalBadges medal={medal} />
          <RunBadges {...props} bot={props.bot && !duel} />
        </div>
        <Go label={t(onWatch ? "replay.race" : "invite.accept")} onClick={props.onPlay} />
        <div class="row">
          {onWatch && <Button onClick={onWatch}>{t("results.watch")}</Button>}
          {onBoard && <Button onClick={onBoard}>{t("boards.board")}</Button>}
          <Button onClick={useMenus().pop}>{t("results.menu")}</Button>
        </div>
        {!duel && <small class="dim">{t(props.checked ? "invite.checked" : "invite.sendersWord")}</small>}
      </div>
      <Corner {...props.corner} />
      {props.legend}
    </Screen>
  );
}
