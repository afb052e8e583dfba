// A save as text, the same in storage and in an exported file; docs/saves.md specifies it. A save is checked as
// the version that wrote it would check it, and then brought up to date one version at a time.

import type { GenericSchema, InferOutput } from "valibot";
import { fromBase64, toBase64 } from "../base64.ts";
import { checksum } from "./checksum.ts";
import { checked, isObject, whole } from "./fields.ts";
import { Problem } from "./problem.ts";
import type { Archive, Save } from "./save.ts";
import { version1 } from "./version-1.ts";
import { version2 } from "./version-2.ts";

interface Version {
  schema: GenericSchema;
  /** The text that the checksum covers. It follows from the contents alone, so an editor may re-indent a file. */
  canonical(checked: never, written: unknown): string;
  /** Makes the next version's data of this one's. */
  upgrade?(data: never): unknown;
}

const versions: Version[] = [version1, version2];
const latest = version2;

const formatName = "shardwake-save";
const formatVersion = versions.length;
export const maxSaveBytes = 32 * 2 ** 20;

export function writeSave(
  { save, replays = new Map(), unfinished = [] }: Partial<Archive> & { save: Save },
  indent = 0,
): string {
  const listed = [...replays].map(([id, replay]) => ({ id, base64: toBase64(replay) }));
  const valid = checked(latest.schema, { ...save, replays: listed, unfinished }, "data");
  const canonical = latest.canonical(valid, valid);
  const data: unknown = JSON.parse(canonical);
  const file = { format: formatName, version: formatVersion, checksum: checksum(canonical), data };
  // Pure ASCII, so that no editor's idea of an encoding can change a name.
  return JSON.stringify(file, null, indent).replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const otherKind = () => new Problem("other-kind", "problem.otherKind");

/** Read as UTF-8, a file in UTF-16 has a zero beside each letter, and its byte-order mark is unreadable. */
const squeezed = (source: string): string =>
  source
    .slice(0, 200)
    .replace(/[\s\ufffd]/g, "")
    .replaceAll("\0", "");

/** Says what is wrong with text that is not JSON. */
function diagnose(source: string): Problem {
  const opening = squeezed(source);
  const ours =
    source.replaceAll("\0", "").includes(formatName) || `{"format":"${formatName}`.startsWith(opening);
  if (!ours) return otherKind();
  return source.includes("{\0")
    ? new Problem("altered", "problem.encoding")
    : new Problem("altered", "problem.json");
}

/** Throws a Problem that says what is wrong. */
export function readSave(written: string): Archive {
  const source = written.trim();
  if (!source) throw new Problem("empty", "problem.empty");
  if (source.startsWith("SWRP")) throw new Problem("other-kind", "problem.replay");
  let file: unknown;
  try {
    file = JSON.parse(source);
  } catch {
    throw diagnose(source);
  }
  if (!isObject(file) || file.format !== formatName) throw otherKind();
  const steps = versions.slice(checked(whole(1), file.version, "version") - 1);
  const [own] = steps;
  if (!own) throw new Problem("newer", "problem.newer");
  let data = checked(own.schema, file.data, "data");
  if (file.checksum !== checksum(own.canonical(data as never, file.data))) {
    throw new Problem("altered", "problem.checksum");
  }

  for (const { upgrade } of steps) data = upgrade?.(data as never) ?? data;
  const { replays, unfinished, ...save } = data as InferOutput<typeof latest.schema>;
  return { save, replays: new Map(replays.map(({ id, base64 }) => [id, fromBase64(base64)])), unfinished };
}

/** Throws for a file too large to be a save, so that it need not be read. */
export function checkSaveSize(bytes: number): void {
  if (bytes > maxSaveBytes) throw new Problem("too-large", "problem.large");
}

export function readSaveFile(bytes: Uint8Array): Archive {
  checkSaveSize(bytes.length);
  return readSave(new TextDecoder().decode(bytes));
}

/** Whether a dropped file that begins with these bytes is meant as a save rather than as a replay. */
export function looksLikeSave(head: Uint8Array): boolean {
  return squeezed(new TextDecoder().decode(head)).startsWith("{");
}
