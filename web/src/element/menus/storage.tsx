// The two lists from which the player removes what is stored: unfinished runs, and all that takes room.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ReplayRoom } from "../../saves/replays.ts";
import type { UnfinishedRun } from "../../saves/save.ts";
import { runName, scoreName } from "../../screens/figures.ts";
import { Storage, type Stored, totalSize } from "../../screens/storage.tsx";
import { runDetail, Unfinished } from "../../screens/unfinished.tsx";
import type { App } from "../app/app.ts";

export function UnfinishedMenu({ app }: { app: App }): VNode {
  const { runs, t } = app;
  const { unfinished } = app.saves;

  function ask(doomed: UnfinishedRun[]): void {
    const [only, second] = doomed;
    const warning =
      only && !second
        ? t("unfinished.wouldLose", { run: runName(t, only) })
        : t("unfinished.wouldLoseAll", { count: doomed.length });
    const discard = () => {
      for (const { id } of doomed) unfinished.discard(id);
    };
    app.ask(t("unfinished.ask"), warning, [[t("unfinished.discard"), discard]]);
  }
  const all = unfinished.list().map((run) => ({ ...run, unsaved: unfinished.isUnsaved(run.id) }));
  return <Unfinished runs={all} onContinue={(id) => runs.continue(id)} onDiscard={ask} />;
}

export function StorageMenu({ app }: { app: App }): VNode {
  const { runs, saves, t } = app;
  const [replays, setReplays] = useState<ReplayRoom[]>();
  const measure = () => void saves.replays.sizes().then(setReplays);
  useLayoutEffect(measure, []);

  const asking = (warning: string, remove: () => void) => () =>
    app.ask(t("storage.ask"), warning, [[t("common.remove"), remove]]);

  const removing = (doomed: ReplayRoom[]) => async () => {
    const agreed = await saves.replays.remove(doomed.map(({ id }) => id));
    if (!agreed && doomed.some(({ place }) => place === "database")) app.say(t("storage.refused"));
    measure();
  };

  function replayItem(replay: ReplayRoom): Stored {
    const entry = saves.save.scores.find(({ id }) => id === replay.id);
    const named = entry && { score: scoreName(t, entry) };
    return {
      key: `${replay.place} ${replay.id}`,
      name: named ? t("storage.replay", named) : t("storage.strayReplay"),
      size: replay.size,
      unsaved: replay.place === "memory",
      onRemove: asking(
        named ? t("storage.wouldLose", named) : t("storage.wouldLoseStray"),
        removing([replay]),
      ),
    };
  }

  function runItem(run: UnfinishedRun): Stored {
    const flying = runs.live && run.id === runs.id;
    const named = { run: runName(t, run) };
    return {
      key: run.id,
      name: t("storage.run", named),
      detail: flying ? t("storage.flying") : runDetail(t, run),
      size: saves.unfinished.sizeOf(run.id) || run.base64.length,
      unsaved: saves.unfinished.isUnsaved(run.id),
      onRemove: flying
        ? undefined
        : asking(t("unfinished.wouldLose", named), () => saves.unfinished.discard(run.id)),
    };
  }

  function sharedItems(shelved: ReplayRoom[]): Stored[] {
    const own: Stored[] = [
      { key: "save", name: t("storage.save"), size: saves.sizes.save },
      ...shelved.map(replayItem),
      ...saves.unfinished.list().map(runItem),
      // What is no save of any version may be the host page's own, and is not the game's to remove.
      ...saves.keptAside
        .filter(({ problem }) => problem.kind !== "other-kind")
        .map(({ key, text }) => ({
          key,
          name: t("save.keptAside"),
          detail: t("save.keptAsideHint"),
          size: text.length,
          onRemove: asking(t("storage.wouldLoseAside"), () => saves.discardKeptAside(key)),
        })),
    ];
    const size = saves.sizes.all - totalSize(own);
    // Less than this is only the names of the game's own keys.
    return size < 5000
      ? own
      : [...own, { key: "rest", name: t("storage.rest"), detail: t("storage.aboutRest"), size }];
  }

  const all = replays ?? [];
  return (
    <Storage
      shared={replays && sharedItems(all.filter(({ place }) => place === "shelf"))}
      replays={all.filter(({ place }) => place !== "shelf").map(replayItem)}
      onRemoveAll={
        all.length > 1 ? asking(t("storage.wouldLoseAll", { count: all.length }), removing(all)) : undefined
      }
    />
  );
}
