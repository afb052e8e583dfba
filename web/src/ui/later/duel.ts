// Duel on one screen: its seats before it, and its tally after. People take the first seats, and bots the rest.

import { leastPlayers, mostPlayers, type Run } from "../../engine/bridge.ts";
import { shipNames } from "../../engine/run-options.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { choice, setting } from "../parts/fields.ts";
import { icon } from "../parts/icons.ts";
import { crewLegend } from "../parts/legend.ts";
import { playerName, primary, sheet } from "../parts/widgets.ts";
import { duel as words } from "../words/content.ts";
import { boardNames, legend, results, titleOf } from "../words/first.ts";
import { chooseShip, shipBarred } from "./hangar.ts";

const counts = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, at) => [least + at, String(least + at)] as const);

export function duelScreen(app: App, peopleAtFirst: number): () => Screen {
  const { engine, menus, runs } = app;
  /** A bot may fly a ship that the player has yet to open. */
  const botShips = Array.from({ length: mostPlayers.duel }, (_, seat) => seat % shipNames.length);
  let people = peopleAtFirst;
  let bots = Math.max(leastPlayers.duel - people, 0);
  let skill: keyof typeof words.skills = "novice";
  const ships = () => runs.choice.ships.map((ship, seat) => (seat < people ? ship : (botShips[seat] ?? 0)));

  const then =
    <Value>(choose: (value: Value) => void) =>
    (value: Value) => {
      choose(value);
      bots = Math.min(Math.max(bots, leastPlayers.duel - people), mostPlayers.duel - people);
      menus.refresh();
    };

  function seatRow(seat: number): HTMLElement {
    const name = seat < people ? legend.seat(seat) : results.bot(seat);
    const barred = (ship: number) => seat < people && shipBarred(app, shipNames[ship] ?? "kestrel");
    const options = shipNames.map((ship, index) => [index, titleOf(engine.look(ship))] as const);
    const pick = (ship: number) => {
      if (barred(ship)) app.say(barred(ship));
      else if (seat < people) chooseShip(app, seat, shipNames[ship] ?? "kestrel");
      else botShips[seat] = ship;
    };
    const control = choice(words.shipOf(name), options, ships()[seat] ?? 0, then(pick));
    for (const [ship, option] of [...control.children].entries()) {
      if (!barred(ship)) continue;
      option.ariaDisabled = "true";
      option.prepend(icon("lock"));
    }
    const row = setting(name, engine.look(shipNames[ships()[seat] ?? 0] ?? "").detail, control);
    row.classList.add("duellist");
    row.dataset.colour = String(seat);
    return row;
  }

  const start = () => runs.start("duel", { players: people + bots, bots, pilot: skill, ships: ships() });
  const choosePeople = then((count: number) => {
    people = count;
  });
  const chooseBots = then((count: number) => {
    bots = count;
  });
  const chooseSkill = then((chosen: typeof skill) => {
    skill = chosen;
  });

  return () => {
    const botCounts = counts(Math.max(leastPlayers.duel - people, 0), mostPlayers.duel - people);
    const skills = Object.entries(words.skills) as [typeof skill, string][];
    return {
      element: sheet(
        app,
        boardNames.duel,
        primary(start, words.start),
        h("p", "dim intro", words.about),
        setting(
          words.people,
          words.aboutPeople,
          choice(words.people, counts(1, mostPlayers.duel), people, choosePeople),
        ),
        setting(
          words.bots,
          "",
          h(
            "div",
            "row",
            choice(words.bots, botCounts, bots, chooseBots),
            bots > 0 && choice(words.skill, skills, skill, chooseSkill),
          ),
        ),
        ...Array.from({ length: people + bots }, (_, seat) => seatRow(seat)),
        people > 1 && crewLegend(app, people, "duel"),
      ),
    };
  };
}

/** The seats, most rounds first. */
export function duelTally(
  { engine }: App,
  { wins, players, ships }: Run,
  nameAt: (seat: number) => string,
): HTMLElement {
  const most = Math.max(...wins);
  const rows = [...wins.slice(0, players).entries()]
    .sort(([, a], [, b]) => b - a)
    .map(([seat, won]) =>
      h(
        "li",
        { "data-colour": seat },
        playerName(nameAt(seat)),
        " ",
        h("small", "dim", titleOf(engine.look(shipNames[ships[seat] ?? 0] ?? ""))),
        " ",
        h("span", "pips", ...Array.from({ length: most }, (_, round) => h("i", round < won ? "won" : ""))),
        h("b", "", String(won)),
      ),
    );
  return h("ol", { class: "tally", "aria-label": words.rounds }, ...rows);
}
