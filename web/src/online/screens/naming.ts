import { h } from "../../ui/dom.ts";
import { playerName } from "../../ui/parts/widgets.ts";

/** A sentence about a player, of which a browser's translator may change all but the name. */
export function naming(sentence: (name: string) => string, name: string): HTMLElement {
  const [before, after] = sentence("\0").split("\0");
  return h("span", "", before, playerName(name), after);
}
