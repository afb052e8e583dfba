// The game's things, as the later screens show them.

import type { VNode } from "preact";
import { icons } from "../../../assets/cook/icons.ts";
import type { Look } from "../engine/bridge.ts";
import type { LabelId, Translator } from "../messages.ts";

/** The HUD's own icon, in the colour of `tint`. Its strokes have y up. */
export function ThingIcon({ look, tint }: { look: Look; tint?: Look }): VNode {
  const strokes = Object.values(icons)[look.icon] ?? [];
  const d = strokes.map((points) => `M${points.map(([x, y]) => `${x} ${-y}`).join(" ")}`).join("");
  const color = tint && `#${tint.colour.toString(16).padStart(6, "0")}`;
  return (
    <svg class="icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={d} stroke={color ?? "currentColor"} />
    </svg>
  );
}

export const achievementWords = (t: Translator, id: string, part: "name" | "text"): string =>
  t(`achievement.${id}.${part}` as LabelId);
