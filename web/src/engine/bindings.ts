// Lays bindings out as the bytes of platform::Bindings.
import { scancodes } from "./settings.ts";
import type { Action, Bindings, KeyMap } from "./types.ts";

export const actions: readonly Action[] = ["left", "right", "thrust", "fire", "ability", "pause"];
const unbound = 0xff;

function pairs<Input>(
  map: Record<Action, Input[]> | undefined,
  toByte: (input: Input) => number | undefined,
) {
  return actions.flatMap((action) =>
    [0, 1].map((slot) => {
      const input = map?.[action][slot];
      return (input === undefined ? undefined : toByte(input)) ?? unbound;
    }),
  );
}

export function bindingBytes({ solo, split, pad }: Bindings): number[] {
  const keys = (map: KeyMap | undefined) => pairs(map, (code) => scancodes.get(code));
  return [solo, split[0], split[1], split[2], split[3]].flatMap(keys).concat(pairs(pad, (button) => button));
}

export function actionOf({ solo, split }: Bindings, players: number, code: string): Action | undefined {
  const maps = players === 1 ? [solo] : split.slice(0, players);
  return actions.find((action) => maps.some((map) => map[action].includes(code)));
}
