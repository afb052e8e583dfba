// The bar under a replay: pause, seek, speed, and the two ways of joining in.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Moment } from "../engine/bridge.ts";
import type { Playback } from "../engine/types.ts";
import type { Board } from "../saves/scores.ts";
import { Button, Tool } from "../widgets/buttons.tsx";
import { Screen } from "../widgets/frames.tsx";
import { useMenuInput } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";
import { boardName, clock } from "./figures.ts";
import { RunBadges, type RunMarks } from "./parts.tsx";

const speeds = [1, 2, 4, 8, 0.25, 0.5];
/** How far one press of left or right seeks. */
const nudgeTicks = 5 * 60;
/** The bar marks this many cascades, each the best until then. */
const greatMoments = 4;
/** A cascade is shown from this long before its shot. */
export const runUpTicks = 90;
/** The bar lies over the field, so while the replay plays it goes this long after it was last used. */
const lingerMilliseconds = 2500;

interface ReplayProps {
  board: Board;
  run: RunMarks;
  moments: Moment[];
  /** Given anew each frame. */
  playback: Playback;
  onPlayback(playing: boolean, speed: number): void;
  onSeek(tick: number): void;
  onTakeOver(): void;
  onRace(): void;
  onShare(): void;
  onClose(): void;
}

export function ReplayBar({ board, run, playback, moments, ...props }: ReplayProps): VNode {
  const t = useWords();
  const { playing, speed, seeking, length, finalScore } = playback;
  const hand = useRef({ dragging: false, tick: 0, usedAt: performance.now() }).current;
  const wake = () => {
    hand.usedAt = performance.now();
    return false;
  };
  const letGo = () => {
    hand.dragging = false;
  };
  const playOrPause = () => props.onPlayback(!playing, speed);
  if (!playing || hand.dragging) wake();
  if (!hand.dragging && !seeking) hand.tick = playback.tick;

  useMenuInput({
    back: props.onClose,
    onNavigate: wake,
    onKey({ code, target }) {
      const toggles = code === "Space" && (target as Element).localName !== "button";
      if (toggles) playOrPause();
      return toggles;
    },
  });

  const great = moments.filter(({ rocks }) => rocks > 2).slice(-greatMoments);
  const next = great.find(({ tick }) => tick - runUpTicks > hand.tick) ?? great[0];
  const position = `${clock(hand.tick)} / ${clock(length)}`;
  return (
    <Screen
      kind="replay"
      label={t("replay.name")}
      // A finger wakes it only as it lifts, or the tap would land on a button that was not there.
      onPointerMove={({ pointerType }) => pointerType === "mouse" && wake()}
      onClick={wake}
      onKeyDown={wake}
      onFocusIn={wake}
    >
      <div class="row badges">
        <RunBadges {...run} />
      </div>
      <div class={performance.now() - hand.usedAt > lingerMilliseconds ? "bar resting" : "bar"}>
        <div class="row transport">
          <Tool
            first
            icon={playing ? "pause" : "play"}
            label={t(playing ? "common.pause" : "common.play")}
            onClick={playOrPause}
          />
          <div class="track">
            <input
              type="range"
              aria-label={t("replay.position")}
              aria-valuetext={position}
              max={length}
              data-nudge={nudgeTicks}
              value={hand.tick}
              onInput={({ currentTarget }) => {
                Object.assign(hand, { dragging: true, tick: currentTarget.valueAsNumber });
                props.onSeek(hand.tick);
              }}
              onChange={letGo}
              onPointerUp={letGo}
              onPointerCancel={letGo}
            />
            {[...moments.filter(({ rocks }) => rocks === 0), ...great].map(({ tick, rocks }) => (
              <i
                key={tick}
                class={rocks ? "great" : ""}
                ref={(mark) => mark?.style.setProperty("--at", String(tick / length))}
              />
            ))}
          </div>
          {next && (
            <Tool
              icon="star"
              label={t("replay.nextMoment", next)}
              onClick={() => props.onSeek(next.tick - runUpTicks)}
            />
          )}
          <span class="time">{seeking ? t("replay.seeking") : position}</span>
          <Button
            class="button rate"
            aria-label={t("replay.speed", { speed })}
            onClick={() => props.onPlayback(playing, speeds[speeds.indexOf(speed) + 1] ?? 1)}
          >
            {t("replay.rate", { speed })}
          </Button>
        </div>
        <div class="row joining">
          <p class="caps">
            {board === "duel"
              ? t("replay.duel")
              : t("replay.summary", { board: boardName(t, board), score: finalScore })}
          </p>
          <Button onClick={props.onTakeOver}>{t("replay.takeOver")}</Button>
          {board !== "duel" && <Button onClick={props.onRace}>{t("replay.race")}</Button>}
          <Tool icon="share" label={t("common.share")} onClick={props.onShare} />
          <Tool icon="close" label={t("replay.close")} onClick={props.onClose} />
        </div>
      </div>
    </Screen>
  );
}
