// The browser's gamepads that are in use, in the order that they came.
import { PadDevice, type PadSettings } from "./device.ts";

/** Without a secure context there is no such function, and under a permissions policy it throws. */
export function connectedGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

export class Pads {
  awake: PadDevice[] = [];
  readonly #settings: () => PadSettings;
  #byIndex = new Map<number, PadDevice>();

  constructor(settings: () => PadSettings) {
    this.#settings = settings;
  }

  /** Call it once a frame. */
  update(gamepads: (Gamepad | null)[], now: number): void {
    const before = this.#byIndex;
    this.#byIndex = new Map();
    for (const gamepad of gamepads) {
      if (!gamepad?.connected) continue;
      const known = before.get(gamepad.index);
      const device = known?.id === gamepad.id ? known : new PadDevice(gamepad, now, this.#settings);
      device.update(gamepad, now);
      this.#byIndex.set(gamepad.index, device);
    }
    const awake = [...this.#byIndex.values()].filter((device) => device.awake);
    this.awake = [...new Set([...this.awake, ...awake])].filter((device) => awake.includes(device));
  }
}
