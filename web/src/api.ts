// The element's public interface. The package's type declarations are made from this file.

export type Mode = "classic" | "voyage" | "dodge" | "storm" | "duel" | "trick";
export type Phase = "menu" | "playing" | "paused" | "replay" | "over";
export type Pilot = "idle" | "novice" | "expert" | "spray" | "spin" | "weave" | "person" | "nearest";
export type Quality = "auto" | "low" | "medium" | "high";
export type ShipName = "kestrel" | "heron" | "wraith" | "swift";

export interface Ship {
  /** World units from the field's centre, y up. The standard field is 160 by 90. */
  x: number;
  y: number;
  /** Radians, anticlockwise from the x axis. */
  heading: number;
}

export interface GameState {
  phase: Phase;
  /** The version of the rules that the run or the replay is played by. */
  rules: number;
  mode: Mode;
  seed: number;
  /** There are 60 ticks to a second. */
  tick: number;
  score: number;
  lives: number;
  wave: number;
  entities: number;
  /** 16 hex digits. Equal seeds and inputs give equal hashes on every machine. */
  hash: string;
  ships: Ship[];
  /** Null outside a room. */
  online: OnlineState | null;
}

export interface OnlinePlayer {
  /** As its owner typed it. Treat it as text. */
  name: string;
  connected: boolean;
  /** The round trip in milliseconds: 0 for oneself, and null until it is known. */
  ping: number | null;
  /** Packets go straight to this player, and not through the server. */
  direct: boolean;
}

export interface OnlineState {
  /** Twelve digits. */
  code: string;
  /** This page's index in `players`, or null if it only watches. */
  seat: number | null;
  /** The seats in order, and then those who watch. */
  players: OnlinePlayer[];
}

export interface StartOptions {
  /** Defaults to the `mode` attribute, then to Voyage. "daily" is a Voyage that the UTC date decides. */
  mode?: Mode | "daily";
  /** 0 to 4294967295. Defaults to the `seed` attribute, then to a random seed. */
  seed?: number;
  /** How many ships: 1 to 4 in Classic and Voyage, and 2 to 4 in Duel, which by default is one against a bot. */
  players?: number;
  /** Lets a bot fly. */
  pilot?: Pilot;
  /** In Duel, how many of the last seats are bots'. `pilot` is then their skill, and by default "novice". */
  bots?: number;
  /** Defaults to the `rules` attribute, then to the latest version. */
  rules?: number;
  /** Every player's, in Voyage and Duel. Defaults to the `ship` attribute, then to "kestrel". */
  ship?: ShipName;
  /** 0 to 6, in Voyage. Defaults to the `difficulty` attribute, then to 1. */
  difficulty?: number;
  /** Whether a Voyage goes on after its last boss. */
  endless?: boolean;
  /** 1 to 3600: the run ends after this long. Defaults to the `seconds` attribute. */
  seconds?: number;
  /** A trick shot to play, named as for the attribute. The run starts once it has loaded. */
  level?: string;
}

export interface AchievementDetail extends GameState {
  /** Such as "gatecrasher". */
  id: string;
}

/** What `shardwake-sim verify` prints for the run's replay. Later versions may add to it. */
export interface RunResult {
  mode: Mode;
  seed: number;
  rules: number;
  players: number;
  ship: ShipName | null;
  difficulty: number;
  endless: boolean;
  rocks: number | null;
  daily: boolean;
  seconds: number | null;
  /** A built-in level's id, a Daily shot's date, or "custom-" and a hash. */
  level: string | null;
  stars: number | null;
  assisted: boolean;
  practice: boolean;
  bot: boolean;
  absences: number;
  ticks: number;
  score: number;
  wave: number;
  lives: number;
  best_cascade: number;
  /** False if `end()` ended the run. */
  over: boolean;
  won: boolean;
  entities: number;
  build: string[];
  route: string[];
  hash: string;
}

export interface GameOverDetail extends GameState {
  result: RunResult;
}

export interface BeforeStartDetail extends GameState {
  /** Holds the run back, silent and deaf to input, until the promise settles. Call it within the listener. */
  waitUntil(promise: PromiseLike<unknown>): void;
}

/** The host's own place for a player's save. Either method may be slow, and may throw or reject. */
export interface HostStorage {
  /** The text that was last saved, or nothing if there is none. */
  load(): string | null | undefined | PromiseLike<string | null | undefined>;
  save(text: string): unknown;
}

export type ErrorCode =
  "unsupported" | "download" | "attribute" | "replay" | "level" | "messages" | "board" | "online" | "crash";

export interface ErrorDetail {
  code: ErrorCode;
  message: string;
}

export interface ShardwakeEventMap {
  "shardwake:ready": CustomEvent<GameState>;
  "shardwake:beforestart": CustomEvent<BeforeStartDetail>;
  "shardwake:start": CustomEvent<GameState>;
  "shardwake:pause": CustomEvent<GameState>;
  "shardwake:resume": CustomEvent<GameState>;
  "shardwake:score": CustomEvent<GameState>;
  "shardwake:wave": CustomEvent<GameState>;
  "shardwake:gameover": CustomEvent<GameOverDetail>;
  /** The player has earned one that their save did not have. */
  "shardwake:achievement": CustomEvent<AchievementDetail>;
  /** A room has been entered or left, or someone in it has come, gone or changed. */
  "shardwake:room": CustomEvent<GameState>;
  "shardwake:error": CustomEvent<ErrorDetail>;
}

/** The attributes, as properties. One that is absent or wrong reads as null, and null removes it. */
export interface ShardwakeAttributes {
  /** What the title's first press and `start()` begin. Voyage when null. */
  mode: Mode | "daily" | null;
  /** The only ones that are offered. The attribute sets them apart by spaces or commas. */
  modes: readonly (Mode | "daily")[] | null;
  seed: number | null;
  /** The version of the rules for new runs. The latest when null. */
  rules: number | null;
  /** Both take the place of the player's choice, whatever the player has unlocked. */
  ship: ShipName | null;
  difficulty: number | null;
  /** A trick shot to show and play: a built-in level's id, "daily", a date as YYYYMMDD, a level's link, or its file's URL. */
  level: string | null;
  /** Makes every run a timed one. */
  seconds: number | null;
  autostart: boolean;
  /** As a video's, the property is the present state, and the attribute is what it starts as. */
  muted: boolean;
  /** In place of the player's setting. */
  quality: Quality | null;
  /** The URL of a replay to show. */
  replay: string | null;
  /** The address of a room server, which turns online play on. */
  server: string | null;
  /** The id of one of that server's boards, to show in the title's place. Play starts its challenge. */
  board: string | null;
  /** The URL of a file of messages in the page's language, which take the place of the game's own. */
  messages: string | null;
  /** The address that share links and invitations lead to. The page's canonical address when null. */
  linkBase: string | null;
  /** The `localStorage` key of the saves. "shardwake" when null. */
  storageKey: string | null;
  noFullscreen: boolean;
  /** Online, all goes through the server, so that no other player learns this one's address. */
  relayOnly: boolean;
  /** The game is the whole page. */
  standalone: boolean;
}

export interface ShardwakeGame extends HTMLElement, ShardwakeAttributes {
  /** Resolves when the game can be played, and rejects if it cannot load. A retry makes a new promise. */
  readonly ready: Promise<void>;
  readonly state: GameState;
  /** Keeps the save in the browser's place. */
  storage: HostStorage | null;
  /** Starts a run; before `ready`, as soon as the game has loaded. Throws a RangeError on a wrong option. */
  start(options?: StartOptions): void;
  pause(): void;
  resume(): void;
  /** Ends the run with the score that it has, and shows its results. It does nothing to a replay or a match. */
  end(): void;
  /** Goes to a tick of the replay being watched, over the next frames. Throws if there is none. */
  seek(tick: number): void;
  /** Checks a replay as `loadReplay` does, then starts a run against its ghost. */
  race(bytes: ArrayBuffer | ArrayBufferView): Promise<void>;
  /** The run so far, or the replay being watched. Throws when there is neither. */
  exportReplay(): Uint8Array<ArrayBuffer>;
  /** Checks a replay by playing it, then shows it. A bad one rejects and leaves the current game as it is. */
  loadReplay(bytes: ArrayBuffer | ArrayBufferView): Promise<void>;
  /** Makes a room. While in it, the host's `start()` begins the run for all, and anyone else's throws. */
  host(options?: { mode?: Mode }): Promise<{ code: string; link: string }>;
  /** Takes a code or a link. It rejects with the cause if the room cannot be entered. */
  join(code: string): Promise<void>;
  /** Leaves the room, and its match. */
  leave(): void;
  /** Frees everything, as removal does. `start`, `loadReplay` or adding it to a page then loads a new game. */
  destroy(): void;
}

type Kebab<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? "" : "-"}${Lowercase<First>}${Kebab<Rest>}`
  : Name;

/** What a template may put on the tag: each attribute by either of its names, and a number also as text. */
export type ShardwakeProps = {
  [Name in keyof ShardwakeAttributes as Name | Kebab<Name>]?:
    | ShardwakeAttributes[Name]
    | (number extends ShardwakeAttributes[Name] ? `${number}` : undefined)
    | (Name extends "modes" ? string : undefined);
} & { storage?: HostStorage | null };

declare global {
  // These merge with React's own where a project has them. Naming the module would fail where it has not.
  namespace React {
    interface HTMLAttributes<T> {}
    interface RefAttributes<T> {}
    namespace JSX {
      interface IntrinsicElements {
        "shardwake-game": ShardwakeProps & HTMLAttributes<ShardwakeGame> & RefAttributes<ShardwakeGame>;
      }
    }
  }
  interface HTMLElementTagNameMap {
    "shardwake-game": ShardwakeGame;
  }
  // The events bubble, so they can be heard anywhere.
  interface GlobalEventHandlersEventMap extends ShardwakeEventMap {}
}
