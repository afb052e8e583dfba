// One gamepad, wheel, pedal or stick, followed from frame to frame.
import { actions, type Pad as Reading } from "../bridge.ts";
import type { Action, EngineSettings, Pad, PadMap } from "../types.ts";
import { Axis } from "./axis.ts";
import { aimsByStick, axisControl, controlName, type Layout, layoutOf } from "./layouts.ts";

export type PadSettings = Pick<EngineSettings, "bindings" | "padBindings">;

const triggerTravel = 0.3;
const [mostButtons, mostAxes, longestKind] = [256, 192, 100];

const byAction = <T>(value: (action: Action) => T) =>
  Object.fromEntries(actions.map((action) => [action, value(action)])) as Record<Action, T>;

export class PadDevice implements Pad {
  readonly id: string;
  readonly kind: string;
  readonly layout: Layout;
  /** Anything but a standard pad sleeps until one of its controls is worked. */
  awake: boolean;
  /** The controls that are down, and those of them that went down in this frame. */
  held: number[] = [];
  pressed: number[] = [];
  readonly #axes: Axis[];
  readonly #settings: () => PadSettings;
  /** Down when the device was first seen, as a switch may be for ever. Each counts once it has come up. */
  #stuck: number[];

  constructor(gamepad: Gamepad, now: number, settings: () => PadSettings) {
    this.id = gamepad.id;
    this.awake = gamepad.mapping === "standard";
    this.kind = this.awake ? "standard" : gamepad.id.slice(0, longestKind);
    this.layout = layoutOf(gamepad);
    this.#settings = settings;
    this.#axes = gamepad.axes
      .slice(0, mostAxes)
      .map((value, axis) => new Axis(value, this.layout.rests?.[axis]));
    this.#stuck = this.#controlsDown(gamepad, now);
  }

  update(gamepad: Gamepad, now: number): void {
    const down = this.#controlsDown(gamepad, now);
    const stuck = this.#stuck.filter((control) => down.includes(control));
    const held = down.filter((control) => !stuck.includes(control));
    this.pressed = held.filter((control) => !this.held.includes(control));
    this.awake ||= held.length > 0 || stuck.length < this.#stuck.length;
    [this.held, this.#stuck] = [held, stuck];
  }

  /** The player's bindings for the standard pad, in this layout. */
  get defaults(): PadMap {
    const { pad } = this.#settings().bindings;
    return byAction((action) => pad[action].flatMap((button) => this.layout.standard[button] ?? []));
  }

  get bindings(): PadMap {
    const { bindings, padBindings = {} } = this.#settings();
    if (this.kind === "standard") return bindings.pad;
    return (Object.hasOwn(padBindings, this.kind) && padBindings[this.kind]) || this.defaults;
  }

  nameOf(control: number): string {
    return controlName(this.layout, control);
  }

  /** The first two axes, if they are a stick's. */
  get stick(): { x: number; y: number } {
    const [x, y] = this.#axes;
    return x?.isStick && y?.isStick ? { x: x.value, y: y.value } : { x: 0, y: 0 };
  }

  /** For the engine. */
  read(): Reading {
    const { bindings } = this;
    const held = byAction((action) => bindings[action].some((control) => this.held.includes(control)));
    return { x: 0, y: 0, ...(aimsByStick(bindings) && this.stick), held };
  }

  #controlsDown({ buttons, axes }: Gamepad, now: number): number[] {
    return [
      ...buttons
        .slice(0, mostButtons)
        .flatMap(({ pressed, value }, button) => ((value ? value > triggerTravel : pressed) ? button : [])),
      ...this.#axes.flatMap((axis, index) =>
        axis.update(axes[index] ?? 0, now).map((way) => axisControl(index, way)),
      ),
    ];
  }
}
