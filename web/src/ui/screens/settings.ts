// Settings, in five pages. Each change is saved and applied at once.

import type { Settings } from "../../saves/save.ts";
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { chooseFile, download, importSave } from "../files.ts";
import type { Screen } from "../menus.ts";
import { action, choice, setting, sheet, slider, tabs, toggle } from "../parts/widgets.ts";
import { setMuted } from "../preferences.ts";
import { controlsPage } from "./controls.ts";

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

const capitalised = <Value extends string>(...values: Value[]) =>
  values.map((value) => [value, value.replace(/./, (first) => first.toUpperCase())] as const);

export function settingsScreen(app: App): () => Screen {
  const flag = (key: KeyOf<boolean>, label: string, hint: string) =>
    setting(
      label,
      hint,
      toggle(label, app.saves.settings[key], (on) => app.changeSettings({ [key]: on })),
    );
  const amount = (key: KeyOf<number>, label: string) =>
    setting(
      label,
      "",
      slider(label, app.saves.settings[key], (value) => app.changeSettings({ [key]: value })),
    );
  const pick = <Key extends KeyOf<string>>(
    key: Key,
    label: string,
    hint: string,
    ...values: Settings[Key][]
  ) =>
    setting(
      label,
      hint,
      choice(label, capitalised(...values), app.saves.settings[key], (value) =>
        app.changeSettings({ [key]: value }),
      ),
    );
  const controls = controlsPage(app);

  const pages = {
    sound: (): Child[] => [
      amount("musicVolume", "Music"),
      amount("effectsVolume", "Effects"),
      setting(
        "Mute",
        "",
        toggle("Mute", app.engine.muted, (muted) => setMuted(app, muted)),
      ),
    ],
    picture: (): Child[] => [
      pick(
        "quality",
        "Quality",
        app.attributes.quality
          ? `This page fixes it at ${app.attributes.quality}`
          : "Auto keeps the game smooth",
        "auto",
        "low",
        "medium",
        "high",
      ),
      amount("shake", "Screen shake"),
      flag("highContrast", "High contrast", "Darker space, brighter dangers"),
      pick("reducedMotion", "Reduced motion", "No shake or flashes", "system", "on", "off"),
    ],
    assists: (): Child[] => [
      flag("autoFire", "Auto-fire", "The ship fires by itself"),
      flag("autoShield", "Auto-shield", "The shield rises just before a hit"),
      flag("slow", "Slower game", "More time to react"),
      h("p", "dim footnote", "Assists apply from the next run, and its score is marked as assisted."),
    ],
    controls: (): Child[] => [
      flag("mouseSteering", "Mouse steering", "The ship turns towards the pointer"),
      ...controls(),
    ],
    save: (): Child[] => [
      setting(
        "Export",
        "Scores, replays, settings and controls in one file",
        action("Export save", () => download(app, "shardwake-save.json", app.saves.export())),
      ),
      setting(
        "Import",
        "Adds its scores to yours, and takes its settings",
        action("Import save", () => chooseFile(app, importSave)),
      ),
      ...app.saves.keptAside.map((text, index) =>
        setting(
          "Kept aside",
          "A damaged or newer save, left as it was found",
          action("Download", () => download(app, `shardwake-kept-aside-${index + 1}.json`, text)),
        ),
      ),
    ],
  };

  let page: keyof typeof pages = "sound";
  const names = capitalised(...(Object.keys(pages) as (typeof page)[]));
  return () => ({
    element: sheet(
      app,
      "Settings",
      tabs("Page", names, page, (chosen) => {
        page = chosen;
        app.menus.refresh();
      }),
      ...pages[page](),
    ),
  });
}
