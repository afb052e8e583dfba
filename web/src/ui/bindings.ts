// Which controls are bound to what.

import { actions } from "../engine/bindings.ts";
import type { Action, Bindings } from "../engine/types.ts";

/** One player alone at the keyboard, a seat at a shared keyboard (0 to 3), or the gamepads. */
export type Scheme = "solo" | "pad" | number;
/** A key's code, or a pad button's index. */
export type Control = string | number;

export type ControlMap = Record<Action, Control[]>;

export function controlsOf(bindings: Bindings, scheme: Scheme): ControlMap {
  return typeof scheme === "number" ? (bindings.split[scheme] ?? bindings.solo) : bindings[scheme];
}

/** Every key in use in a run of that many players, for the given actions. */
export function keysInUse(bindings: Bindings, players: number, wanted = actions): string[] {
  const maps = players > 1 ? bindings.split.slice(0, players) : [bindings.solo];
  return maps.flatMap((map) => wanted.flatMap((action) => map[action]));
}

export function flightKeys(bindings: Bindings, players: number): string[] {
  return keysInUse(bindings, players, actions.slice(0, -1));
}
