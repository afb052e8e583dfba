// Asks before an import that would cost some scores.

import type { VNode } from "preact";
import type { Score } from "../saves/scores.ts";
import { Button, Primary } from "../widgets/buttons.tsx";
import { Dialog } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";
import { scoreName } from "./figures.ts";

export function ImportQuestion(props: { dropped: Score[]; onExport(): void; onImport(): void }): VNode {
  const t = useWords();
  return (
    <Dialog label={t("import.ask")}>
      <p class="dim">{t("import.wouldDrop", { count: props.dropped.length })}</p>
      <ul class="losses">
        {props.dropped.map((entry) => (
          <li key={entry.id}>{scoreName(t, entry)}</li>
        ))}
      </ul>
      <div class="row">
        <Primary onClick={useMenus().pop}>{t("common.cancel")}</Primary>
        <Button onClick={props.onExport}>{t("import.exportFirst")}</Button>
        <Button onClick={props.onImport}>{t("import.confirm")}</Button>
      </div>
    </Dialog>
  );
}
