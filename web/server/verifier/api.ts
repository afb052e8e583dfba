// The types of "shardwake/verify". The package has this file as its declarations.

/** What `shardwake-sim verify` prints. Later versions may add fields. */
export interface Result {
  /** A Daily is a Voyage. */
  mode: "classic" | "voyage" | "dodge" | "storm" | "duel" | "trick";
  seed: number;
  rules: number;
  players: number;
  /** The first player's, where there is a choice. */
  ship: "kestrel" | "heron" | "wraith" | "swift" | null;
  difficulty: number;
  endless: boolean;
  /** Storm's. */
  rocks: number | null;
  /** It is the Daily or the Daily shot of the date that is its seed. */
  daily: boolean;
  /** Its time limit. */
  seconds: number | null;
  /** A built-in level's id, a Daily shot's date, or "custom-" and a hash. */
  level: string | null;
  stars: number | null;

  assisted: boolean;
  /** It was taken over from another replay. */
  practice: boolean;
  /** The game's own bot flew a ship. */
  bot: boolean;
  /** How often a player left an online match. */
  absences: number;

  /** At 60 a second. */
  ticks: number;
  score: number;
  wave: number;
  lives: number;
  best_cascade: number;
  over: boolean;
  won: boolean;
  entities: number;
  /** The ids of the upgrades. */
  build: string[];
  /** The id of each wave's modifier or boss. */
  route: string[];
  /** Of the final state, as 16 hex digits. */
  hash: string;
}

export interface VerifyOptions {
  /** Stops the work, and rejects with the signal's reason. A small file can take minutes to play. */
  signal?: AbortSignal;
}

/** Plays a replay, leaving the event loop free between slices. A bad one rejects, with the cause in English. */
export declare function verify(replay: Uint8Array | ArrayBuffer, options?: VerifyOptions): Promise<Result>;
