// What the screens say that load after the first frame. Each entry is a whole label or sentence, and one with a
// variable part is a function of it.

import { isOffered, latestRules } from "../../engine/run-options.ts";
import type { Action } from "../../engine/types.ts";
import type { UnfinishedRun } from "../../saves/save.ts";
import { type Board, type Contest, type Score, usualDifficulty } from "../../saves/scores.ts";
import type { Settings } from "../../saves/settings.ts";
import type { Holder } from "../later/rebind.ts";
import { clock, counted, dailyDay, day, grouped } from "./figures.ts";
import { boardNames } from "./first.ts";

/** A save may hold a board that this build does not have. */
const boardName = (board: Board) => boardNames[board] ?? board;

const scoreName = ({ board, score, playedAt }: Score) =>
  [boardName(board), board !== "duel" && grouped(score), day(playedAt)].filter(Boolean).join(" · ");

export const settingPages = {
  sound: "Sound",
  picture: "Picture",
  assists: "Assists",
  controls: "Controls",
  save: "Save",
};

export interface SettingWords {
  page: keyof typeof settingPages;
  label: string;
  hint?: string;
  /** By value, for a setting that is neither a switch nor a slider. */
  choices?: Record<string, string>;
}

/** A setting that is named here is shown, in this order, with the control that suits its type. */
export const settingWords: { [Key in keyof Settings]?: SettingWords } = {
  musicVolume: { page: "sound", label: "Music" },
  effectsVolume: { page: "sound", label: "Effects" },
  muted: { page: "sound", label: "Mute" },
  quality: {
    page: "picture",
    label: "Quality",
    hint: "Auto keeps the game smooth",
    choices: { auto: "Auto", low: "Low", medium: "Medium", high: "High" },
  },
  shake: { page: "picture", label: "Screen shake" },
  highContrast: { page: "picture", label: "High contrast", hint: "Darker space, brighter dangers" },
  reducedMotion: {
    page: "picture",
    label: "Reduced motion",
    hint: "No shake or flashes",
    choices: { system: "System", on: "On", off: "Off" },
  },
  autoFire: { page: "assists", label: "Auto-fire", hint: "The ship fires by itself" },
  autoShield: { page: "assists", label: "Auto-shield", hint: "The shield rises just before a hit" },
  slow: { page: "assists", label: "Slower game", hint: "More time to react" },
  mouseSteering: { page: "controls", label: "Mouse steering", hint: "The ship turns towards the pointer" },
};

export const settings = {
  page: "Page",
  qualityFixed: (quality: string) => `This page fixes it at ${quality}`,
  aboutAssists: "Assists apply from the next run, and its score is marked as assisted.",
};

export const savePage = {
  export: "Export",
  exportHint: "Scores, replays, unfinished runs, achievements, settings and controls in one file",
  exportButton: "Export save",
  import: "Import",
  importHint: "Adds its scores, runs and achievements to yours, and takes its settings",
  importButton: "Import save",
  storage: "This browser",
  persistent: "It has agreed to keep your save until you clear the site's data",
  evictable: "It may delete your save by itself: Safari does after seven days without a visit",
  blocked: "It blocks storage here, so your save lasts only until this page closes",
  fleeting:
    "In this site's frame it keeps your save only until you close it. Export it, and import it next time",
  room: "Storage",
  roomHint: "What takes room in this browser, and what can be removed",
  roomButton: "Make room",
  persist: "Protect save",
  persistRefused: "The browser did not agree. Adding the game to the home screen or the bookmarks may help.",
  keptAside: "Kept aside",
  keptAsideHint: "A damaged or newer save, left as it was found",
  download: "Download",
};

export const transfer = {
  needsGesture: "The browser opens files only for a key, a click or a tap.",
  ask: "Import this save?",
  wouldDrop: (count: number) =>
    count === 1
      ? "Its scores would push this one of yours out of its table. It would be deleted, with its replay."
      : `Its scores would push these ${count} of yours out of their tables. They would be deleted, with their replays.`,
  dropped: scoreName,
  exportFirst: "Export mine",
  confirm: "Import",
  noRoom: "Nothing was imported: this browser's storage has no room for that save.",
  imported: (scores: number, runs: number) =>
    `Save imported, with ${counted(scores, "new score")} and ${counted(runs, "unfinished run")}.`,
  importedForVisit: "Save imported for this visit only: this browser's storage is blocked.",
};

export const actionNames: Record<Action, string> = {
  left: "Turn left",
  right: "Turn right",
  thrust: "Thrust",
  fire: "Fire",
  ability: "Ability",
  pause: "Pause",
};

const holderName = ({ action, seat }: Holder) =>
  seat === undefined ? actionNames[action] : `P${seat + 1}'s ${actionNames[action]}`;

export const controls = {
  bindings: "Bindings",
  aboutSeats: "P1 to P4 share the keyboard in co-op",
  solo: "Solo",
  gamepad: "Gamepad",
  pad: "Kind of pad",
  aboutPads: "Each kind has its own bindings. Press a button on a pad to list it",
  /** A device names itself, and browsers add its numbers before or after that. */
  padKind: (kind: string) =>
    kind === "standard" ? "Standard" : kind.replace(/^\w{1,4}-\w{1,4}-| \(Vendor.*/g, "") || "Unnamed",
  add: "Add",
  slot: (action: Action, control: string) => `${actionNames[action]}: ${control}`,
  pressKey: "Press a key",
  pressPad: "Press a button, or move a stick, trigger or pedal",
  clear: "Clear",
  restore: "Restore defaults",
  unbindable: (key: string) => `${key} is left to the browser, and cannot be bound.`,
  otherPad: "That is another kind of pad, with bindings of its own.",
  already: (control: string, action: Action) => `${control} is already bound to ${actionNames[action]}.`,
  refused: (control: string, holder: Holder) =>
    `${control} is the only control for ${holderName(holder)}. Give that another one first.`,
  taken: (control: string, holder: Holder) => `${control} was taken from ${holderName(holder)}.`,
  swapped: (control: string, holder: Holder, given: string) =>
    `${control} was taken from ${holderName(holder)}, which now has ${given}.`,
};

export const scores = {
  table: "Table",
  contests: "Rules and difficulty",
  contest: ({ board, rules, difficulty }: Contest) => {
    if (!isOffered("difficulty", board, rules) && difficulty === usualDifficulty) return `Rules ${rules}`;
    return rules === latestRules ? `Difficulty ${difficulty}` : `Rules ${rules}, difficulty ${difficulty}`;
  },
  duellists: ({ players, bots = 0 }: Score) => {
    const people = players - bots === 1 ? "You" : `${players - bots} players`;
    return bots > 0 ? `${people} and ${counted(bots, "bot")}` : people;
  },
  rounds: "Rounds",
  noDuels: "No duels yet. The latest ten are kept here.",
  place: "No.",
  day: "Day",
  pilot: "Pilot",
  date: "Date",
  placeOf: ({ board, seed }: Score, index: number) => (board === "daily" ? dailyDay(seed) : `${index + 1}`),
  won: "Won",
  players: (count: number) => `${count} players`,
  watch: (place: string) => `Watch run ${place}`,
  share: (place: string) => `Share run ${place}`,
  noReplay: "This run's replay is not in the browser's storage.",
  empty: "No runs yet. The first one takes first place.",
  play: (board: Board) => `Play ${boardNames[board]}`,
  open: "Open a replay",
  otherWaysToOpen: "Or drop a replay file on the game, or paste a link.",
  lifetime: "Lifetime",
  runs: "Runs",
  wins: "Voyages won",
  timeFlown: "Time flown",
  points: "Points",
  rocks: "Rocks broken",
  shots: "Shots fired",
  streak: "Daily streak",
};

const runName = ({ board, score }: UnfinishedRun) =>
  board === "duel" ? boardNames.duel : `${boardName(board)} · ${grouped(score)}`;

export const unfinished = {
  name: runName,
  detail: ({ ticks, savedAt }: UnfinishedRun) => `${clock(ticks)} flown, left on ${day(savedAt)}`,
  race: "Race",
  resume: (run: UnfinishedRun) => `Continue ${runName(run)}`,
  discard: "Discard",
  discardRun: (run: UnfinishedRun) => `Discard ${runName(run)}`,
  discardAll: "Discard all",
  ask: "Discard?",
  wouldLose: (run: UnfinishedRun) => `${runName(run)} will be deleted, and cannot be continued.`,
  wouldLoseAll: (count: number) => `All ${grouped(count)} runs will be deleted, and cannot be continued.`,
  none: "There are no unfinished runs.",
};

const kilobytes = (size: number) => `${grouped(Math.ceil(size / 1000))} KB`;

export const storage = {
  measuring: "Measuring",
  shared: "Scores and runs",
  aboutShared: "These share a few megabytes. Remove some to make room for a score or a run.",
  replays: (size: number) => `Replays · ${kilobytes(size)}`,
  save: "Scores, achievements and settings",
  rest: "Other data of this site",
  aboutRest: "Clearing the site's data in the browser removes it, and your save too: export first",
  replay: (entry?: Score) => (entry ? `Replay of ${scoreName(entry)}` : "Replay with no score"),
  run: (run: UnfinishedRun) => `Unfinished ${runName(run)}`,
  flying: "The run that you are in",
  detail: (size: number, more?: string) => (more ? `${kilobytes(size)} · ${more}` : kilobytes(size)),
  ask: "Remove?",
  remove: "Remove",
  removeOne: (name: string) => `Remove: ${name}`,
  removeAll: "Remove all replays",
  wouldLose: (entry?: Score) =>
    entry
      ? `The replay of ${scoreName(entry)} will be deleted. Its score stays.`
      : "This replay will be deleted.",
  wouldLoseAll: (count: number) => `All ${grouped(count)} replays will be deleted. Their scores stay.`,
  wouldLoseAside: "This save will be deleted. Until then, the Save page can download it.",
  refused: "The browser's database would not remove that.",
};

export const share = {
  heading: "Share this run",
  about: (board: Board, score: number) =>
    board === "duel"
      ? "Whoever opens this Duel can watch it."
      : `${boardNames[board]}, ${grouped(score)} points. Whoever opens it can watch it, or race your ghost.`,
  link: "Link",
  longLink: "Some chat programs cut a link this long. The file always fits.",
  copy: "Copy link",
  copied: "Link copied.",
  copyRefused: "The browser did not allow copying. The link is selected: copy it by hand.",
  saveFile: "Save file",
};

const drift = [
  "Drift",
  "The ship keeps its speed when you let go. Thrust in short bursts, and remember that the edges wrap.",
] as const;
const shortcuts = [
  "Shortcuts",
  "M mutes, F goes fullscreen, and the key left of 1 opens the inspector.",
] as const;

export const help = {
  steps: [
    ["Let go to charge", "Stop firing for a moment, and your next shot is a lance."],
    ["Line up the sight", "It marks and counts the rocks that the lance would break."],
    ["Start the cascade", "Each link is worth more, and a long one recharges you at once."],
  ],
  tips: [
    ["Lasers", "Hold fire for enemies and close calls. Only a lance's cascade raises your multiplier."],
    drift,
    ["Ability", "Each ship has its own: a shield, a tether, a cloak or a dash. Classic has hyperspace."],
    [
      "Shop",
      "Fly into a pod to buy it, then pick a gate. Three upgrades of a family give a bonus, and five another.",
    ],
    ["Bosses", "Armour shrugs off lasers. Lance the rocks beside it, and let the shards do the work."],
    shortcuts,
  ],
} as const;

/** For rules 1, which have no lance. */
export const firstHelp = {
  steps: [
    ["Shoot a rock", "Pick one with others behind it."],
    ["Its shards fly on", "Hot shards break whatever they hit."],
    ["Ride the cascade", "Each link raises your multiplier."],
  ],
  tips: [
    drift,
    [
      "Ability",
      "A shield in Voyage, which the shop can trade for a cloak or a tether. Hyperspace in Classic, a dash in Dodge.",
    ],
    ["Shop", "Ore drops crystals. Between waves, fly into a pod to buy it, then leave by the gate."],
    shortcuts,
  ],
} as const;
