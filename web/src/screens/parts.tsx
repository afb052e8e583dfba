// What several screens show.

import type { ComponentChild, VNode } from "preact";
import { Badge, Primary, Tool } from "../widgets/buttons.tsx";
import { Icon } from "../widgets/icon.tsx";
import { useWords } from "../widgets/words.ts";

export interface CornerProps {
  muted: boolean;
  /** Undefined where it is not allowed. */
  fullscreen: boolean | undefined;
  onMute(muted: boolean): void;
  onFullscreen(): void;
}

/** The small buttons in the top right corner. */
export function Corner(props: CornerProps & { children?: ComponentChild }): VNode {
  const t = useWords();
  const { muted, fullscreen } = props;
  return (
    <div class="corner">
      {props.children}
      <Tool
        icon={muted ? "muted" : "sound"}
        label={t(muted ? "common.unmute" : "common.mute")}
        onClick={() => props.onMute(!muted)}
      />
      {fullscreen !== undefined && (
        <Tool
          icon={fullscreen ? "shrink" : "enlarge"}
          label={t(fullscreen ? "common.leaveFullscreen" : "common.fullscreen")}
          onClick={props.onFullscreen}
        />
      )}
    </div>
  );
}

/** A screen's main button. */
export const Go = ({
  label,
  detail,
  onClick,
}: {
  label: string;
  detail?: string;
  onClick(): void;
}): VNode => (
  <Primary onClick={onClick}>
    <Icon name="play" />
    <span>{label}</span>
    {detail && [" ", <small key="detail">{detail}</small>]}
  </Primary>
);

/** What sets a run apart from one flown unaided from its start. */
export interface RunMarks {
  assisted: boolean;
  practice?: boolean;
  bot?: boolean;
  absences?: number;
}

export function RunBadges({ assisted, practice, bot, absences }: RunMarks): VNode {
  const t = useWords();
  return (
    <>
      {assisted && <Badge>{t("common.assisted")}</Badge>}
      {practice && <Badge>{t("common.practice")}</Badge>}
      {bot && <Badge>{t("common.botFlown")}</Badge>}
      {!!absences && <Badge>{t("common.absences", { count: absences })}</Badge>}
    </>
  );
}

/** What of a run is not stored. */
export type Unsaved = "run" | "replay" | false;

export function UnsavedBadge({ unsaved }: { unsaved: Unsaved }): ComponentChild {
  const t = useWords();
  return (
    unsaved && (
      <Badge tone="warning">{t(unsaved === "run" ? "common.notSaved" : "common.replayNotSaved")}</Badge>
    )
  );
}
