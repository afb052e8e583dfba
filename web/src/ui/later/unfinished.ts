// The runs that were left unfinished, each to continue or to discard.

import type { UnfinishedRun } from "../../saves/save.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { action, badge, question, sheet, tool, unsavedBadge } from "../parts/widgets.ts";
import { common, title } from "../words/first.ts";
import { unfinished as words } from "../words/later.ts";

export function unfinishedScreen(app: App): () => Screen {
  const { menus, runs } = app;

  const discarding = (doomed: UnfinishedRun[], warning: string) => () => {
    const discard = () => {
      for (const { id } of doomed) app.saves.unfinished.discard(id);
    };
    question(app, words.ask, warning, common.cancel, [words.discard, discard]);
  };

  function row(run: UnfinishedRun, index: number): HTMLElement {
    const resume = action(title.continue, () => runs.continue(run.id).then(() => menus.refresh()));
    resume.ariaLabel = words.resume(run);
    resume.toggleAttribute("data-default", index === 0);
    return h(
      "div",
      "setting run",
      h(
        "div",
        "",
        words.name(run),
        run.practice && badge(common.practice),
        run.ghost !== "" && badge(words.race),
        app.saves.unfinished.isUnsaved(run.id) && unsavedBadge(),
        h("small", "", words.detail(run)),
      ),
      h("div", "slots", resume, tool("bin", words.discardRun(run), discarding([run], words.wouldLose(run)))),
    );
  }

  return () => {
    const all = app.saves.unfinished.list();
    const discardAll = action(words.discardAll, discarding(all, words.wouldLoseAll(all.length)));
    return {
      element: sheet(
        app,
        title.unfinished,
        undefined,
        ...all.map(row),
        all.length === 0 && h("p", "empty dim", words.none),
        all.length > 1 && h("div", "row footnote", discardAll),
      ),
    };
  };
}
