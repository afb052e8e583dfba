// One axis of a device: a stick's, which rests in the middle, a trigger or pedal, which rests at one end, or a
// hat, which rests out of range. Nothing says which, so it is judged by how far it has moved from its rest.
import { hatDown, hatUp, minus, plus } from "./layouts.ts";

const stickTravel = 0.6;
/** Past the middle, where a stick that was mistaken for a pedal would come to rest. */
const pedalTravel = 1.2;
const [nearMiddle, nearEnd, hatRest] = [0.12, 0.85, 1.1];
const settleMilliseconds = 1000;
/** From -1 to 1, a hat goes clockwise from the top in eight steps. */
const hatWays = [
  [hatUp],
  [hatUp, plus],
  [plus],
  [plus, hatDown],
  [hatDown],
  [hatDown, minus],
  [minus],
  [minus, hatUp],
];

export class Axis {
  value = 0;
  #rest: number;
  #known: boolean;
  #reported = false;
  #hat = false;
  #offMiddleAt = 0;

  constructor(first: number, rest: number | undefined) {
    this.#known = rest !== undefined;
    this.#rest = rest ?? Math.round(first);
  }

  get isStick(): boolean {
    return this.#rest === 0 && !this.#hat;
  }

  /** Returns the ways in which it is being pushed. */
  update(value: number, now: number): number[] {
    this.value = value;
    if (!this.#known) this.#learnRest(value, now);
    if (this.#hat) return value === 0 ? [] : (hatWays[Math.round((value + 1) * 3.5)] ?? []);
    const moved = value - this.#rest;
    return Math.abs(moved) > (this.isStick ? stickTravel : pedalTravel) ? [moved > 0 ? plus : minus] : [];
  }

  #learnRest(value: number, now: number): void {
    const size = Math.abs(value);
    this.#hat ||= size > hatRest;
    // Some browsers give 0 until an axis first moves, and a pedal's first real value is then near its end.
    if (!this.#reported && size > nearEnd && size < 1) this.#rest = Math.sign(value);
    this.#reported ||= value !== 0;
    // A stick may have been pushed when it was first seen, but nobody holds a pedal half way for long.
    if (size > nearMiddle || !this.#reported) this.#offMiddleAt = now;
    if (this.#rest !== 0 && now - this.#offMiddleAt > settleMilliseconds)
      [this.#rest, this.#known] = [0, true];
  }
}
