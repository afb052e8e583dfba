// What online play says of a match, and of who is in it.
import type { Run } from "../engine/types.ts";
import { grouped } from "../ui/words/figures.ts";
import { crew } from "./words.ts";

export const presence = {
  states: {
    present: "Here",
    away: "Away",
    reconnecting: "Reconnecting",
    gone: "Gone",
    unknown: "Out of reach",
  },
  theOthers: "the others",
};

export const flight = {
  seat: (place: number) => `You are player ${place}.`,
  starting: "Waiting for everyone to be ready…",
  waitingFor: (names: string) => `Waiting for ${names}…`,
  cutOff: "You are cut off. Reconnecting…",
  catchingUp: (percent: number) => `Catching up… ${percent}%`,
  watching: "Watching",
  alone: "You are flying on alone. This run is not ranked.",
  aloneMark: "Alone, unranked",
  dropped: (name: string) => `${name} has dropped out.`,
  back: (name: string) => `${name} is back.`,
  ended: "That match has ended.",
};

export const menu = {
  online: "Online",
  goesOn: "The match goes on. Your ship drifts for five seconds, and then leaves the field.",
  goesOnAdrift: "The match goes on, with your ship adrift.",
  goesOnWatched: "The match goes on.",
  paused: "Paused",
  cutOff: "Cut off",
  aboutCutOff:
    "The server cannot be reached, and the match may be going on without you. This page keeps trying.",
  waiting: "Waiting",
  aboutWaiting: (names: string) =>
    `The match cannot go on without ${names}, who may have flown further than you.`,
  resume: "Resume",
  keepWaiting: "Keep waiting",
  goAlone: "Go on alone, unranked",
  goOnWithBots: "Go on against bots, unranked",
  toLobby: "Quit to the lobby",
  toTitle: "Quit to the title",
};

export const results = {
  desynced:
    "The players' games no longer agreed, so the match was stopped. It is not ranked. Its replay is here to watch or share.",
  told: "The match ended while you were away. This is the result that the others saw, so it has no replay.",
  alone: "You flew on alone, so this is not the match's result.",
};

export function endedWithoutYou({ mode, winner, seat, score, players, bots }: Run, names: string[]): string {
  const rival = winner < players - bots ? names[winner] || crew.unnamed(winner + 1) : "A bot";
  const duel = winner < 0 ? "Nobody won." : winner === seat ? "You won." : `${rival} won.`;
  return `The last match ended while you were away. ${mode === "duel" ? duel : `It scored ${grouped(score)}.`}`;
}
