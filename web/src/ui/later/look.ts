// Shows a thing as the view's table has it.

import { icons } from "../../../../assets/cook/icons.ts";
import type { Look } from "../../engine/bridge.ts";
import { svg } from "../dom.ts";

/** The HUD's own icon, in the colour of `tint`. Its strokes have y up. */
export function iconOf({ icon }: Look, tint?: Look): SVGElement {
  const strokes = Object.values(icons)[icon] ?? [];
  const d = strokes.map((points) => `M${points.map(([x, y]) => `${x} ${-y}`).join(" ")}`).join("");
  const color = tint && `#${tint.colour.toString(16).padStart(6, "0")}`;
  return svg(
    "svg",
    { class: "icon", viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    svg("path", { d, color, stroke: "currentColor" }),
  );
}
