// The settings of a player who has changed nothing, and which keys can be bound.
import type { EngineSettings, KeyMap } from "./types.ts";

const keys = (left: string, right: string, thrust: string, fire: string, ability: string): KeyMap => ({
  left: left.split(" "),
  right: right.split(" "),
  thrust: thrust.split(" "),
  fire: fire.split(" "),
  ability: ability.split(" "),
  pause: ["KeyP", "Escape"],
});

export function defaultEngineSettings(): EngineSettings {
  return {
    quality: "auto",
    shake: 1,
    highContrast: false,
    reducedMotion: false,
    musicVolume: 0.7,
    effectsVolume: 0.9,
    mouseSteering: false,
    assists: { autoFire: false, autoShield: false, slow: false },
    bindings: {
      solo: keys("ArrowLeft KeyA", "ArrowRight KeyD", "ArrowUp KeyW", "Space", "ArrowDown KeyS"),
      split: [
        keys("KeyA", "KeyD", "KeyW", "Space", "KeyS"),
        keys("ArrowLeft", "ArrowRight", "ArrowUp", "Enter Slash", "ArrowDown"),
        keys("KeyJ", "KeyL", "KeyI", "KeyH", "KeyK"),
        keys("Numpad4", "Numpad6", "Numpad8", "Numpad0", "Numpad5"),
      ],
      pad: { left: [14], right: [15], thrust: [7, 12], fire: [0], ability: [1], pause: [9] },
    },
  };
}

const each = (prefix: string, suffixes: string): string => [...suffixes].map((end) => prefix + end).join(" ");

/** Runs of consecutive USB key codes, which SDL's scancodes are. A dash stands for a key left to the browser. */
const runs: [number, string][] = [
  [
    4,
    `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")} Enter Escape Backspace - Space`,
  ],
  [45, "Minus Equal BracketLeft BracketRight Backslash - Semicolon Quote Backquote Comma Period Slash"],
  [73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"],
  [84, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"],
  [89, `${each("Numpad", "1234567890")} NumpadDecimal IntlBackslash`],
  [225, "ShiftLeft - - - ShiftRight"],
];

/** SDL's scancode for each `KeyboardEvent.code` that can be bound. Tab, function keys and shortcuts cannot. */
export const scancodes: ReadonlyMap<string, number> = new Map(
  runs
    .flatMap(([first, codes]) => codes.split(" ").map((code, index) => [code, first + index] as const))
    .filter(([code]) => code !== "-"),
);
