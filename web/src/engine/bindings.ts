// Which controls are bound to what.
import { actions } from "./bridge.ts";
import type { Action, Bindings } from "./types.ts";

export { actions };

/** One player alone at the keyboard, a seat at a shared keyboard (0 to 3), or the gamepads. */
export type Scheme = "solo" | "pad" | number;
/** A key's code, or a pad button's index. */
export type Control = string | number;

export type ControlMap = Record<Action, Control[]>;

export function controlsOf(bindings: Bindings, scheme: Scheme): ControlMap {
  return typeof scheme === "number" ? (bindings.split[scheme] ?? bindings.solo) : bindings[scheme];
}

/** What a key does in a run of that many players. */
export function actionOf({ solo, split }: Bindings, players: number, code: string): Action | undefined {
  const maps = players > 1 ? split.slice(0, players) : [solo];
  return actions.find((action) => maps.some((map) => map[action].includes(code)));
}
