// What the screens say that must be there from the first frame. Each entry is a whole label or sentence, and one
// with a variable part is a function of it. The screens that load later have theirs in later.ts.

import type { Look } from "../../engine/bridge.ts";
import type { Mode, Run } from "../../engine/types.ts";
import type { Problem } from "../../saves/problem.ts";
import type { Board } from "../../saves/scores.ts";
import { clock, counted, grouped, hour, tally } from "./figures.ts";

export const boardNames: Record<Board, string> = {
  voyage: "Voyage",
  classic: "Classic",
  dodge: "Dodge",
  storm: "Storm",
  daily: "Daily",
  duel: "Duel",
};

/** The HUD's titles are mostly in capitals, which a screen reader would spell out. */
export function titleOf({ id, title }: Look): string {
  const name = title || id.replaceAll("_", " ").toUpperCase();
  return /[a-z]/.test(name) ? name : name.replace(/(?<=[A-Z'])[A-Z]+/g, (rest) => rest.toLowerCase());
}

export const common = {
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  play: "Play",
  pause: "Pause",
  on: "On",
  off: "Off",
  share: "Share",
  scores: "Scores",
  help: "How to play",
  settings: "Settings",
  hangar: "Hangar",
  achievements: "Achievements",
  flying: (ship: Look, difficulty: number) => `${titleOf(ship)} · Difficulty ${difficulty}`,
  streak: (days: number) => `${days}-day streak`,
  nextDaily: (time: number) => `Next Daily at ${hour(time)}`,
  assisted: "Assisted",
  practice: "Practice",
  notSaved: "Not saved",
  replayNotSaved: "Replay not saved",
  exportSave: "Export",
  mute: "Mute",
  unmute: "Unmute",
  fullscreen: "Fullscreen",
  leaveFullscreen: "Leave fullscreen",
  ghostScore: (score: number) => `Ghost ${grouped(score)}`,
  ghostRace: (now: number, final: number) => `Ghost ${grouped(now)} of ${grouped(final)}`,
};

export const notices = {
  checking: "Checking the replay",
  dropHere: "Drop a replay or a save",
  notALink: "That is not a link to a Shardwake replay.",
  noFullscreen: "The browser did not allow fullscreen.",
  noInspectorOnline: "The inspector cannot open in an online match.",
  siteUpdated: "This site has a new version of the game. The title offers it.",
  noConnection:
    "The site cannot be reached, so the page was left as it is. Try again once you are connected.",
  keptAside: ({ kind, message }: Problem) =>
    kind === "other-kind"
      ? "The stored data is not a Shardwake save. It has been kept aside, and a new save begun."
      : `${message} It has been kept aside, and a new save begun.`,
  storageFull: "Not saved: this browser's storage is full. Make room in Settings, under Save.",
  replayRefused: "A replay is not saved, though its score is. Make room in Settings, under Save.",
  storageFleeting: "In this site's frame, Safari keeps your save only until you close it.",
  storageBlocked: "Not saved: this browser's storage is blocked.",
  replaysLeftOut: (count: number) =>
    `The export lacks ${counted(count, "replay")}, which this browser's database would not give.`,
  outgrown: "This run has outgrown its replay. The score still counts, but Watch and Continue end here.",
  runTaken: "This run has gone on in another tab.",
  runGone: "That run has been finished or discarded in another tab.",
};

export const title = {
  name: "Shardwake",
  motto: "Every rock is a weapon",
  continue: "Continue",
  continueDetail: (board: Board, score: number) =>
    board === "duel" ? boardNames.duel : `${boardNames[board]}\n${grouped(score)}`,
  playDetail: (ship: Look, difficulty: number) => `Voyage\n${titleOf(ship)} · ${difficulty}`,
  dailyDetail: (ends: number) => `Daily\nuntil ${hour(ends)}`,
  newGame: "New game",
  unfinished: "Unfinished runs",
  online: "Play online",
  rejoin: "Rejoin",
  rejoinDetail: "Online match",
  modes: "Modes",
  runDemo: "Run the demo",
  pauseDemo: "Pause the demo",
  update: "Load the new version",
};

export const reloading = {
  missing: "Part of the game could not be downloaded",
  whyMissing:
    "The site may have a new version, or the connection may be down. Reloading the page fetches it anew.",
  runKept: "Your run will be waiting.",
  notNow: "Not now",
  reload: "Reload",
  wouldLose: "Reload, and lose what is not saved?",
  whatIsLost:
    "The browser has not stored everything, and the rest lasts only until this page closes. An export holds it all.",
  runLost: "This run cannot be saved, and would end here.",
  anyway: "Reload anyway",
};

export const modes = {
  pitches: {
    voyage: "Three sectors, three bosses, and a ship you build on the way.",
    classic: "The 1979 arcade rules. Three ships, four shots, no mercy.",
    dodge: "No weapon. Thread the belt, and graze rocks to charge a dash.",
    storm: "Three minutes, ten thousand rocks, cascades hundreds long.",
    daily: "One Voyage, the same for everyone, new each day.",
    duel: "Two to four ships, friends or bots. The field is the weapon.",
  } satisfies Record<Board, string>,
  dailyPitch: (ship: Look, twist: Look) =>
    `One Voyage for everyone. Today: ${titleOf(ship)}, with ${titleOf(twist)}.`,
  setUpDuel: "Choose the seats",
  shipAndDifficulty: "Ship and difficulty",
  noScore: "No score yet",
  soloOnly: "One player only",
  players: "Players",
  aboutPlayers: "Co-op in Voyage and Classic, or rivals in Duel, on one keyboard and gamepads",
  endless: "Endless Voyage",
  aboutEndless: "Fly on after the last boss",
};

export const readout = {
  name: "This run",
  standing: ({ mode, score, wave, wins, players }: Run, ships: number) => {
    if (mode === "duel") return `Rounds won: ${wins.slice(0, players).join(" to ")}.`;
    const standing = `Score ${grouped(score)}. ${counted(ships, "ship")}.`;
    return mode === "storm" || mode === "dodge" ? standing : `${standing} Wave ${wave}.`;
  },
};

export const pause = {
  heading: "Paused",
  summary: (board: Board, { score, ticks, wins, players }: Run) =>
    `${boardNames[board]} · ${board === "duel" ? tally(wins.slice(0, players)) : grouped(score)} · ${clock(ticks)}`,
  resume: "Resume",
  restart: "Restart",
  inspector: "Inspector",
  quit: "Quit",
  saveAndQuit: "Save and quit",
  quitWithoutSaving: "Quit without saving",
  askRestart: "Restart?",
  askQuit: "Quit without saving?",
  wouldLose: ({ mode, score, ticks }: Run) =>
    mode === "duel"
      ? `This Duel will be thrown away, after ${clock(ticks)} of flying.`
      : `This run will be thrown away, with its ${grouped(score)} points and ${clock(ticks)} of flying.`,
  saveAndRestart: "Save it and restart",
  notSaved: "This run is not saved",
  whyNotSaved: "The browser would not store it. It will last until this page closes, and an export holds it.",
  leaveAnyway: "Leave it anyway",
};

export const results = {
  name: "Results",
  boardAndWave: (board: Board, wave: number) => `${boardNames[board]} · Wave ${wave}`,
  headline: (mode: Mode, won: boolean) =>
    won ? (mode === "voyage" ? "Voyage complete" : "Storm weathered") : "Game over",
  youWin: "You win",
  wins: (name: Node) => [name, " wins"],
  bot: (seat: number) => `Bot ${seat + 1}`,
  noWinner: "No winner",
  wreckedBy: (cause: Look) => `Wrecked by: ${titleOf(cause)}`,
  epilogue: (boss: Look) => `${titleOf(boss)} is dust, and the way home is open.`,
  watchCascade: (rocks: number) => `Watch the best cascade, of ${grouped(rocks)}`,
  score: "Score",
  newBest: "New best",
  bestOfDay: "Best of the day",
  place: (place: number) => `No. ${place}`,
  best: (score: number) => `Best ${grouped(score)}`,
  againstGhost: (lead: number) => {
    if (lead === 0) return "Level with the ghost";
    return lead > 0 ? `${grouped(lead)} ahead of the ghost` : `${grouped(-lead)} behind the ghost`;
  },
  notRanked: "Not ranked",
  pastDaily: "Not today's Daily: not ranked",
  bestCascade: "Best cascade",
  rocks: "Rocks",
  accuracy: "Accuracy",
  time: "Time",
  yourName: "Your name",
  askName: "Type your name",
  howToSpell: "Up and down pick a letter, right adds one, A ends",
  playAgain: "Play again",
  raceAgain: "Race again",
  goEndless: "Go endless",
  watch: "Watch",
  menu: "Menu",
};

export const replay = {
  name: "Replay",
  summary: (board: Board, score: number) =>
    board === "duel" ? "Replay · Duel" : `Replay · ${boardNames[board]} · ${grouped(score)}`,
  position: "Position",
  time: (tick: number, length: number) => `${clock(tick)} / ${clock(length)}`,
  seeking: "Seeking",
  rate: (speed: number) => `${speed}×`,
  speed: (speed: number) => `Speed ${speed}×`,
  takeOver: "Take over",
  race: "Race ghost",
  close: "Close the replay",
};

export const legend = {
  does: {
    turn: "Turn",
    steer: "Steer",
    thrust: "Thrust",
    fire: "Fire",
    ability: "Ability",
    hyperspace: "Hyperspace",
    dash: "Dash",
    pause: "Pause",
  },
  seat: (seat: number) => `P${seat + 1}`,
  padSeat: (seat: number) => `P${seat + 1} pad`,
  stick: "Stick",
  mouse: { turn: ["Pointer"], thrust: ["Right click"], fire: ["Left click"], ability: ["Middle click"] },
  touch: { turn: ["Left thumb"], thrust: ["Push far"], fire: ["Right thumb"], ability: ["Small button"] },
};
