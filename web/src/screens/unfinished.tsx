// The runs that were left unfinished, each to continue or to discard.

import type { VNode } from "preact";
import type { Translator } from "../messages.ts";
import type { UnfinishedRun } from "../saves/save.ts";
import { Badge, Button, Tool } from "../widgets/buttons.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { clock, day, runName } from "./figures.ts";
import { UnsavedBadge } from "./parts.tsx";

export const runDetail = (t: Translator, { ticks, savedAt }: UnfinishedRun): string =>
  t("unfinished.detail", { time: clock(ticks), day: day(t, savedAt) });

interface UnfinishedProps {
  runs: (UnfinishedRun & { unsaved: boolean })[];
  onContinue(id: string): void;
  onDiscard(runs: UnfinishedRun[]): void;
}

export function Unfinished({ runs, onContinue, onDiscard }: UnfinishedProps): VNode {
  const t = useWords();
  function row(run: (typeof runs)[number], index: number): VNode {
    const named = { run: runName(t, run) };
    return (
      <div key={run.id} class="setting run">
        <div>
          {named.run}
          {run.practice && <Badge>{t("common.practice")}</Badge>}
          {run.ghost !== "" && <Badge>{t("unfinished.race")}</Badge>}
          <UnsavedBadge unsaved={run.unsaved && "run"} />
          <small>{runDetail(t, run)}</small>
        </div>
        <div class="slots">
          <Button
            first={index === 0}
            aria-label={t("unfinished.resume", named)}
            onClick={() => onContinue(run.id)}
          >
            {t("title.continue")}
          </Button>
          <Tool icon="bin" label={t("unfinished.discardRun", named)} onClick={() => onDiscard([run])} />
        </div>
      </div>
    );
  }
  return (
    <Sheet title={t("title.unfinished")}>
      {runs.map(row)}
      {runs.length === 0 && <p class="empty dim">{t("unfinished.none")}</p>}
      {runs.length > 1 && (
        <div class="row footnote">
          <Button onClick={() => onDiscard(runs)}>{t("unfinished.discardAll")}</Button>
        </div>
      )}
    </Sheet>
  );
}
