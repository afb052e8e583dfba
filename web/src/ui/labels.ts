// What to call each control. Bindings go by a key's position, but its name should be what is printed on it:
// that comes from the browser's layout map where there is one, and is otherwise learnt from the keys pressed.

import type { ShipName } from "../api.ts";
import { aimsByStick, controlName, standardNames } from "../engine/pads/layouts.ts";
import { shipNames } from "../engine/run-options.ts";
import type { Action, Bindings, Device, Mode, Pad } from "../engine/types.ts";
import { controlsOf } from "./bindings.ts";
import type { IconName } from "./parts/icons.ts";
import { legend as words } from "./words/first.ts";

/** Stands in while no standard pad is plugged in. */
export const standardPad = (bindings: Bindings): Pad => ({
  kind: "standard",
  bindings: bindings.pad,
  defaults: bindings.pad,
  nameOf: (control) => controlName({ standard: [...standardNames.keys()], rests: [] }, control),
});

const usLayout: Record<string, string> = {
  Escape: "Esc",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
  IntlBackslash: "<",
};

/** The names of the controls for each thing that a player does. */
export type Legend = Record<"turn" | "thrust" | "fire" | "ability" | "pause", string[]>;

export const isArmed = (mode: Mode | "daily"): boolean => mode !== "dodge";

const abilityIcons: { [Ship in ShipName]?: IconName } = { heron: "tether", wraith: "cloak", swift: "dash" };

export const abilityIcon = (mode: Mode, ship: number): IconName =>
  abilityIcons[shipNames[ship] ?? "kestrel"] ?? abilityOf(mode);

export const abilityOf = (mode: Mode | "daily") =>
  mode === "classic" ? "hyperspace" : mode === "dodge" ? "dash" : "ability";

interface KeyboardNavigator {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, printed: string]>> };
}

export class Labels {
  readonly #printed = new Map<string, string>();

  /** Resolves either way: most browsers, and any in a foreign frame, do not tell. */
  async readLayout(): Promise<void> {
    try {
      const layout = await (navigator as KeyboardNavigator).keyboard?.getLayoutMap?.();
      for (const [code, printed] of layout ?? [])
        if (!this.#printed.has(code)) this.#printed.set(code, printed);
    } catch {
      // The names of the US layout stand until keys are pressed.
    }
  }

  /** Returns whether the key's name changed. */
  learn({ code, key, shiftKey, altKey }: KeyboardEvent): boolean {
    if (shiftKey || altKey || [...key].length !== 1 || /^(Space|Numpad)/.test(code)) return false;
    const before = this.name(code);
    this.#printed.set(code, key);
    return this.name(code) !== before;
  }

  /** With `ascii`, a key that is printed with another letter goes by its US name. The HUD has no others. */
  name(control: string, ascii = false): string {
    const printed = this.#printed.get(control);
    // Keycaps show capitals, but the capital of "ß" is "SS".
    if (printed && (!ascii || /^[ -~]+$/.test(printed)))
      return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
    const plain = control.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
    return usLayout[control] ?? plain.replace(/([a-z])([A-Z\d])/, "$1 $2");
  }

  /** For a player at the keyboard, alone or at a seat, or for one with a pad. */
  legend(bindings: Bindings, device: Device, who: "solo" | number | Pad = "solo", ascii = false): Legend {
    if (device === "touch") return { ...words.touch, pause: [] };
    const pad = typeof who === "object" ? who : undefined;
    const first = (action: Action) =>
      typeof who === "object"
        ? who.bindings[action].slice(0, 1).map((control) => who.nameOf(control))
        : controlsOf(bindings, who)
            [action].slice(0, 1)
            .map((code) => this.name(String(code), ascii));
    const pause = first("pause");
    if (device === "mouse") return { ...words.mouse, pause };
    const turn = pad && aimsByStick(pad.bindings) ? [words.stick] : [...first("left"), ...first("right")];
    return { turn, thrust: first("thrust"), fire: first("fire"), ability: first("ability"), pause };
  }
}
