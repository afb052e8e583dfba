// A save as text, the same in storage and in an exported file; docs/saves.md specifies it. A save is checked as
// the version that wrote it would check it, and then brought up to date one version at a time.

import { fromBase64, toBase64 } from "../base64.ts";
import { checksum } from "./checksum.ts";
import { Problem } from "./problem.ts";
import type { Archive, Save } from "./save.ts";
import { isObject, whole } from "./schema.ts";
import { version1 } from "./version-1.ts";
import { version2 } from "./version-2.ts";

interface Version {
  /** Returns the data, or throws a Problem that names a field. */
  check(data: unknown, path: string): unknown;
  /** The text that the checksum covers. It follows from the contents alone, so an editor may re-indent a file. */
  canonical(data: never): string;
  /** Makes the next version's data of this one's. */
  upgrade?(data: never): unknown;
}

const versions: Version[] = [version1, version2];
const latest = version2;

const formatName = "shardwake-save";
export const formatVersion = versions.length;
export const maxSaveBytes = 32 * 2 ** 20;

export function writeSave(
  { save, replays = new Map(), unfinished = [] }: Partial<Archive> & { save: Save },
  indent = 0,
): string {
  const listed = [...replays].map(([id, replay]) => ({ id, base64: toBase64(replay) }));
  const canonical = latest.canonical(latest.check({ ...save, replays: listed, unfinished }, "data"));
  const data: unknown = JSON.parse(canonical);
  const file = { format: formatName, version: formatVersion, checksum: checksum(canonical), data };
  // Pure ASCII, so that no editor's idea of an encoding can change a name.
  return JSON.stringify(file, null, indent).replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const otherKind = () => new Problem("other-kind", "This file is not a Shardwake save.");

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
    ? new Problem("altered", "This save is not in UTF-8. Open it in an editor, and save it as UTF-8.")
    : new Problem("altered", "This save has been cut short or altered: it is no longer valid JSON.");
}

/** Throws a Problem that says what is wrong. */
export function readSave(written: string): Archive {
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
  const steps = versions.slice(whole(1)(file.version, "version") - 1);
  const [own] = steps;
  if (!own) throw new Problem("newer", "This save comes from a newer version of Shardwake.");
  let data = own.check(file.data, "data");
  if (file.checksum !== checksum(own.canonical(data as never))) {
    throw new Problem("altered", "This save has been altered: its contents do not match its checksum.");
  }

  for (const { upgrade } of steps) data = upgrade?.(data as never) ?? data;
  const { replays, unfinished, ...save } = data as ReturnType<typeof latest.check>;
  return { save, replays: new Map(replays.map(({ id, base64 }) => [id, fromBase64(base64)])), unfinished };
}

/** Throws for a file too large to be a save, so that it need not be read. */
export function checkSaveSize(bytes: number): void {
  if (bytes > maxSaveBytes)
    throw new Problem("too-large", "This file is too large to be a save: the limit is 32 MiB.");
}

export function readSaveFile(bytes: Uint8Array): Archive {
  checkSaveSize(bytes.length);
  return readSave(new TextDecoder().decode(bytes));
}

/** Whether a dropped file that begins with these bytes is meant as a save rather than as a replay. */
export function looksLikeSave(head: Uint8Array): boolean {
  return squeezed(new TextDecoder().decode(head)).startsWith("{");
}
