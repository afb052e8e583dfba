// The players of a match in a row, each with how they stand.
import { h } from "../../ui/dom.ts";
import { playerName } from "../../ui/parts/widgets.ts";
import type { Crewmate } from "../crew.ts";
import { presence as words } from "../match-words.ts";
import type { Online } from "../online.ts";
import { crew } from "../words.ts";

type Seated = Pick<Crewmate, "seat" | "name" | "you" | "presence">;

/** Without the pings, which would have a screen built again and again. */
export const seatsOf = (online: Online): Seated[] =>
  online.crew
    .filter(({ seat }) => seat !== null)
    .map(({ seat, name, you, presence }) => ({ seat, name, you, presence }));

export function awaitedNames(online: Online): string[] {
  const awaited = online.match?.report?.awaited ?? 0;
  return seatsOf(online)
    .filter(({ seat }) => (awaited >> (seat ?? 0)) & 1)
    .map(({ name }) => name);
}

/** A sentence about several players, of which a browser's translator may change all but the names. */
export function withNames(sentence: (names: string) => string, names: string[]): HTMLElement {
  const [before, after] = sentence("\0").split("\0");
  const list = new Intl.ListFormat("en")
    .formatToParts(names)
    .map(({ type, value }) => (type === "element" ? playerName(value) : value));
  return h("span", "", before, ...(list.length > 0 ? list : [words.theOthers]), after);
}

export function presenceChips(seats: Seated[]): HTMLElement {
  const chip = ({ seat, name, you, presence }: Seated) =>
    h(
      "li",
      { class: presence, "data-colour": seat ?? undefined },
      you ? crew.you : playerName(name),
      " ",
      h("small", "", words.states[presence]),
    );
  return h("ul", { class: "presence", "aria-label": crew.heading }, ...seats.map(chip));
}
