// Importing a save: whole or not at all, and after asking if it would cost any scores.

import { checkSaveSize, readSaveFile } from "../../saves/format.ts";
import type { Archive } from "../../saves/save.ts";
import type { Score } from "../../saves/scores.ts";
import { planImport } from "../../saves/transfer.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { exportSave } from "../files.ts";
import { bytesOf } from "../incoming.ts";
import { action, dialog, primary } from "../parts/widgets.ts";
import { applySettings } from "../preferences.ts";
import { common } from "../words/first.ts";
import { transfer as words } from "../words/later.ts";

function ask(app: App, file: Archive, dropped: Score[]): void {
  const { engine, menus } = app;
  const confirm = () => {
    menus.pop();
    takeIn(app, file, dropped).catch(app.fail);
  };
  engine.pause();
  menus.push(() => ({
    element: dialog(
      words.ask,
      h("p", "dim", words.wouldDrop(dropped.length)),
      h("ul", "losses", ...dropped.map((entry) => h("li", "", words.dropped(entry)))),
      h(
        "div",
        "row",
        primary(() => menus.pop(), common.cancel),
        action(words.exportFirst, () => exportSave(app)),
        action(words.confirm, confirm),
      ),
    ),
  }));
}

/** `agreed` is what the player has agreed to lose. Another tab may have changed the tables since they did. */
async function takeIn(app: App, file: Archive, agreed: Score[] = []): Promise<void> {
  const { saves } = app;
  const { result, added, dropped } = planImport(saves, file);
  if (dropped.some(({ id }) => !agreed.some((entry) => entry.id === id))) {
    ask(app, file, dropped);
  } else if (await saves.adopt(result)) {
    applySettings(app);
    app.engine.muted = app.attributes.muted || saves.settings.muted;
    app.menus.refresh();
    app.say(saves.blocked ? words.importedForVisit : words.imported(added.length, result.unfinished.length));
  } else {
    app.fail(new Error(words.noRoom));
  }
}

export async function importSave(app: App, file: File): Promise<void> {
  try {
    checkSaveSize(file.size);
    const archive = readSaveFile(await bytesOf(file));
    if (!app.signal.aborted) await takeIn(app, archive);
  } catch (error) {
    app.fail(error);
  }
}
