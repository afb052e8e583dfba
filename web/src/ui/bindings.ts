// The rules of rebinding. No control does two things, and no action is ever left without one.

import { actions } from "../engine/bindings.ts";
import type { Action, Bindings } from "../engine/types.ts";

/** One player alone at the keyboard, a seat at a shared keyboard (0 to 3), or the gamepads. */
export type Scheme = "solo" | "pad" | number;
/** A key's code, or a pad button's index. */
export type Control = string | number;

type ControlMap = Record<Action, Control[]>;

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

/**
 * Puts `control` in one of an action's two slots, or with undefined empties the slot. An action that had the
 * control loses it, and if that was its only one gets the replaced control in exchange. Returns undefined
 * where some action would be left with nothing.
 */
export function rebind(
  bindings: Bindings,
  scheme: Scheme,
  action: Action,
  slot: number,
  control: Control | undefined,
): Bindings | undefined {
  const result = structuredClone(bindings);
  const maps: ControlMap[] = typeof scheme === "number" ? result.split : [result[scheme]];
  const own = controlsOf(result, scheme);
  // The seats of a shared keyboard have one pause between them.
  for (const map of maps) map.pause = own.pause;

  const slots = own[action];
  const replaced = slots[slot];
  if (control === undefined) {
    slots.splice(slot, 1);
    return slots.length > 0 ? result : undefined;
  }
  if (slots.includes(control)) return bindings;

  const holder = maps.flatMap((map) => Object.values(map)).find((other) => other.includes(control));
  holder?.splice(holder.indexOf(control), 1);
  if (holder?.length === 0) {
    if (replaced === undefined) return undefined;
    holder.push(replaced);
  }
  slots[Math.min(slot, slots.length)] = control;
  return result;
}
