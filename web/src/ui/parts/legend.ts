// The controls of the device in use, as a line of key caps.

import type { App } from "../app.ts";
import { h } from "../dom.ts";
import type { Legend } from "../labels.ts";
import { flyingDevice } from "../preferences.ts";

function caps(controls: Legend): HTMLElement {
  const entries = Object.entries(controls).filter(([, names]) => names.length > 0);
  return h(
    "dl",
    "legend",
    ...entries.map(([does, names]) =>
      h("div", "", h("dt", "", does), h("dd", "", ...names.map((name) => h("kbd", "", name)))),
    ),
  );
}

export function legend(app: App): HTMLElement {
  const element = caps(app.labels.legend(app.saves.settings.bindings, flyingDevice(app)));
  element.classList.add("live");
  return element;
}

/** Swaps only the legends. The device changes as a finger lands, and the button under it must stay. */
export function refreshLegends(app: App): void {
  for (const old of app.layer.querySelectorAll(".legend.live")) old.replaceWith(legend(app));
}

/** Who flies with what. Gamepads go to the last players first. */
export function crewLegend(app: App, players: number): HTMLElement {
  const { bindings } = app.saves.settings;
  const seat = (scheme: number) => {
    const device = scheme >= players - app.engine.gamepads ? "gamepad" : "keyboard";
    const controls = { ...app.labels.legend(bindings, device, scheme), pause: [] };
    return h(
      "div",
      "seat",
      h("b", "", `P${scheme + 1}${device === "gamepad" ? " pad" : ""}`),
      caps(controls),
    );
  };
  return h("div", "crew", ...Array.from({ length: players }, (_, index) => seat(index)));
}
