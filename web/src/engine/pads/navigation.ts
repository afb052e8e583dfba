// Turns gamepads into presses for the menus. A held direction repeats, as an arrow key does.
import type { Navigation } from "../types.ts";
import type { PadDevice } from "./device.ts";

/** By standard button. */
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

const pressesOf = ({ layout }: PadDevice, controls: number[]): Navigation[] =>
  controls.flatMap((control) => buttonPresses[layout.standard.indexOf(control)] ?? []);

function stickDirection({ stick: { x, y } }: PadDevice): Navigation | undefined {
  if (Math.hypot(x, y) < stickTravel) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

function heldDirection(pad: PadDevice): Navigation | undefined {
  const dpad = pad.layout.standard.slice(12).filter((control) => pad.held.includes(control));
  return pressesOf(pad, dpad)[0] ?? stickDirection(pad);
}

export class PadNavigation {
  #held: Navigation | undefined;
  #repeatAt = 0;

  /** Call it each frame. While `flying`, it only notes what is held, so that a menu does not open moving. */
  update(pads: PadDevice[], now: number, flying: boolean): Navigation[] {
    const held = pads.map(heldDirection).find(Boolean);
    const presses = new Set(pads.flatMap((pad) => pressesOf(pad, pad.pressed)));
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
