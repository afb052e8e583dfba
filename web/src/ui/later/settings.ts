// Settings, in five pages. Each change is saved and applied at once.

import { endsWithVisit, isPersistent, persist } from "../../saves/persistence.ts";
import type { Settings } from "../../saves/settings.ts";
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { download, exportSave } from "../files.ts";
import type { Screen } from "../menus.ts";
import { choice, setting, slider, tabs, toggle } from "../parts/fields.ts";
import { action, sheet } from "../parts/widgets.ts";
import { setMuted } from "../preferences.ts";
import { common } from "../words/first.ts";
import {
  type SettingWords,
  savePage,
  settingPages,
  settingWords,
  settings as words,
} from "../words/later.ts";
import { controlsPage } from "./controls.ts";
import { chooseFile } from "./files.ts";
import { storageScreen } from "./storage.ts";
import { importSave } from "./transfer.ts";

type Page = keyof typeof settingPages;

function settingRow(app: App, key: keyof Settings, { label, hint = "", choices = {} }: SettingWords): Child {
  // The host page can mute the game too, and can fix its quality.
  if (key === "muted")
    return setting(
      label,
      hint,
      toggle(label, app.engine.muted, (on) => setMuted(app, on)),
    );
  const fixed = key === "quality" && app.attributes.quality;
  const value = app.saves.settings[key];
  const set = (chosen: unknown) => app.changeSettings({ [key]: chosen });
  const control =
    typeof value === "boolean"
      ? toggle(label, value, set)
      : typeof value === "number"
        ? slider(label, value, set)
        : choice<unknown>(label, Object.entries(choices), value, set);
  return setting(label, fixed ? words.qualityFixed(fixed) : hint, control);
}

function saveRows(app: App): () => Child[] {
  let persistent = false;
  const note = (now: boolean) => {
    persistent = now;
    if (now && !app.signal.aborted) app.menus.refresh();
    return now;
  };
  void isPersistent().then(note);
  const ask = async () => note(await persist()) || app.say(savePage.persistRefused);

  function browserRow(): Child {
    const settled = app.saves.blocked
      ? savePage.blocked
      : endsWithVisit()
        ? savePage.fleeting
        : persistent && savePage.persistent;
    return setting(
      savePage.storage,
      settled || savePage.evictable,
      settled ? h("span") : action(savePage.persist, ask),
    );
  }

  return () => [
    setting(
      savePage.export,
      savePage.exportHint,
      action(savePage.exportButton, () => exportSave(app)),
    ),
    setting(
      savePage.import,
      savePage.importHint,
      action(savePage.importButton, () => chooseFile(app, importSave)),
    ),
    browserRow(),
    !app.saves.blocked &&
      setting(
        savePage.room,
        savePage.roomHint,
        action(savePage.roomButton, () => app.menus.push(storageScreen(app))),
      ),
    ...app.saves.keptAside.map(({ text }, index) =>
      setting(
        savePage.keptAside,
        savePage.keptAsideHint,
        action(savePage.download, () => download(app, `shardwake-kept-aside-${index + 1}.json`, text)),
      ),
    ),
  ];
}

export function settingsScreen(app: App): () => Screen {
  const extras: { [Name in Page]?: () => Child[] } = {
    assists: () => [h("p", "dim footnote", words.aboutAssists)],
    controls: controlsPage(app),
    save: saveRows(app),
  };
  const named = Object.entries(settingWords) as [keyof Settings, SettingWords][];
  let page: Page = "sound";

  return () => ({
    element: sheet(
      app,
      common.settings,
      tabs(words.page, Object.entries(settingPages) as [Page, string][], page, (chosen) => {
        page = chosen;
        app.menus.refresh();
      }),
      ...named.map(([key, said]) => said.page === page && settingRow(app, key, said)),
      ...(extras[page]?.() ?? []),
    ),
  });
}
