// The settings of a player who has changed nothing, and what they can be changed to.
import { defaultSettings, keyCodes, qualities } from "./bridge.ts";
import type { EngineSettings } from "./types.ts";

export const defaultEngineSettings = (): EngineSettings => structuredClone(defaultSettings);

export const settingChoices = { quality: qualities };

/** Each `KeyboardEvent.code` that can be bound. Tab, function keys and shortcuts cannot. */
export const bindableKeys: ReadonlySet<string> = new Set(keyCodes);
