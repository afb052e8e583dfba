// The choice of ship and difficulty for a Voyage. What is locked says how to open it.

import type { ShipName } from "../../api.ts";
import { shipNames, topDifficulty } from "../../engine/run-options.ts";
import type { App } from "../app.ts";
import { button, type Child, h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { choice } from "../parts/fields.ts";
import { icon } from "../parts/icons.ts";
import { primary, sheet } from "../parts/widgets.ts";
import { difficultyOpen, shipKeys, shipOpen } from "../unlocks.ts";
import { difficultyWords, hangar as words } from "../words/content.ts";
import { common, legend, titleOf } from "../words/first.ts";
import { iconOf } from "./look.ts";

/** Why a person cannot choose that ship, if they cannot. */
export function shipBarred({ attributes, saves }: App, ship: ShipName): string | false {
  if (attributes.ship !== null) return ship !== attributes.ship && words.fixed;
  return !shipOpen(saves.save.progress, ship) && words.shipLocked(shipKeys[ship] ?? "");
}

function difficultyBarred({ attributes, saves }: App, difficulty: number): string | false {
  if (attributes.difficulty !== null) return difficulty !== attributes.difficulty && words.fixed;
  return !difficultyOpen(saves.save.progress, difficulty) && words.difficultyLocked(difficulty);
}

export function chooseShip(app: App, seat: number, ship: ShipName): void {
  const before = app.saves.settings.ships;
  const ships = Array.from({ length: Math.max(before.length, seat + 1) }, (_, at) => before[at] ?? "kestrel");
  if (app.attributes.ship === null) app.changeSettings({ ships: ships.with(seat, ship) });
}

/** With `players`, it can launch a Voyage for that many. */
export function hangarScreen(app: App, players?: number): () => Screen {
  const { engine, menus, runs } = app;
  let seat = 0;

  /** One that cannot be chosen still takes focus, so that the keys and a screen reader reach what it says. */
  function option(chosen: boolean, barred: string | false, choose: () => void, ...children: Child[]) {
    const press = () => {
      if (barred || chosen) return;
      choose();
      menus.refresh();
    };
    return button(
      { class: "option", "aria-pressed": String(chosen), "aria-disabled": barred && "true" },
      press,
      ...children.flatMap((child) => [child, " "]),
      barred && h("small", "barred", icon("lock"), barred),
    );
  }

  const group = (kind: string, label: string, options: HTMLElement[]) =>
    h("div", { class: `options ${kind}`, role: "group", "aria-label": label }, ...options);

  return () => {
    const { ships: flown, difficulty: level } = runs.choice;
    const ships = shipNames.map((ship, index) => {
      const look = engine.look(ship);
      const element = option(
        index === flown[seat],
        shipBarred(app, ship),
        () => chooseShip(app, seat, ship),
        h("b", "", iconOf(look), titleOf(look)),
        h("span", "", look.detail),
      );
      element.toggleAttribute("data-default", !players && index === flown[seat]);
      return element;
    });
    const levels = Array.from({ length: topDifficulty + 1 }, (_, difficulty) => {
      const [name, text] = difficultyWords(difficulty);
      return option(
        difficulty === level,
        difficultyBarred(app, difficulty),
        () => app.changeSettings({ difficulty }),
        h("b", "", h("i", "", String(difficulty)), " ", name),
        h("span", "", text),
      );
    });
    const seats = flown
      .slice(0, players ?? 1)
      .map((ship, at) => [at, `${legend.seat(at)} ${titleOf(engine.look(shipNames[ship] ?? ""))}`] as const);
    const chooseSeat = (chosen: number) => {
      seat = chosen;
      menus.refresh();
    };
    return {
      element: sheet(
        app,
        common.hangar,
        players !== undefined && primary(() => runs.start("voyage", { players }), words.launch),
        h("h3", "", words.ship),
        seats.length > 1 && h("div", "contests", choice(words.whose, seats, seat, chooseSeat)),
        group("ships", words.ship, ships),
        h("h3", "", words.difficulty),
        group("levels", words.difficulty, levels),
        h("small", "dim", words.aboutDifficulty),
      ),
    };
  };
}
