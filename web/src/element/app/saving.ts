// Connects the save to the page: opens it, keeps up with other tabs, and says what closing the page would lose.

import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { HostAttributes } from "../../engine/types.ts";
import { explain, type LabelId } from "../../messages.ts";
import { windowOf } from "../../page.ts";
import { browserDatabase } from "../../saves/database.ts";
import { inMemory } from "../../saves/memory.ts";
import { endsWithVisit, persistIfSilent } from "../../saves/persistence.ts";
import { SaveStore, type StoreListener } from "../../saves/store.ts";
import { Watched } from "../../watched.ts";
import type { App } from "./app.ts";
import { laterParts } from "./load-later.ts";

/** What was unsaved when a game left the page or changed its key, for the next game that has that key. */
const leftUnsaved = new Map<string, SaveStore>();

function open({ storageKey: key, storage }: HostAttributes, listener: StoreListener): SaveStore {
  if (storage) return inMemory(key, listener);
  const left = leftUnsaved.get(key);
  if (!left) return new SaveStore(key, () => localStorage, browserDatabase(`${key}#replays`), listener);
  leftUnsaved.delete(key);
  left.synchronise();
  return Object.assign(left, { listener });
}

function close(saves: SaveStore): void {
  saves.listener = undefined;
  if (saves.host) return;
  leftUnsaved.set(saves.key, saves);
  void saves.replays.settled().then(() => {
    if (!saves.unsaved && leftUnsaved.get(saves.key) === saves) leftUnsaved.delete(saves.key);
  });
}

/** The save under the `storage-key` attribute or in the host's `storage`, whatever those are changed to. */
export function watchSaves({
  attributes,
  signal,
  say,
  t,
}: Pick<App, "attributes" | "signal" | "say" | "t">): Watched<SaveStore> {
  let saves: Watched<SaveStore> | undefined;
  const listener: StoreListener = {
    onKeptAside: (problem) =>
      say(
        problem.kind === "other-kind"
          ? t("notice.foreignSave")
          : t("notice.keptAside", { problem: explain(t, problem) }),
      ),
    onWrite: () => saves?.touch(),
  };
  const watched = new Watched(open(attributes, listener));
  let { storage } = attributes;
  saves = watched;
  const changeKey = () => {
    if (attributes.storage === storage && (storage || attributes.storageKey === watched.value.key)) return;
    storage = attributes.storage;
    close(watched.value);
    watched.value = open(attributes, listener);
  };
  attributes.addEventListener("change", changeKey, { signal });
  return watched;
}

/** The code that talks to the host's storage comes with the later menus. Until then, a change is marked as unsaved. */
export function followHostStorage(app: App): void {
  const hosted = computed(() => app.saves.host && app.saves);
  const stop = effect(() => {
    const saves = hosted.value;
    const { storage } = untracked(() => app.attributes);
    const later = saves && laterParts();
    if (later && storage) untracked(() => later.keepWithHost(app, saves, storage));
  });
  app.signal.addEventListener("abort", stop);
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
    if (saves.host) return saves.host.behind ? "notice.hostStorage" : undefined;
    if (saves.onlyReplaysUnsaved) return "notice.replayRefused";
    if (saves.unsaved) return saves.blocked ? "notice.storageBlocked" : "notice.storageFull";
    // This one never ends, so it keeps off the field.
    const onField = engine.phase === "playing" || engine.phase === "replay";
    return anythingToLose.value && !onField && endsWithVisit() ? "notice.storageFleeting" : undefined;
  });
  const stops = [
    effect(() => void (anythingToLose.value && !app.saves.host && persistIfSilent())),
    effect(() => void layer.classList.toggle("anything-unsaved", warning.value !== undefined)),
  ];
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    runs.keepUp();
    close(app.saves);
  });
  return warning;
}
