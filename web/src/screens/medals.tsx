// A run's medal, and how far the next is.

import type { VNode } from "preact";
import type { Standing } from "../runs/medals.ts";
import { Badge } from "../widgets/buttons.tsx";
import { Icon } from "../widgets/icon.tsx";
import { useWords } from "../widgets/words.ts";

export function MedalBadges({ medal, next }: Standing): VNode {
  const t = useWords();
  return (
    <>
      {medal && (
        <span class="badge medal" data-medal={medal}>
          <Icon name="medal" />
          <span>{t(`medal.${medal}`)}</span>
        </span>
      )}
      {next && <Badge>{t("medal.next", next)}</Badge>}
    </>
  );
}
