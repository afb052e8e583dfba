// The menu of a match. When the match cannot go on, it says why and offers a way out.

import type { VNode } from "preact";
import { Button } from "../../widgets/buttons.tsx";
import { Screen } from "../../widgets/frames.tsx";
import { useWords } from "../../widgets/words.ts";
import { Corner, type CornerProps, Go } from "../parts.tsx";
import { CrewList, type CrewProps } from "./crew.tsx";

interface MatchMenuProps {
  heading: string;
  about: string;
  stuck: boolean;
  duel: boolean;
  company: { code: string; crew: CrewProps } | false | undefined;
  corner: CornerProps;
  onResume(): void;
  onGoAlone(): void;
  onHelp(): void;
  onSettings(): void;
  onQuit(): void;
  /** Given while in a room. */
  onLeave?(): void;
}

export function MatchMenu({ stuck, company, onLeave, ...props }: MatchMenuProps): VNode {
  const t = useWords();
  return (
    <Screen kind="side paused" label={t("lobby.heading")}>
      <div class="column scroll">
        <div class="brand">
          <h2 class="headline">{props.heading}</h2>
          <p class="match-about" role="status">
            {props.about}
          </p>
        </div>
        <div class="match-menu">
          <div class="menu">
            {/* The keys of a player who was flying must not choose to go on alone. */}
            <Go label={t(stuck ? "match.keepWaiting" : "pause.resume")} onClick={props.onResume} />
            {stuck && (
              <Button class="button go-alone" onClick={props.onGoAlone}>
                {t(props.duel ? "match.goOnWithBots" : "match.goAlone")}
              </Button>
            )}
            {!stuck && <Button onClick={props.onHelp}>{t("common.help")}</Button>}
            {!stuck && <Button onClick={props.onSettings}>{t("common.settings")}</Button>}
            <Button onClick={props.onQuit}>{t(onLeave ? "match.toLobby" : "match.toTitle")}</Button>
            {onLeave && <Button onClick={onLeave}>{t("lobby.leave")}</Button>}
          </div>
          {company && (
            <div class="company">
              <p class="caps">{`${t("lobby.code")} ${company.code}`}</p>
              <CrewList {...company.crew} />
            </div>
          )}
        </div>
      </div>
      <Corner {...props.corner} />
    </Screen>
  );
}
