// What to call each control. Bindings go by a key's position, but its name should be what is printed on it:
// that comes from the browser's layout map where there is one, and is otherwise learnt from the keys pressed.

import { signal } from "@preact/signals";
import { isLabel, type Translator } from "../messages.ts";
import { controlsOf } from "./bindings.ts";
import { aimsByStick, controlName, standardNames } from "./pads/layouts.ts";
import type { Action, Bindings, Device, Pad } from "./types.ts";

/** Stands in while no standard pad is plugged in. */
export const standardPad = (bindings: Bindings): Pad => ({
  kind: "standard",
  bindings: bindings.pad,
  defaults: bindings.pad,
  nameOf: (control) => controlName({ standard: [...standardNames.keys()], rests: [] }, control),
});

const usLayout: Record<string, string> = {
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
export type Controls = Record<"turn" | "thrust" | "fire" | "ability" | "pause", string[]> & {
  device: Device;
};

interface KeyboardNavigator {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, printed: string]>> };
}

export class Labels {
  readonly #printed = signal<Record<string, string>>({});
  readonly #words: Translator;

  constructor(words: Translator) {
    this.#words = words;
  }

  /** Resolves either way: most browsers, and any in a foreign frame, do not tell. */
  async readLayout(): Promise<void> {
    try {
      const layout = await (navigator as KeyboardNavigator).keyboard?.getLayoutMap?.();
      this.#printed.value = { ...Object.fromEntries(layout ?? []), ...this.#printed.value };
    } catch {
      // The names of the US layout stand until keys are pressed.
    }
  }

  learn({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    if (shiftKey || altKey || [...key].length !== 1 || /^(Space|Numpad)/.test(code)) return;
    if (this.#printed.value[code] !== key) this.#printed.value = { ...this.#printed.value, [code]: key };
  }

  /** With `ascii`, a key that is printed with another letter goes by its US name. The HUD has no others. */
  name(control: string, ascii = false): string {
    const printed = this.#printed.value[control];
    // Keycaps show capitals, but the capital of "ß" is "SS".
    if (printed && (!ascii || /^[ -~]+$/.test(printed)))
      return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
    const id = `key.${control}`;
    if (isLabel(id)) return this.#words(id);
    const plain = control.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
    return usLayout[control] ?? plain.replace(/([a-z])([A-Z\d])/, "$1 $2");
  }

  onPad(pad: Pad, control: number): string {
    return pad
      .nameOf(control)
      .replace(/D-pad (\w+)/, (_, way: string) => this.#words("key.dpad", { way }))
      .replace(/Button (\d+)/, (_, number: string) => this.#words("key.button", { number }))
      .replace(/Axis (\d+)/, (_, number: string) => this.#words("key.axis", { number }));
  }

  /** For a player at the keyboard, alone or at a seat, or for one with a pad. */
  controls(bindings: Bindings, device: Device, who: "solo" | number | Pad = "solo", ascii = false): Controls {
    const t = this.#words;
    const first = (action: Action) =>
      typeof who === "object"
        ? who.bindings[action].slice(0, 1).map((control) => this.onPad(who, control))
        : controlsOf(bindings, who)
            [action].slice(0, 1)
            .map((code) => this.name(String(code), ascii));
    const pointer = device === "touch" || device === "mouse" ? device : undefined;
    const name = (action: "thrust" | "fire" | "ability") =>
      pointer ? [t(`legend.${pointer}.${action}`)] : first(action);
    const stick = typeof who === "object" && aimsByStick(who.bindings);
    const turn = pointer
      ? [t(`legend.${pointer}.turn`)]
      : stick
        ? [t("legend.stick")]
        : [...first("left"), ...first("right")];
    const pause = device === "touch" ? [] : first("pause");
    return { device, turn, thrust: name("thrust"), fire: name("fire"), ability: name("ability"), pause };
  }
}
