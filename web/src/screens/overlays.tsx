// What lies over a run, and over any screen.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Run } from "../engine/types.ts";
import type { LabelId } from "../messages.ts";
import { Button, leaveFocus, Tool } from "../widgets/buttons.tsx";
import { Icon, type IconName } from "../widgets/icon.tsx";
import { useWords } from "../widgets/words.ts";
import { abilityOf, isArmed } from "./legend.tsx";

/** It never takes focus, so the keys stay with the ship and Tab leaves the game at once. */
export function PauseButton({ shown, onPause }: { shown: boolean; onPause(): void }): VNode {
  const pause = (event: Event) => {
    if (event.cancelable) event.preventDefault();
    onPause();
  };
  return (
    <Tool
      class="tool pause-button"
      icon="pause"
      label={useWords()("common.pause")}
      hidden={!shown}
      tabIndex={-1}
      onMouseDown={leaveFocus}
      onClick={pause}
      // A tap makes no click while another finger is down.
      onTouchEnd={pause}
    />
  );
}

/** Where the thumbs are. `push` is within the unit circle, and `reach` is its radius in CSS pixels. */
export interface Thumbs {
  held: string[];
  centre: { x: number; y: number };
  push: { x: number; y: number };
  reach: number;
}

const abilityIcons: Record<string, IconName> = { heron: "tether", wraith: "cloak", swift: "dash" };

export function TouchPads(props: Thumbs & { shown: boolean; mode: Run["mode"]; ship: string }): VNode {
  const { held, centre, push, reach, mode } = props;
  const pad = (name: string, region: string, icon: IconName) => (
    <div class={`pad ${name}`} data-region={region}>
      <Icon name={icon} />
    </div>
  );
  const states = [...held.map((role) => `${role}-held`), isArmed(mode) ? "" : "unarmed"];
  return (
    <div class={`touch ${states.join(" ")}`} aria-hidden="true" hidden={!props.shown}>
      {mode !== "trick" && [
        pad("rest", "stick", "ship"),
        pad("fire", "fire", "fire"),
        pad("ability", "ability", abilityIcons[props.ship] ?? abilityOf(mode)),
      ]}
      <svg class="stick" aria-hidden="true">
        <g transform={`translate(${centre.x} ${centre.y})`}>
          <circle r={reach} />
          <circle class="knob" r={reach / 2.2} transform={`translate(${push.x * reach} ${push.y * reach})`} />
        </g>
      </svg>
    </div>
  );
}

/**
 * The HUD's figures, for a screen reader. One line can be read at any time. Another is spoken at each wave, ship or
 * round, and never for points alone.
 */
export function Readout({ id, run, ships }: { id: string; run: Run | false; ships: number }): VNode {
  const t = useWords();
  function standing({ mode, score, wave, wins, players, targetsLeft, lances }: Run): string {
    if (mode === "trick") return t("readout.level", { left: targetsLeft, lances });
    if (mode === "duel") return t("readout.rounds", { wins: wins.slice(0, players).join(" to ") });
    if (mode === "storm" || mode === "dodge") return t("readout.score", { score, ships });
    return t("readout.wave", { score, ships, wave });
  }
  const text = run ? standing(run) : "";
  const milestone = run ? [id, run.wave, ships, run.wins, run.targetsLeft].join() : "";
  const spoken = useRef({ milestone, text });
  if (spoken.current.milestone !== milestone) spoken.current = { milestone, text };
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no fields.
    <div class="unseen" role="group" aria-label={t("readout.name")}>
      <p>{text}</p>
      <p aria-live="polite">{spoken.current.text}</p>
    </div>
  );
}

export const GhostScore = ({ shown, ...scores }: { shown: boolean; now: number; final: number }): VNode => (
  <p class="ghost-score caps" hidden={!shown}>
    {useWords()("notice.ghost", scores)}
  </p>
);

interface UnsavedProps {
  warning: LabelId | undefined;
  onExport(): void;
  onFocus(): void;
}

export function UnsavedNotice({ warning, onExport, onFocus }: UnsavedProps): VNode {
  const t = useWords();
  return (
    <div class="unsaved" hidden={!warning}>
      <span role="alert">{warning ? t(warning) : ""}</span>
      <b class="caps">{t("common.notSaved")}</b>
      <Button onMouseDown={leaveFocus} onFocus={onFocus} onClick={onExport}>
        {t("common.export")}
      </Button>
    </div>
  );
}

/** `progress` is that of a replay's check, from 0 to 1. */
export function Checking({ progress, onCancel }: { progress: number | null; onCancel(): void }): VNode {
  const t = useWords();
  return (
    <div class="toast checking" role="status" hidden={progress === null}>
      <div>
        {t("notice.checking")}
        <progress aria-label={t("notice.checking")} value={progress ?? 0} />
      </div>
      <Button onMouseDown={leaveFocus} onClick={onCancel}>
        {t("common.cancel")}
      </Button>
    </div>
  );
}
