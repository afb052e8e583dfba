// Players' controls, as lines of key caps.

import type { VNode } from "preact";
import type { Controls } from "../engine/labels.ts";
import type { Board } from "../saves/scores.ts";
import { useWords } from "../widgets/words.ts";

export const isArmed = (mode: Board): boolean => mode !== "dodge";

export const abilityOf = (mode: Board): "hyperspace" | "dash" | "ability" =>
  mode === "classic" ? "hyperspace" : mode === "dodge" ? "dash" : "ability";

/** A translator would make "space" the cosmos, and "A" an article. Words for thumbs and clicks it may change. */
const keycap = (name: string) => <kbd translate={name.includes(" ")}>{name}</kbd>;

function Caps({ controls, mode }: { controls: Controls; mode: Board }): VNode {
  const t = useWords();
  const armed = isArmed(mode);
  const entries = [
    [armed ? "turn" : "steer", controls.turn],
    [mode === "trick" ? "slide" : "thrust", controls.thrust],
    ["fire", armed ? controls.fire : []],
    [
      abilityOf(mode),
      controls.device === "touch" && !armed ? controls.fire : mode === "trick" ? [] : controls.ability,
    ],
    ["pause", controls.pause],
  ] as const;
  return (
    <dl class="legend">
      {entries.map(
        ([does, names]) =>
          names.length > 0 && (
            <div key={does}>
              <dt>{t(`does.${does}`)}</dt>
              <dd>{names.map(keycap)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Legend({ seats, mode }: { seats: Controls[]; mode: Board }): VNode {
  const t = useWords();
  if (seats[0] && !seats[1]) return <Caps controls={seats[0]} mode={mode} />;
  const seat = (controls: Controls, index: number) => (
    <div class="seat">
      <b data-colour={index}>
        {t(controls.device === "gamepad" ? "legend.padSeat" : "common.seat", { seat: index + 1 })}
      </b>
      <Caps controls={{ ...controls, pause: [] }} mode={mode} />
    </div>
  );
  return <div class="crew">{seats.map(seat)}</div>;
}
