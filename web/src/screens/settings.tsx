// Settings, in six pages.

import type { ComponentChild, VNode } from "preact";
import { useState } from "preact/hooks";
import { languages } from "../languages.ts";
import { isLabel, type LabelId } from "../messages.ts";
import type { Settings } from "../saves/settings.ts";
import { Button } from "../widgets/buttons.tsx";
import { Choice, Setting, Slider, Switch } from "../widgets/fields.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";

/**
 * A setting that is named here is shown, with the control that suits its type. Its words are the messages
 * `setting.KEY`, `setting.KEY.hint` if it has a hint, and `setting.KEY.VALUE` for each of its choices.
 */
const pages = {
  sound: ["musicVolume", "effectsVolume", "muted"],
  picture: ["quality", "shake", "highContrast", "reducedMotion"],
  assists: ["autoFire", "autoShield", "slow"],
  controls: ["mouse"],
  save: [],
  language: ["language"],
} as const satisfies Record<string, (keyof Settings)[]>;

type Page = keyof typeof pages;

interface SettingsProps {
  values: Settings;
  /** For each setting that is neither a switch nor an amount. */
  choices: { [Key in keyof Settings]?: readonly string[] };
  /** The host page's, if it has one. */
  fixedQuality: string | null;
  bindings: ComponentChild;
  save: ComponentChild;
  onChange(change: Partial<Settings>): void;
}

export function SettingsSheet(props: SettingsProps): VNode {
  const t = useWords();
  const [page, setPage] = useState<Page>("sound");

  function row(key: (typeof pages)[Page][number]): VNode {
    const [label, value] = [t(`setting.${key}`), props.values[key]];
    const field = { label, onChange: (chosen: unknown) => props.onChange({ [key]: chosen }) };
    const options = (props.choices[key] ?? []).map(
      (each) =>
        [
          each,
          (key === "language" && Reflect.get(languages, each)) || t(`setting.${key}.${each}` as LabelId),
        ] as const,
    );
    const [hint, quality] = [`setting.${key}.hint`, key === "quality" && props.fixedQuality];
    return (
      <Setting
        label={label}
        hint={
          quality
            ? t("settings.qualityFixed", { quality: t(`setting.quality.${quality}` as LabelId) })
            : isLabel(hint) && t(hint)
        }
      >
        {typeof value === "boolean" && <Switch {...field} value={value} />}
        {typeof value === "number" && <Slider {...field} value={value} />}
        {typeof value === "string" && (
          <Choice
            {...field}
            value={value}
            options={options}
            kind={key === "language" ? "languages" : undefined}
          />
        )}
      </Setting>
    );
  }

  const names = (Object.keys(pages) as Page[]).map((each) => [each, t(`settings.page.${each}`)] as const);
  const tabs = (
    <Choice kind="tabs" label={t("settings.page")} options={names} value={page} onChange={setPage} />
  );
  return (
    <Sheet title={t("common.settings")} beside={tabs} page={page}>
      {pages[page].map(row)}
      {page === "assists" && <p class="dim footnote">{t("settings.aboutAssists")}</p>}
      {page === "controls" && props.bindings}
      {page === "save" && props.save}
    </Sheet>
  );
}

interface SavePageProps {
  browser: "host" | "blocked" | "fleeting" | "persistent" | "evictable";
  /** How to download each save that could not be read. */
  keptAside: (() => void)[];
  onExport(): void;
  onImport(): void;
  onProtect(): void;
  onStorage(): void;
}

export function SavePage({ browser, ...props }: SavePageProps): VNode {
  const t = useWords();
  const row = (label: LabelId, hint: LabelId, button: LabelId | false, press: () => void) => (
    <Setting label={t(label)} hint={t(hint)}>
      {button ? <Button onClick={press}>{t(button)}</Button> : <span />}
    </Setting>
  );
  return (
    <>
      {row("common.export", "save.exportHint", "save.exportButton", props.onExport)}
      {row("save.import", "save.importHint", "save.importButton", props.onImport)}
      {row(
        "save.browser",
        `save.browser.${browser}`,
        browser === "evictable" && "save.protect",
        props.onProtect,
      )}
      {browser !== "blocked" &&
        browser !== "host" &&
        row("save.storage", "save.storageHint", "save.makeRoom", props.onStorage)}
      {props.keptAside.map((download) =>
        row("save.keptAside", "save.keptAsideHint", "save.download", download),
      )}
    </>
  );
}
