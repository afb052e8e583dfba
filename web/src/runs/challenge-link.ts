// A challenge in a link that any chat takes: what to fly, who sent it, and the score that they say they made.
// docs/saves.md specifies it.

import type { Pilot } from "../api.ts";
import type { Challenge } from "../boards/protocol.ts";
import { checkRunOptions, latestRules, shipNames } from "../engine/run-options.ts";
import { checksum } from "../saves/checksum.ts";
import { linkWith, readLink } from "../saves/link.ts";
import { Problem } from "../saves/problem.ts";

export interface Sent extends Challenge {
  name: string;
  score: number;
  assisted: boolean;
  practice: boolean;
  bot: boolean;
  /** Of a Duel's rivals. */
  pilot?: Pilot;
}

// Their order is the format's.
const modes = ["classic", "voyage", "dodge", "storm", "duel", "trick", "daily"] as const;
const pilots = ["novice", "idle", "expert", "spray", "spin", "weave", "person", "nearest"] as const;
/** With no `Z`, which begins the end mark. */
const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxyz";
/** That many make at most 110 digits, and the link adds ten characters to those. */
const mostBytes = 81;
const [headBytes, checkBytes] = [17, 2];

const bigEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, at) => Math.floor(value / 256 ** (bytes - 1 - at)) % 256);
const numberIn = (bytes: Iterable<number>): number => [...bytes].reduce((sum, byte) => sum * 256 + byte, 0);
const checkOf = (bytes: Iterable<number>): number =>
  Number.parseInt(checksum([...bytes].join()), 16) % 65_536;

/** In the shorter of UTF-8 and UTF-16. One that is still too long loses whole letters from its end. */
function packName(name: string, room: number): [bytes: number[], wide: boolean] {
  const letters = name.match(/\P{M}\p{M}*|\p{M}+/gsu) ?? [];
  for (let kept = letters.length; ; kept--) {
    const text = kept === letters.length ? name : `${letters.slice(0, kept).join("")}…`;
    const narrow = [...new TextEncoder().encode(text)];
    const wide = text.split("").flatMap((unit) => bigEndian(unit.charCodeAt(0), 2));
    if (Math.min(narrow.length, wide.length) <= room)
      return narrow.length <= wide.length ? [narrow, false] : [wide, true];
  }
}

export function challengeLink(base: string, sent: Sent): string {
  const level = [...new TextEncoder().encode(sent.level ?? "")];
  const [name, wide] = packName(sent.name, mostBytes - headBytes - checkBytes - level.length);
  const flags = [sent.endless, sent.assisted, sent.practice, sent.bot, wide];
  const bytes = [
    sent.rules ?? latestRules,
    modes.indexOf(sent.mode) | (((sent.players ?? 1) - 1) << 4),
    flags.reduce((bits, flag, at) => bits | (Number(!!flag) << at), 0),
    (sent.ship ? shipNames.indexOf(sent.ship) + 1 : 0) | (pilots.indexOf(sent.pilot ?? "novice") << 4),
    (sent.difficulty ?? -1) + 1,
    ...bigEndian(sent.seed ?? 0, 4),
    ...bigEndian(sent.seconds ?? 0, 2),
    ...bigEndian(Math.min(sent.score, 256 ** 5 - 1), 5),
    level.length,
    ...level,
    ...name,
  ];
  let payload = "";
  const all = [...bytes, ...bigEndian(checkOf(bytes), checkBytes)];
  for (let rest = all.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n); rest > 0n; rest /= 61n)
    payload = digits[Number(rest % 61n)] + payload;
  return linkWith(base, "beat", payload);
}

function bytesOf(payload: string): Uint8Array | undefined {
  if (payload.length > 2 * mostBytes || /[Z_]/.test(payload)) return undefined;
  const bytes: number[] = [];
  for (
    let rest = [...payload].reduce((sum, digit) => sum * 61n + BigInt(digits.indexOf(digit)), 0n);
    rest > 0n;
    rest /= 256n
  )
    bytes.unshift(Number(rest % 256n));
  return Uint8Array.from(bytes);
}

/** Finds one in a link or a message, or throws a Problem. */
export function readChallenge(text: string): Sent {
  const broken = new Problem("altered", "problem.challenge");
  let all: Uint8Array | undefined;
  try {
    all = readLink(text, "beat", bytesOf);
  } catch (problem) {
    if ((problem as Problem).kind === "newer") throw problem;
  }
  if (!all || all.length < headBytes + checkBytes) throw broken;
  const bytes = all.subarray(0, -checkBytes);
  if (checkOf(bytes) !== numberIn(all.subarray(-checkBytes))) throw broken;
  const [rules = 0, kind = 0, flags = 0, crew = 0, difficulty = 0] = bytes;
  if (rules > latestRules) throw new Problem("newer", "problem.linkNewer");

  const flag = (at: number) => (flags & (1 << at)) !== 0;
  const levelEnd = headBytes + (bytes[headBytes - 1] ?? 0);
  const mode = modes[kind % 16] as Sent["mode"];
  const sent: Sent = {
    mode,
    rules,
    players: (kind >> 4) + 1,
    ship: shipNames[(crew % 16) - 1],
    pilot: mode === "duel" ? pilots[crew >> 4] : undefined,
    difficulty: difficulty > 0 ? difficulty - 1 : undefined,
    endless: flag(0),
    seed: numberIn(bytes.subarray(5, 9)),
    seconds: numberIn(bytes.subarray(9, 11)) || undefined,
    score: numberIn(bytes.subarray(11, 16)),
    level: new TextDecoder().decode(bytes.subarray(headBytes, levelEnd)) || undefined,
    name: new TextDecoder(flag(4) ? "utf-16be" : "utf-8")
      .decode(bytes.subarray(levelEnd))
      .replace(/\p{Cc}/gu, " "),
    assisted: flag(1),
    practice: flag(2),
    bot: flag(3),
  };
  try {
    checkRunOptions(sent);
  } catch {
    throw broken;
  }
  // Anything else would be an address, for the page to fetch on a stranger's word.
  if ((mode === "trick") !== /^[a-z\d_-]+$/.test(sent.level ?? "")) throw broken;
  return sent;
}
