// A level as a drawing, for the map and the editor. It is in the field's units, with y up.

import type { VNode } from "preact";
import type { LevelData, Piece } from "../../levels/level.ts";

const radii = { small: 2.2, medium: 3, large: 4.4 };
export const radiusOf = ({ kind, size = "medium" }: Piece): number =>
  kind === "freighter" ? 4.6 : radii[size];

export const fieldBox = "-80 -45 160 90";

function face({ x, y, tilt = 0 }: Piece): string {
  const [along, up] = [6 * Math.cos((tilt * Math.PI) / 180), 6 * Math.sin((tilt * Math.PI) / 180)];
  return `M${x - along} ${y - up}l${2 * along} ${2 * up}`;
}

function track({ x, y, swing, orbit }: Piece, pivot = { x: 0, y: 0 }): string {
  const radius = Math.hypot(x - pivot.x, y - pivot.y);
  if (orbit)
    return `M${x} ${y}A${radius} ${radius} 0 0 ${orbit === "clockwise" ? 0 : 1} ${pivot.x + (orbit === "clockwise" ? 1 : -1) * (y - pivot.y)} ${pivot.y - (orbit === "clockwise" ? 1 : -1) * (x - pivot.x)}`;
  return swing ? `M${x - swing.x} ${y - swing.y}l${2 * swing.x} ${2 * swing.y}` : "";
}

/** Pieces that look alike are the dots of one path, so that sixty levels are a few hundred elements. */
export function Drawing({ level }: { level: LevelData }): VNode {
  const { pieces, ship, rail } = level;
  const dots = new Map<string, string>();
  for (const piece of pieces) {
    const look = `${piece.kind ?? "stone"} ${2 * radiusOf(piece)}`;
    dots.set(look, `${dots.get(look) ?? ""}M${piece.x} ${piece.y}h0`);
  }
  const ofKind = (kind: string) => pieces.filter((piece) => piece.kind === kind);
  return (
    <g class="drawing">
      {level.wraps && <path class="border" d="M-79.5 -44.5h159v89h-159z" />}
      <path class="track" d={pieces.map((piece) => track(piece, level.pivot)).join("")} />
      {rail && <path class="rail" d={`M${ship.x} ${ship.y}L${rail.x} ${rail.y}m-2 0h4m-2 -2v4`} />}
      {[...dots].map(([look, d]) => (
        <path key={look} data-kind={look.split(" ")[0]} stroke-width={look.split(" ")[1]} d={d} />
      ))}
      <path class="face" d={ofKind("mirror").map(face).join("")} />
      <path
        class="cross"
        d={[...ofKind("marked"), ...ofKind("core")]
          .map(({ x, y }) => `M${x - 1.6} ${y}h3.2m-1.6 -1.6v3.2`)
          .join("")}
      />
      <path
        class="craft"
        d="M5 0l-8 3.5 2-3.5-2-3.5z"
        transform={`translate(${ship.x} ${ship.y}) rotate(${ship.heading})`}
      />
    </g>
  );
}

export const Picture = ({ level }: { level: LevelData }): VNode => (
  <svg class="picture" viewBox={fieldBox} aria-hidden="true">
    <g transform="scale(1 -1)">
      <Drawing level={level} />
    </g>
  </svg>
);
