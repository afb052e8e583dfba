// The two menus where ships are chosen: the Hangar, and a Duel's seats.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShipName } from "../../api.ts";
import { difficultyIds, difficultyKeys, leastPlayers, mostPlayers } from "../../engine/bridge.ts";
import { shipNames } from "../../engine/run-options.ts";
import { difficultyOpen, keyOf, shipOpen } from "../../runs/unlocks.ts";
import { DuelSetup, type Lineup } from "../../screens/duel.tsx";
import { Hangar } from "../../screens/hangar.tsx";
import { achievementWords } from "../../screens/things.tsx";
import type { App } from "../app/app.ts";
import { reducesMotion } from "../app/preferences.ts";
import { legendFor } from "./parts.tsx";

/** Why a person cannot choose that ship, if they cannot. */
function shipBarred({ attributes, saves, t }: App, ship: ShipName): string | false {
  if (attributes.ship !== null) return ship !== attributes.ship && t("hangar.fixed");
  return (
    !shipOpen(saves.save.progress, ship) &&
    t("hangar.shipLocked", { task: achievementWords(t, keyOf(ship), "text") })
  );
}

function difficultyBarred({ attributes, saves, t }: App, level: number): string | false {
  if (attributes.difficulty !== null) return level !== attributes.difficulty && t("hangar.fixed");
  return (
    !difficultyOpen(saves.save.progress, level) &&
    t("hangar.difficultyLocked", { difficulty: difficultyKeys[level] ?? 0 })
  );
}

function chooseShip({ attributes, saves }: App, seat: number, ship: number): void {
  const before = saves.settings.ships;
  const ships = Array.from({ length: Math.max(before.length, seat + 1) }, (_, at) => before[at] ?? "kestrel");
  if (attributes.ship === null)
    saves.changeSettings({ ships: ships.with(seat, shipNames[ship] ?? "kestrel") });
}

/** With `players`, it can launch a Voyage for that many. */
export function HangarMenu({ app, players }: { app: App; players?: number }): VNode {
  const { engine, runs, saves } = app;
  const [seat, setSeat] = useState(0);
  const { ships, difficulty } = runs.choice;
  return (
    <Hangar
      ships={shipNames.map((ship) => ({
        look: engine.look(ship),
        barred: shipBarred(app, ship),
        model: () => engine.modelOf(ship),
      }))}
      still={reducesMotion(app)}
      difficulties={difficultyIds.map((id, level) => ({ id, barred: difficultyBarred(app, level) }))}
      flown={ships.slice(0, players ?? 1)}
      seat={seat}
      difficulty={difficulty}
      onSeat={setSeat}
      onShip={(ship) => chooseShip(app, seat, ship)}
      onDifficulty={(chosen) => saves.changeSettings({ difficulty: chosen })}
      onLaunch={players ? () => runs.start("voyage", { players }) : undefined}
    />
  );
}

const [least, most] = [leastPlayers.duel, mostPlayers.duel];

const seated = ({ people, bots, skill }: Lineup): Lineup => ({
  people,
  skill,
  bots: Math.min(Math.max(bots, least - people), most - people),
});

export function DuelMenu({ app, people: atFirst }: { app: App; people: number }): VNode {
  const { engine, runs } = app;
  const [lineup, setLineup] = useState(seated({ people: atFirst, bots: 0, skill: "novice" }));
  // A bot may fly a ship that the player has yet to open.
  const [botShips, setBotShips] = useState(
    Array.from({ length: most }, (_, seat) => seat % shipNames.length),
  );
  const { people, bots, skill } = lineup;
  const flown = runs.choice.ships.map((ship, seat) => (seat < people ? ship : (botShips[seat] ?? 0)));
  const barred = shipNames.map((ship) => shipBarred(app, ship));

  function pick(seat: number, ship: number): void {
    if (seat >= people) setBotShips(botShips.with(seat, ship));
    else if (barred[ship]) app.say(barred[ship]);
    else chooseShip(app, seat, ship);
  }
  return (
    <DuelSetup
      {...{ lineup, least, most, flown }}
      ships={shipNames.map((ship) => engine.look(ship))}
      locked={barred.map(Boolean)}
      legend={legendFor(app, people, "duel")}
      onLineup={(change) => setLineup(seated({ ...lineup, ...change }))}
      onShip={pick}
      onStart={() => runs.start("duel", { players: people + bots, bots, pilot: skill, ships: flown })}
    />
  );
}
