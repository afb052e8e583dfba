// What takes room in the browser's storage, largest first, each with a way to remove it.

import type { ReplayRoom } from "../../saves/replays.ts";
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { action, question, sheet, tool, unsavedBadge } from "../parts/widgets.ts";
import { common } from "../words/first.ts";
import { savePage, unfinished, storage as words } from "../words/later.ts";

/** What the player is told will be lost, and how it is done. */
type Removal = [warning: string, remove: () => void];

interface Item {
  name: string;
  detail?: string;
  size: number;
  unsaved?: boolean;
  removal?: Removal | false;
}

const total = (items: { size: number }[]) => items.reduce((sum, { size }) => sum + size, 0);

export function storageScreen(app: App): () => Screen {
  const { menus, runs } = app;
  let replays: ReplayRoom[] | undefined;

  async function measure(): Promise<void> {
    replays = await app.saves.replays.sizes();
    if (!app.signal.aborted) menus.refresh();
  }
  void measure();

  const removing = (doomed: ReplayRoom[]) => async () => {
    const agreed = await app.saves.replays.remove(doomed.map(({ id }) => id));
    if (!agreed && doomed.some(({ place }) => place === "database")) app.say(words.refused);
    await measure();
  };

  const ask =
    ([warning, remove]: Removal) =>
    () =>
      question(app, words.ask, warning, common.cancel, [words.remove, remove]);

  function replayItem(replay: ReplayRoom): Item {
    const entry = app.saves.save.scores.find(({ id }) => id === replay.id);
    return {
      name: words.replay(entry),
      size: replay.size,
      unsaved: replay.place === "memory",
      removal: [words.wouldLose(entry), removing([replay])],
    };
  }

  function sharedItems(shelved: ReplayRoom[]): Item[] {
    const { saves } = app;
    const own: Item[] = [
      { name: words.save, size: saves.sizes.save },
      ...shelved.map(replayItem),
      ...saves.unfinished.list().map((run): Item => {
        const flying = runs.live && run.id === runs.id;
        return {
          name: words.run(run),
          detail: flying ? words.flying : unfinished.detail(run),
          size: saves.unfinished.sizeOf(run.id) || run.base64.length,
          unsaved: saves.unfinished.isUnsaved(run.id),
          removal: !flying && [unfinished.wouldLose(run), () => saves.unfinished.discard(run.id)],
        };
      }),
      // What is no save of any version may be the host page's own, and is not the game's to remove.
      ...saves.keptAside
        .filter(({ problem }) => problem.kind !== "other-kind")
        .map(
          ({ key, text }): Item => ({
            name: savePage.keptAside,
            detail: savePage.keptAsideHint,
            size: text.length,
            removal: [words.wouldLoseAside, () => saves.discardKeptAside(key)],
          }),
        ),
    ];
    const rest = { name: words.rest, detail: words.aboutRest, size: saves.sizes.all - total(own) };
    // Less than this is only the names of the game's own keys.
    return rest.size >= 5000 ? [...own, rest] : own;
  }

  const rows = (items: Item[]): Child[] =>
    items
      .sort((a, b) => b.size - a.size)
      .map(({ name, detail, size, unsaved, removal }) =>
        h(
          "div",
          "setting run",
          h("div", "", name, unsaved && unsavedBadge(), h("small", "", words.detail(size, detail))),
          removal && h("div", "slots", tool("bin", words.removeOne(name), ask(removal))),
        ),
      );

  function body(all: ReplayRoom[]): Child[] {
    const apart = all.filter(({ place }) => place !== "shelf");
    const removeAll = action(words.removeAll, ask([words.wouldLoseAll(all.length), removing(all)]));
    return [
      h("h3", "", words.shared),
      h("small", "dim", words.aboutShared),
      ...rows(sharedItems(all.filter(({ place }) => place === "shelf"))),
      apart.length > 0 && h("h3", "", words.replays(total(apart))),
      ...rows(apart.map(replayItem)),
      all.length > 1 && h("div", "row footnote", removeAll),
    ];
  }

  return () => ({
    element: sheet(
      app,
      savePage.room,
      undefined,
      ...(replays ? body(replays) : [h("p", "empty dim", words.measuring)]),
    ),
  });
}
