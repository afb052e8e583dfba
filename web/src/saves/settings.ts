// The player's settings. A new one is one entry here, or in the engine's own: a save holds only those that were
// changed, so one that is missing has its default, and one that this build does not know is carried along.

import * as v from "valibot";
import type { ShipName } from "../api.ts";
import { shipNames, topDifficulty } from "../engine/run-options.ts";
import { bindableKeys, defaultEngineSettings, settingChoices } from "../engine/settings.ts";
import type { PadMap } from "../engine/types.ts";
import { languages } from "../languages.ts";
import { dictionary, exactly, flag, fraction, list, text, whole } from "./fields.ts";
import { longestName, usualDifficulty } from "./scores.ts";

export function defaultSettings() {
  return {
    ...defaultEngineSettings(),
    reducedMotion: "system" as "system" | "on" | "off",
    language: "auto",
    muted: false,
    endless: false,
    /** By seat. A seat that has none flies the first ship. */
    ships: [] as ShipName[],
    difficulty: usualDifficulty,
    /** By kind, for every pad but the standard one. */
    padBindings: {} as Record<string, PadMap>,
    /** Offered for the next score. */
    name: "",
    relayOnly: false,
  };
}

export type Settings = ReturnType<typeof defaultSettings>;
export type StoredSettings = Record<string, unknown>;

/** For each setting that is one of a few words. */
export const choices = {
  ...settingChoices,
  reducedMotion: ["system", "on", "off"],
  language: ["auto", ...Object.keys(languages)],
};

function actionMap<Control extends v.GenericSchema>(control: Control, fewest = 1) {
  const slots = list(control, fewest, 2);
  return exactly({
    left: slots,
    right: slots,
    thrust: slots,
    fire: slots,
    ability: slots,
    pause: slots,
  });
}

export const bindingsOf = (key: v.GenericSchema) =>
  exactly({ solo: actionMap(key), split: list(actionMap(key), 4, 4), pad: actionMap(whole(0, 1023)) });

/** For those that are neither a switch nor an amount from 0 to 1. */
const schemas: { [Key in keyof Settings]?: v.GenericSchema } = {
  ...Object.fromEntries(Object.entries(choices).map(([key, values]) => [key, v.picklist(values)])),
  name: text(longestName),
  ships: list(v.picklist(shipNames), 0, 4),
  difficulty: whole(0, topDifficulty),
  bindings: bindingsOf(v.picklist([...bindableKeys])),
  padBindings: dictionary(actionMap(whole(0, 1023), 0), 1000),
};

/** A value that this build cannot use, such as a choice added later, counts as not set. */
export function settingsOf(stored: StoredSettings): Settings {
  const entries = Object.entries(defaultSettings()).map(([key, usual]) => {
    const schema = schemas[key as keyof Settings] ?? (typeof usual === "boolean" ? flag : fraction);
    return [key, v.safeParse(schema, stored[key]).success ? stored[key] : usual];
  });
  return Object.fromEntries(entries);
}
