// Connects the save to the page: opens it, keeps up with other tabs, and says what closing the page would lose.

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { LabelId } from "../../messages.ts";
import { windowOf } from "../../page.ts";
import { browserDatabase } from "../../saves/database.ts";
import { endsWithVisit, persistIfSilent } from "../../saves/persistence.ts";
import { SaveStore, type StoreListener } from "../../saves/store.ts";
import { Watched } from "../../watched.ts";
import type { App } from "./app.ts";

/** What was unsaved when a game left the page or changed its key, for the next game that has that key. */
const leftUnsaved = new Map<string, SaveStore>();

function open(key: string, listener: StoreListener): SaveStore {
  const left = leftUnsaved.get(key);
  if (!left) return new SaveStore(key, () => localStorage, browserDatabase(`${key}#replays`), listener);
  leftUnsaved.delete(key);
  left.synchronise();
  return Object.assign(left, { listener });
}

function close(saves: SaveStore): void {
  saves.listener = undefined;
  leftUnsaved.set(saves.key, saves);
  void saves.replays.settled().then(() => {
    if (!saves.unsaved && leftUnsaved.get(saves.key) === saves) leftUnsaved.delete(saves.key);
  });
}

/** The save under the `storage-key` attribute, whatever that is changed to. */
export function watchSaves({
  attributes,
  signal,
  say,
  t,
}: Pick<App, "attributes" | "signal" | "say" | "t">): Watched<SaveStore> {
  let saves: Watched<SaveStore> | undefined;
  const listener: StoreListener = {
    onKeptAside: ({ kind, message }) =>
      say(kind === "other-kind" ? t("notice.foreignSave") : t("notice.keptAside", { problem: message })),
    onWrite: () => saves?.touch(),
  };
  const watched = new Watched(open(attributes.storageKey, listener));
  saves = watched;
  const changeKey = () => {
    if (attributes.storageKey === watched.value.key) return;
    close(watched.value);
    watched.value = open(attributes.storageKey, listener);
  };
  attributes.addEventListener("change", changeKey, { signal });
  return watched;
}

/** Keeps the run against the page's closing. Returns the warning to show, while there is one. */
export function guardSaves(app: App): ReadonlySignal<LabelId | undefined> {
  const { runs, layer, signal } = app;
  const hearOtherTab = () => {
    app.saves.synchronise();
    runs.yieldIfTaken();
  };
  window.addEventListener("storage", hearOtherTab, { signal });
  windowOf(app.host).addEventListener("pagehide", () => runs.keepUp(), { signal });

  const anythingToLose = computed(
    () => app.saves.save.scores.length > 0 || app.saves.unfinished.list().length > 0,
  );
  const warning = computed((): LabelId | undefined => {
    const { saves, engine } = app;
    if (saves.onlyReplaysUnsaved) return "notice.replayRefused";
    if (saves.unsaved) return saves.blocked ? "notice.storageBlocked" : "notice.storageFull";
    // This one never ends, so it keeps off the field.
    const onField = engine.phase === "playing" || engine.phase === "replay";
    return anythingToLose.value && !onField && endsWithVisit() ? "notice.storageFleeting" : undefined;
  });
  const stops = [
    effect(() => void (anythingToLose.value && persistIfSilent())),
    effect(() => void layer.classList.toggle("anything-unsaved", warning.value !== undefined)),
  ];
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    runs.keepUp();
    close(app.saves);
  });
  return warning;
}
