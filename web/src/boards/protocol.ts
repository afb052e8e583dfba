// What the page and the server's boards agree on. docs/boards.md specifies the requests.

/** What is played. An option that is left out has its default, and a seed that is left out is any seed. */
export interface Challenge {
  /** "daily" is a Voyage whose seed is its date. */
  mode: "classic" | "voyage" | "dodge" | "storm" | "duel" | "daily" | "trick";
  rules?: number;
  seed?: number;
  players?: number;
  ship?: "kestrel" | "heron" | "wraith" | "swift";
  difficulty?: number;
  endless?: boolean;
  seconds?: number;
  /** A built-in level's id, or a Daily shot's date as YYYYMMDD. */
  level?: string;
}

export interface BoardInfo {
  id: string;
  /** Only an operator's own board has one. */
  title?: string;
  challenge: Challenge;
  assisted: boolean;
  /** ISO 8601. It takes runs from the first until the second. */
  opens?: string;
  closes?: string;
}

export interface Entry {
  place: number;
  /** A stranger's text. It may be empty. */
  name: string;
  score: number;
  run: string;
  /** It was posted with the request's key. */
  own?: true;
}

export interface BoardPage extends BoardInfo {
  entries: Entry[];
  /** For the `after` parameter, if more follow. */
  next?: string;
  /** The best entry of the request's key, between the two above it and the two below. */
  around?: Entry[];
}

export interface Posted {
  id: string;
  link: string;
  /** As `shardwake-sim verify` prints it. */
  result: Record<string, unknown>;
  /** The operator's own boards come first. */
  ranks: { board: string; place: number }[];
}

/** Why a run will never be taken. */
export const finalRefusals = [
  "replay",
  "too-large",
  "too-costly",
  "bot",
  "practice",
  "unfinished",
  "no-board",
  "closed",
  "duplicate",
  "barred",
  "name",
  "key",
  "origin",
  "no-boards",
  "request",
] as const;

/** Why it is not taken now. These come with `Retry-After`. */
export const passingRefusals = ["rate", "busy", "full", "unavailable"] as const;

export interface Refused {
  error: (typeof finalRefusals | typeof passingRefusals)[number] | "not-found";
  /** In English. */
  message: string;
}

/** The poster's name, percent-encoded, beside a run's replay. */
export const nameHeader = "Shardwake-Name";

/** The board that every server has for a challenge, whatever its seed and ship. The same id with "-assisted" ranks apart. */
export function boardId(challenge: Challenge & { rules: number }, assisted: boolean): string {
  const { mode, rules, seed, players = 1, difficulty = 1, endless, seconds, level } = challenge;
  const subject = {
    daily: ["daily", seed],
    trick: [/^\d{8}$/.test(level ?? "") ? "shot" : "level", level],
    voyage: ["voyage", `d${difficulty}`],
  }[mode as string] ?? [mode];
  const options = [endless && "endless", players > 1 && `p${players}`, seconds && `s${seconds}`];
  return [...subject, `r${rules}`, ...options, assisted && "assisted"].filter(Boolean).join("-");
}
