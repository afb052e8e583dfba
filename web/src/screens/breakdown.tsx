// Where a score came from: each part's points, name and share.

import type { VNode } from "preact";
import type { Run } from "../engine/types.ts";
import { useWords } from "../widgets/words.ts";
import { grouped } from "./figures.ts";

export function Breakdown({
  score,
  rockPoints,
  enemyPoints,
  perfectPoints,
  perfectShots,
}: Run): VNode | null {
  const t = useWords();
  const all = [
    ["perfect", t("results.fromPerfect", { count: perfectShots }), perfectPoints],
    ["rocks", t("results.fromRocks"), rockPoints],
    ["enemies", t("results.fromEnemies"), enemyPoints],
    ["bonuses", t("results.fromBonuses"), score - rockPoints - enemyPoints - perfectPoints],
  ] as const;
  const parts = all.filter(([, , points]) => points > 0);
  if (parts.length < 2) return null;
  return (
    <ul class="breakdown" aria-label={t("results.breakdown")}>
      {parts.map(([kind, name, points]) => (
        <li key={kind} class={`from-${kind}`}>
          <b>{grouped(t, points)}</b> <small>{name}</small>
          <meter value={points} max={score} aria-hidden="true" />
        </li>
      ))}
    </ul>
  );
}
