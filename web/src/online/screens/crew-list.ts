// Who is in the room, with their pings. The host can remove anyone.
import { h, setText } from "../../ui/dom.ts";
import { badge, question, tool } from "../../ui/parts/widgets.ts";
import { common } from "../../ui/words/first.ts";
import type { Crewmate } from "../crew.ts";
import type { Online } from "../online.ts";
import { mostSeats } from "../plan.ts";
import type { Room } from "../room.ts";
import { crew as words } from "../words.ts";
import { type Live, live } from "./live.ts";

export function crewList(online: Online, room: Room): Live {
  const { app } = online;
  const pings = new Map<string, HTMLElement>();

  function row({ id, name, seat, you, host, connected }: Omit<Crewmate, "ping" | "direct">): HTMLElement {
    const ping = h("small", "dim ping");
    pings.set(id, ping);
    const remove = () =>
      question(app, words.remove(name), words.askRemove, common.cancel, [
        words.confirmRemove,
        () => room.remove(id),
      ]);
    return h(
      "li",
      connected ? "" : "gone",
      h("b", { "data-seat": seat ?? undefined }, seat === null ? "" : String(seat + 1)),
      h("bdi", "", name),
      you && badge(words.you),
      host && badge(words.host, "gold"),
      connected ? seat === null && badge(words.watching) : badge(words.gone, "warning"),
      ping,
      room.isHost && !you && room.find(id) && tool("close", words.remove(name), remove),
    );
  }

  const list = live(
    app,
    "crew-list",
    () => online.crew.map(({ ping: _ping, direct: _direct, ...rest }) => rest),
    (crew) => {
      pings.clear();
      const free = Array.from({ length: online.match ? 0 : Math.max(mostSeats - crew.length, 0) }, () =>
        h("li", "free", h("b"), words.free),
      );
      return [h("ul", { "aria-label": words.heading }, ...crew.map(row), ...free)];
    },
  );

  return {
    element: list.element,
    update() {
      list.update();
      for (const { id, you, ping, direct } of online.crew) {
        const text =
          you || ping === null ? "" : `${words.ping(ping)} ${direct ? words.direct : words.relayed}`;
        const cell = pings.get(id);
        if (cell) setText(cell, text);
      }
    },
  };
}
