// Settings. Each change is saved and applied at once.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { endsWithVisit, isPersistent, persist } from "../../saves/persistence.ts";
import { choices } from "../../saves/settings.ts";
import { SavePage, SettingsSheet } from "../../screens/settings.tsx";
import type { App } from "../app/app.ts";
import { download, exportSave } from "../app/files.ts";
import { setMuted } from "../app/preferences.ts";
import { BindingsPage } from "./controls.tsx";
import { chooseFile, importSave } from "./import.tsx";
import { StorageMenu } from "./storage.tsx";

export function SettingsMenu({ app }: { app: App }): VNode {
  const { engine, saves, t } = app;
  const [persistent, setPersistent] = useState(false);
  useLayoutEffect(() => void isPersistent().then(setPersistent), []);
  const protect = async () => ((await persist()) ? setPersistent(true) : app.say(t("save.protectRefused")));
  const lasting = persistent ? "persistent" : "evictable";

  const save = (
    <SavePage
      browser={saves.host ? "host" : saves.blocked ? "blocked" : endsWithVisit() ? "fleeting" : lasting}
      keptAside={saves.keptAside.map(
        ({ text }, at) =>
          () =>
            download(app, `shardwake-kept-aside-${at + 1}.json`, text),
      )}
      onExport={() => exportSave(app)}
      onImport={() => chooseFile(app, importSave)}
      onProtect={protect}
      onStorage={() => app.menus.push(<StorageMenu app={app} />)}
    />
  );
  return (
    <SettingsSheet
      // The host page can mute the game too.
      values={{ ...saves.settings, muted: engine.muted }}
      choices={choices}
      fixedQuality={app.attributes.quality}
      bindings={<BindingsPage app={app} />}
      save={save}
      onChange={(change) =>
        change.muted === undefined ? saves.changeSettings(change) : setMuted(app, change.muted)
      }
    />
  );
}
