// What a key does, so that the page can tell the game's keys from its own.
import { actions } from "./bridge.ts";
import type { Action, Bindings } from "./types.ts";

export { actions };

export function actionOf({ solo, split }: Bindings, players: number, code: string): Action | undefined {
  const maps = players === 1 ? [solo] : split.slice(0, players);
  return actions.find((action) => maps.some((map) => map[action].includes(code)));
}
