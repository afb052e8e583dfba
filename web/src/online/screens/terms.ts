// The lobby's choices: each player's ship, and the host's mode, difficulty and bots, which the others can read.
import { isOffered, shipNames } from "../../engine/run-options.ts";
import { type Child, h } from "../../ui/dom.ts";
import { choice, setting } from "../../ui/parts/fields.ts";
import { difficultyWords } from "../../ui/words/content.ts";
import { boardNames, titleOf } from "../../ui/words/first.ts";
import type { Online } from "../online.ts";
import { mostSeats, onlineModes, openToAll, type Terms } from "../plan.ts";
import type { Room } from "../room.ts";
import { terms as words } from "../words.ts";
import { type Live, live } from "./live.ts";

type Options<Value> = (readonly [Value, string])[];

const upTo = (most: number): Options<number> =>
  Array.from({ length: most + 1 }, (_, count) => [count, String(count)]);

/** Without `choose`, it only says what has been chosen. */
function row<Value>(
  label: string,
  hint: string,
  options: Options<Value>,
  chosen: Value,
  choose: ((value: Value) => void) | false,
): HTMLElement {
  const name = options.find(([value]) => value === chosen)?.[1] ?? String(chosen);
  return setting(label, hint, choose ? choice(label, options, chosen, choose) : h("b", "", name));
}

export function termsChoice(online: Online, room: Room): Live {
  const { engine, attributes } = online.app;
  const shipLook = (ship: number) => engine.look(shipNames[ship] ?? "");
  const read = () => ({
    ...room.terms,
    hosting: room.isHost,
    fixed: room.plan.fixed,
    opened: openToAll(room.players),
    free: mostSeats - room.players.length,
    ship: room.profile.ship,
    shipFixed: attributes.ship !== null,
  });

  return live(online.app, "terms", read, (now): Child[] => {
    const hosts = <Name extends keyof Terms>(name: Name) =>
      now.hosting && ((value: Terms[Name]) => room.setPlan({ [name]: value }));
    const modes = onlineModes.map((mode) => [mode, boardNames[mode]] as const);
    const ships = shipNames.map((_, ship) => [ship, titleOf(shipLook(ship))] as const);
    const skills = Object.entries(words.skills) as Options<Terms["pilot"]>;
    return [
      row(words.mode, "", modes, now.mode, hosts("mode")),
      isOffered("ship", now.mode, room.rules) &&
        row(
          words.ship,
          shipLook(now.ship).detail,
          ships,
          now.ship,
          !now.shipFixed && ((ship) => online.chooseShip(ship)),
        ),
      isOffered("difficulty", now.mode, room.rules) &&
        row(
          words.difficulty,
          words.aboutDifficulty(difficultyWords(now.difficulty)[0], now.hosting && !now.fixed),
          upTo(now.opened),
          now.difficulty,
          !now.fixed && hosts("difficulty"),
        ),
      now.mode === "duel" && now.free > 0 && row(words.bots, "", upTo(now.free), now.bots, hosts("bots")),
      now.bots > 0 && row(words.skill, "", skills, now.pilot, hosts("pilot")),
    ];
  });
}
