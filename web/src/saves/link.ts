// A replay or a level carried in a link's fragment, which no server ever sees. The payload is letters and digits only and
// has an end mark, so a chat program finds nothing in it to format, and whatever it adds around it is ignored.

import { toBase64, tryFromBase64 } from "../base64.ts";
import { Problem } from "./problem.ts";

const linkVersion = 1;
const endMark = "Ze";

/** Characters. Chromium opens no longer address than 2 MiB. */
export const maxLinkLength = 2_000_000;

// `Z` escapes the two base64 digits that are punctuation, and itself.
const escapes: Record<string, string> = { "+": "Zp", "/": "Zs", Z: "Zz", "=": "" };
const unescapes: Record<string, string> = { Zp: "+", Zs: "/", Zz: "Z" };

/** A replay's, a level's or a challenge's. */
type Name = "shardwake" | "level" | "beat";

export const linkWith = (base: string, name: Name, payload: string): string =>
  `${base}#${name}=${linkVersion}v${payload}${endMark}`;

export function makeLink(base: string, bytes: Uint8Array, name: Name = "shardwake"): string {
  const payload = toBase64(bytes).replace(/[+/Z=]/g, (digit) => escapes[digit] ?? "");
  return linkWith(base, name, payload);
}

/** Undoes percent-encoding, even if applied twice. Unlike decodeURIComponent it accepts a stray `%`. */
function percentDecode(text: string): string {
  return text.replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

function unescaped(payload: string): Uint8Array | undefined {
  return tryFromBase64(payload.replace(/Z.?/g, (pair) => unescapes[pair] ?? "!"));
}

/**
 * Finds a replay or a level in a link, a fragment, or a message that holds one. Returns undefined if there is none, and
 * throws a Problem if there is a broken one. Its own checks are left to the engine.
 */
export function readLink(text: string, name: Name = "shardwake", decode = unescaped): Uint8Array | undefined {
  // Mail wraps long lines and quotes them with ">"; chat programs insert invisible break points.
  const joined = percentDecode(text.slice(0, maxLinkLength + 1)).replace(/[^!-~]|>/g, "");
  const found = new RegExp(`#${name}=(\\d*)(v?)(\\w*)`).exec(joined);
  if (!found) return undefined;
  const [whole, version = "", separator, payload = ""] = found;
  if (separator && Number(version) > linkVersion) {
    throw new Problem("newer", "problem.linkNewer");
  }

  const what = { what: name === "level" ? name : "replay" };
  const altered = new Problem("altered", "problem.linkAltered", what);
  const end = payload.indexOf(endMark);
  if (end < 0) {
    if (text.length > maxLinkLength) throw new Problem("too-large", "problem.linkLong", what);
    if (joined.includes(endMark, found.index + whole.length)) throw altered;
    if (!version && !payload) throw new Problem("empty", "problem.linkEmpty", what);
    throw new Problem("cut-short", "problem.linkCut", what);
  }
  const bytes = decode(payload.slice(0, end));
  if (!bytes || !separator || Number(version) !== linkVersion) throw altered;
  return bytes;
}
