// The controls of the device in use, as a line of key caps: for the run in progress, or else for the one that
// the title would start.

import type { Mode } from "../../engine/types.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { abilityOf, isArmed, type Legend } from "../labels.ts";
import { flyingDevice, legendOf, padAt } from "../preferences.ts";
import { legend as words } from "../words/first.ts";

function caps({ turn, thrust, fire, ability, pause }: Legend, mode: Mode | "daily"): HTMLElement {
  const armed = isArmed(mode);
  const entries = [
    [armed ? "turn" : "steer", turn],
    ["thrust", thrust],
    ["fire", armed ? fire : []],
    [abilityOf(mode), ability],
    ["pause", pause],
  ] as const;
  return h(
    "dl",
    "legend",
    ...entries.map(
      ([does, names]) =>
        names.length > 0 &&
        h("div", "", h("dt", "", words.does[does]), h("dd", "", ...names.map((name) => keycap(name)))),
    ),
  );
}

/** A translator would make "space" the cosmos, and "A" an article. Words for thumbs and clicks it may change. */
const keycap = (name: string) => h("kbd", { translate: !name.includes(" ") && "no" }, name);

export function legend(app: App): HTMLElement {
  const { run } = app.engine;
  const { live } = app.runs;
  const mode = live ? run.mode : (app.attributes.mode ?? "voyage");
  const controls = legendOf(app, 0, 1);
  if (flyingDevice(app) === "touch" && !isArmed(mode)) controls.ability = controls.fire;
  const element =
    live && run.localPlayers > 1 ? crewLegend(app, run.localPlayers, mode) : caps(controls, mode);
  element.classList.add("live");
  return element;
}

/** Swaps only the legends. The device changes as a finger lands, and the button under it must stay. */
export function refreshLegends(app: App): void {
  for (const old of app.layer.querySelectorAll(".live")) old.replaceWith(legend(app));
}

/** Who flies with what. */
export function crewLegend(app: App, players: number, mode: Mode | "daily" = "voyage"): HTMLElement {
  const seat = (index: number) => {
    const name = padAt(app, index, players) ? words.padSeat(index) : words.seat(index);
    return h(
      "div",
      "seat",
      h("b", { "data-colour": index }, name),
      caps({ ...legendOf(app, index, players), pause: [] }, mode),
    );
  };
  return h("div", "crew", ...Array.from({ length: players }, (_, index) => seat(index)));
}
