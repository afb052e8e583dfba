// What to call each control. Bindings go by a key's position, but its name should be what is printed on it:
// that comes from the browser's layout map where there is one, and is otherwise learnt from the keys pressed.

import type { Action, Bindings, Device } from "../engine/types.ts";
import { type Control, controlsOf, type Scheme } from "./bindings.ts";

const padButtons = "A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad up,D-pad down,D-pad left,D-pad right".split(
  ",",
);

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
  name(control: Control, ascii = false): string {
    if (typeof control === "number") return padButtons[control] ?? "?";
    const printed = this.#printed.get(control);
    // Keycaps show capitals, but the capital of "ß" is "SS".
    if (printed && (!ascii || /^[ -~]+$/.test(printed)))
      return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
    const plain = control.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
    return usLayout[control] ?? plain.replace(/([a-z])([A-Z\d])/, "$1 $2");
  }

  legend(bindings: Bindings, device: Device, scheme: Scheme = "solo", ascii = false): Legend {
    if (device === "touch") {
      return {
        turn: ["Left thumb"],
        thrust: ["Push far"],
        fire: ["Right thumb"],
        ability: ["Shield icon"],
        pause: [],
      };
    }
    const map = controlsOf(bindings, device === "gamepad" ? "pad" : scheme);
    const first = (action: Action) => map[action].slice(0, 1).map((control) => this.name(control, ascii));
    const pause = first("pause");
    if (device === "mouse") {
      return {
        turn: ["Pointer"],
        thrust: ["Right click"],
        fire: ["Left click"],
        ability: ["Middle click"],
        pause,
      };
    }
    const turn = device === "gamepad" ? ["Stick"] : [...first("left"), ...first("right")];
    return { turn, thrust: first("thrust"), fire: first("fire"), ability: first("ability"), pause };
  }
}
