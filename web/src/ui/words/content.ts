// The words for what only the menus name: achievements and difficulties. Ships, upgrades, waves and enemies are
// worded by the view, which `Engine.look` asks.

import { hardshipIds, type Look } from "../../engine/bridge.ts";
import { titleOf } from "./first.ts";

type Wording = readonly [name: string, text: string];

const achievements: Record<string, Wording> = {
  strike: ["Strike", "Break ten rocks with the first shot of a Voyage."],
  avalanche: ["Avalanche", "Set off a cascade of 25 in a Voyage."],
  landslide: ["Landslide", "Set off a cascade of 50 in a Voyage."],
  tempest: ["Tempest", "Set off a cascade of 100 in Storm."],
  flow: ["Flow", "Recharge the gun with four lances in a row, in a Voyage."],
  redline: ["Redline", "Reach the top multiplier in a Voyage."],
  three_birds: ["Three birds", "Destroy three enemies with one cascade."],
  gatecrasher: ["Gatecrasher", "Beat the first sector's boss."],
  deep_space: ["Deep space", "Beat the second sector's boss."],
  homecoming: ["Homecoming", "Win a Voyage."],
  untouched: ["Untouched", "Clear a wave beyond the first sector without a scratch."],
  flawless: ["Flawless", "Beat a boss without a scratch."],
  purist: ["Purist", "Clear the third wave, or a later one, without firing a laser."],
  one_ship: ["One ship", "Win a Voyage without losing a ship."],
  glassblower: ["Glassblower", "Win a Voyage with five Shatter upgrades."],
  winter: ["Winter", "Win a Voyage with five Frost upgrades."],
  arsonist: ["Arsonist", "Win a Voyage with five Ember upgrades."],
  blacksmith: ["Blacksmith", "Win a Voyage with five Iron upgrades."],
  beekeeper: ["Beekeeper", "Win a Voyage with five Swarm upgrades."],
  generalist: ["Generalist", "Hold the set bonuses of three families at once."],
  daredevil: ["Daredevil", "Take five gates of the highest danger in one Voyage."],
  escort: ["Escort", "Bring a convoy safely through."],
  headhunter: ["Headhunter", "Destroy a champion."],
  hoarder: ["Hoarder", "Hold 100 crystals at once."],
  hardened: ["Hardened", "Win a Voyage at difficulty 3 or above."],
  legend: ["Legend", "Win a Voyage at difficulty 6."],
  wingmates: ["Wingmates", "Beat a boss in co-op."],
  weathered: ["Weathered", "Last to the end of Storm."],
  long_haul: ["Long haul", "Fly 5,000 metres in Dodge."],
  old_school: ["Old school", "Score 20,000 in Classic."],
};

// Without numbers, which are the rules' to tune.
const hardships: Record<string, Wording> = {
  sharpshooters: ["Sharpshooters", "Enemies fire sooner, and their shots fly faster."],
  scarcity: ["Scarcity", "Everything in the shop costs more."],
  no_dock: ["No dock", "No mending between waves, and repairs mend less."],
  rough_seas: ["Rough seas", "Rocks are faster, and hit twice as hard."],
  short_fleet: ["Short fleet", "You start with fewer ships."],
};

const withoutHardship: Wording[] = [
  ["Gentle", "More ships, soft hits and slower rocks."],
  ["Normal", "The Voyage as it is meant to be flown."],
];

export const achievementWords = (id: string): Wording => achievements[id] ?? [id, ""];

export const difficultyWords = (difficulty: number): Wording =>
  withoutHardship[difficulty] ??
  hardships[hardshipIds[difficulty - withoutHardship.length] ?? ""] ?? ["", ""];

const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

function names(ids: string[]): string {
  const all = ids.map((id) => achievementWords(id)[0]);
  return listed(all.length > 3 ? [...all.slice(0, 2), `${all.length - 2} more`] : all);
}

export const earned = {
  count: (have: number, all: number) => `${have} of ${all} earned`,
  on: "Earned on",
  opens: (ship: Look) => `Opens a ship: ${titleOf(ship)}`,
  names,
  toast: (ids: string[]) => `${ids.length > 1 ? "Achievements" : "Achievement"}: ${names(ids)}`,
  opened: (ships: Look[], difficulty?: number) =>
    `New in the Hangar: ${listed([...ships.map(titleOf), ...(difficulty ? [`difficulty ${difficulty}`] : [])])}`,
};

export const daily = {
  terms: (ship: Look, twist: Look) => `Daily: ${titleOf(ship)}, with ${titleOf(twist)}`,
};

export const hangar = {
  launch: "Launch",
  ship: "Ship",
  whose: "Whose ship",
  difficulty: "Difficulty",
  aboutDifficulty: "Each from 2 adds its hardship to those before it. Scores are kept by difficulty.",
  shipLocked: (achievement: string) => `To open: ${achievementWords(achievement)[1]}`,
  difficultyLocked: (difficulty: number) => `Win at ${difficulty - 1} to open`,
  fixed: "This page has chosen for you.",
};

export const duel = {
  about: "Lasers only shove a rival. Shards and rocks wreck one, and the last ship flying takes the round.",
  people: "People",
  aboutPeople: "On one keyboard and gamepads",
  bots: "Bots",
  skill: "The bots' skill",
  skills: { novice: "Novice", expert: "Expert" },
  shipOf: (name: string) => `${name}'s ship`,
  start: "Start",
  rounds: "Rounds won",
};

export const story = {
  heading: "Build and route",
  build: "Build",
  route: "Route",
  routeAt: (difficulty: number, name: string) => `Route · Difficulty ${difficulty}, ${name}`,
  noUpgrades: "No upgrades. They are sold between waves: fly into a pod to buy one.",
  ship: "Ship",
  twist: "Twist",
  bonus: "Set bonus",
};
