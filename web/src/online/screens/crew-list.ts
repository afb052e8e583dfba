// Who is in the room, with their pings. The host can remove anyone.
import { isOffered, shipNames } from "../../engine/run-options.ts";
import { button, h, setText } from "../../ui/dom.ts";
import { icon } from "../../ui/parts/icons.ts";
import { badge, playerName, question } from "../../ui/parts/widgets.ts";
import { common, titleOf } from "../../ui/words/first.ts";
import type { Crewmate } from "../crew.ts";
import { presence as presenceWords } from "../match-words.ts";
import type { Online } from "../online.ts";
import { mostSeats } from "../plan.ts";
import type { Room } from "../room.ts";
import { crew as words } from "../words.ts";
import { type Live, live } from "./live.ts";
import { naming } from "./naming.ts";

/** It is named after the name in its row, since a translator would change one that was in a label. */
const remover = (id: string, remove: () => void): HTMLElement =>
  button(
    { class: "tool", title: words.confirmRemove, "aria-labelledby": `remove-${id} crew-${id}` },
    remove,
    icon("close"),
    h("span", { id: `remove-${id}`, hidden: true }, words.confirmRemove),
  );

export function crewList(online: Online, room: Room): Live {
  const { app } = online;
  const pings = new Map<string, [figure: HTMLElement, way: HTMLElement]>();

  const number = (seat: number | null) =>
    h("b", { "data-colour": seat ?? undefined }, seat === null ? "" : String(seat + 1));

  function row(
    { id, name, seat, ship, you, host, presence }: Omit<Crewmate, "ping" | "direct">,
    ships: boolean,
  ): HTMLElement {
    // The figure keeps changing, and must not take a translation of the word with it.
    const [figure, way] = [h("span", { translate: "no" }), h("span")];
    const ping = h("small", "dim ping", figure, " ", way);
    pings.set(id, [figure, way]);
    const remove = () =>
      question(app, words.askRemove, naming(words.aboutRemove, name), common.cancel, [
        words.confirmRemove,
        () => room.remove(id),
      ]);
    return h(
      "li",
      presence,
      number(seat),
      h(
        "span",
        "who",
        Object.assign(playerName(name), { id: `crew-${id}` }),
        ships && seat !== null && h("small", "dim", titleOf(app.engine.look(shipNames[ship] ?? ""))),
      ),
      you && badge(words.you),
      host && badge(words.host, "gold"),
      seat === null && presence === "present" && badge(words.watching),
      presence !== "present" && badge(presenceWords.states[presence], "warning"),
      ping,
      room.isHost && !you && room.find(id) && remover(id, remove),
    );
  }

  const list = live(
    app,
    "crew-list",
    () => {
      const { mode, bots } = online.match?.plan ?? room.terms;
      const crew = online.crew.map(({ ping: _ping, direct: _direct, ...rest }) => rest);
      return { crew, bots, ships: isOffered("ship", mode, room.rules), flying: online.match !== undefined };
    },
    ({ crew, bots, ships, flying }) => {
      pings.clear();
      const people = crew.filter(({ seat }) => seat !== null).length;
      const unmanned = Array.from({ length: flying ? bots : mostSeats - people }, (_, place) =>
        place < bots
          ? h("li", "", number(people + place), words.bot)
          : h("li", "free", number(null), words.free),
      );
      const rows = crew.map((mate) => row(mate, ships));
      return [h("ul", { "aria-label": words.heading }, ...rows.toSpliced(people, 0, ...unmanned))];
    },
  );

  return {
    element: list.element,
    update() {
      list.update();
      for (const { id, you, ping, direct, presence } of online.crew) {
        const [figure, way] = pings.get(id) ?? [];
        if (!figure || !way || you) continue;
        // The last figure of one who is no longer heard says nothing of now.
        const heard = ping !== null && (presence === "present" || presence === "away");
        setText(figure, heard ? words.ping(ping) : "");
        setText(way, !heard ? "" : direct ? words.direct : words.relayed);
      }
    },
  };
}
