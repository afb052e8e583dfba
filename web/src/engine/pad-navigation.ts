// Turns gamepads into presses for the menus. A held direction repeats, as an arrow key does.
import type { Pad } from "./report.ts";
import type { Navigation } from "./types.ts";

const buttonPresses: Record<number, Navigation> = {
  0: "accept",
  1: "back",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const stickTravel = 0.6;
const [firstRepeat, laterRepeats] = [400, 130];

export const buttonsIn = (bits: number): number[] =>
  [...Array(16).keys()].filter((button) => (bits >> button) & 1);

export function stickDirection({ x, y }: Pad): Navigation | undefined {
  if (Math.hypot(x, y) < stickTravel) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

function heldDirection(pad: Pad): Navigation | undefined {
  const dpad = buttonsIn(pad.buttons).find((button) => button >= 12);
  return dpad === undefined ? stickDirection(pad) : buttonPresses[dpad];
}

export class PadNavigation {
  #held: Navigation | undefined;
  #repeatAt = 0;

  /** Call it each frame. While `flying`, it only notes what is held, so that a menu does not open moving. */
  update(pads: Pad[], pressed: number[], now: number, flying: boolean): Navigation[] {
    const held = pads.map(heldDirection).find(Boolean);
    const presses = new Set(pressed.flatMap((button) => buttonPresses[button] ?? []));
    if (flying) {
      this.#repeatAt = Number.POSITIVE_INFINITY;
    } else if (held && (held !== this.#held || now >= this.#repeatAt)) {
      presses.add(held);
      this.#repeatAt = now + (held === this.#held ? laterRepeats : firstRepeat);
    }
    this.#held = held;
    return flying ? [] : [...presses];
  }
}
