// A save as text, the same in storage and in an exported file; docs/formats.md specifies it. The checksum
// covers the contents and not their layout, so an editor may re-indent a file but a changed value is noticed.

import { toBase64, tryFromBase64 } from "../base64.ts";
import { maxReplayBytes } from "../engine/run-options.ts";
import { scancodes } from "../engine/settings.ts";
import type { Action } from "../engine/types.ts";
import { Problem } from "./problem.ts";
import {
  boards,
  dailyDays,
  type Lifetime,
  longestName,
  type Save,
  type Score,
  type Settings,
  tableLength,
} from "./save.ts";
import { type Check, flag, fraction, isObject, list, oneOf, shape, text, where, whole } from "./schema.ts";
import { checksum, decodeText } from "./text.ts";

const formatName = "shardwake-save";
const formatVersion = 1;

export const maxSaveBytes = 32 * 2 ** 20;
const maxScores = (boards.length - 1) * tableLength + dailyDays;

export const id = where<string>((value) => typeof value === "string" && /^[0-9a-f]{16}$/.test(value));
export const replayText = text(Math.ceil(maxReplayBytes / 3) * 4);
export const board = oneOf(...boards);
const count = whole();

function actionMap<T>(control: Check<T>): Check<Record<Action, T[]>> {
  const slots = list(control, 1, 2);
  return shape({ left: slots, right: slots, thrust: slots, fire: slots, ability: slots, pause: slots });
}
const keyMap = actionMap(oneOf(...scancodes.keys()));

const contents = shape({
  settings: shape<Settings>({
    name: text(longestName),
    musicVolume: fraction,
    effectsVolume: fraction,
    muted: flag,
    quality: oneOf("auto", "low", "medium", "high"),
    shake: fraction,
    highContrast: flag,
    reducedMotion: oneOf("system", "on", "off"),
    autoFire: flag,
    autoShield: flag,
    slow: flag,
    endless: flag,
    mouseSteering: flag,
    bindings: shape({ solo: keyMap, split: list(keyMap, 4, 4), pad: actionMap(whole(0, 15)) }),
  }),
  scores: list(
    shape<Score>({
      id,
      board,
      name: text(longestName),
      score: count,
      wave: count,
      ticks: count,
      seed: whole(0, 2 ** 32 - 1),
      players: whole(1, 4),
      assisted: flag,
      won: flag,
      playedAt: whole(0, 8.64e15),
    }),
    0,
    maxScores,
  ),
  lifetime: shape<Lifetime>({
    runs: count,
    wins: count,
    ticks: count,
    score: count,
    rocksDestroyed: count,
    shotsFired: count,
    shotsHit: count,
    bestCascade: count,
  }),
  replays: list(shape({ id, base64: replayText }), 0, maxScores),
});

/** Replays by the id of their score. */
export type Replays = Map<string, Uint8Array>;

export function writeSave(save: Save, replays: Replays = new Map(), indent = 0): string {
  const listed = [...replays].map(([id, bytes]) => ({ id, base64: toBase64(bytes) }));
  const data = contents({ ...save, replays: listed }, "data");
  const file = { format: formatName, version: formatVersion, checksum: checksum(JSON.stringify(data)), data };
  // Pure ASCII, so that no editor's idea of an encoding can change a name.
  return JSON.stringify(file, null, indent).replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const otherKind = () => new Problem("other-kind", "This file is not a Shardwake save.");

/** Says what is wrong with text that is not JSON. */
function diagnose(source: string): Problem {
  const opening = source.slice(0, 200).replace(/\s/g, "");
  if (!source.includes(formatName) && !`{"format":"${formatName}`.startsWith(opening)) return otherKind();
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === "\\") at++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === "{") depth++;
    else if (!quoted && character === "}") depth--;
  }
  // A lost quote in the middle also leaves braces open, but then the file still ends as a whole one does.
  return depth > 0 && !(quoted && /]\s*}\s*}$/.test(source.slice(-200)))
    ? new Problem("cut-short", "This save is cut short: its end is missing.")
    : new Problem("altered", "This save has been altered: it is no longer valid JSON.");
}

/** Throws a Problem that says what is wrong. */
export function readSave(written: string): { save: Save; replays: Replays } {
  const source = written.trim();
  if (!source) throw new Problem("empty", "This save is empty.");
  if (source.startsWith("SWRP")) throw new Problem("other-kind", "This file is a replay, not a save.");
  let file: unknown;
  try {
    file = JSON.parse(source);
  } catch {
    throw diagnose(source);
  }
  if (!isObject(file) || file.format !== formatName) throw otherKind();
  if (whole(1)(file.version, "version") > formatVersion) {
    throw new Problem("newer", "This save comes from a newer version of Shardwake.");
  }
  const data = contents(file.data, "data");
  if (file.checksum !== checksum(JSON.stringify(data))) {
    throw new Problem("altered", "This save has been altered: its contents do not match its checksum.");
  }

  const { replays: listed, ...save } = data;
  const replays: Replays = new Map();
  for (const { id, base64 } of listed) {
    const bytes = tryFromBase64(base64);
    if (!bytes) throw new Problem("altered", "This save has been altered: one of its replays is not valid.");
    replays.set(id, bytes);
  }
  return { save, replays };
}

/** Throws for a file too large to be a save, so that it need not be read. */
export function checkSaveSize(bytes: number): void {
  if (bytes > maxSaveBytes)
    throw new Problem("too-large", "This file is too large to be a save: the limit is 32 MiB.");
}

export function readSaveFile(bytes: Uint8Array): { save: Save; replays: Replays } {
  checkSaveSize(bytes.length);
  return readSave(decodeText(bytes));
}

/** Whether a dropped file that begins with these bytes is meant as a save rather than as a replay. */
export function looksLikeSave(head: Uint8Array): boolean {
  return decodeText(head).trimStart().startsWith("{");
}
