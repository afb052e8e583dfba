// The rules of rebinding. No control does two things, and no action is ever left without one.

import { actions, type Control, type ControlMap, controlsOf, type Scheme } from "./bindings.ts";
import type { Action, Bindings } from "./types.ts";

/** An action that has a control. The seat is given only where it is another player's. */
export interface Holder {
  action: Action;
  seat?: number;
}

export function holderOf(bindings: Bindings, scheme: Scheme, control: Control): Holder | undefined {
  const others = typeof scheme === "number" ? [...bindings.split.keys()] : [];
  for (const seat of [undefined, ...others]) {
    const action = actions.find((each) => controlsOf(bindings, seat ?? scheme)[each].includes(control));
    if (action) return { action, seat };
  }
  return undefined;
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
