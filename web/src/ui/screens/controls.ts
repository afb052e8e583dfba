// Rebinding: the table of an input scheme's controls, and the prompt that waits for a new one.

import { actions } from "../../engine/bindings.ts";
import { defaultEngineSettings, scancodes } from "../../engine/settings.ts";
import type { Action } from "../../engine/types.ts";
import type { App } from "../app.ts";
import { type Control, controlsOf, rebind, type Scheme } from "../bindings.ts";
import { button, type Child, h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { action, choice, dialog, setting } from "../parts/widgets.ts";
import { actionNames } from "../words.ts";

const schemes: [Scheme, string][] = [
  ["solo", "Solo"],
  [0, "P1"],
  [1, "P2"],
  [2, "P3"],
  [3, "P4"],
  ["pad", "Gamepad"],
];

function captureScreen(app: App, scheme: Scheme, does: Action, slot: number): () => Screen {
  function bind(control: Control | undefined): void {
    const bindings = rebind(app.saves.settings.bindings, scheme, does, slot, control);
    if (bindings) app.changeSettings({ bindings });
    else if (control !== undefined) app.say(`${app.labels.name(control)} is another action's only control.`);
    app.menus.pop();
  }

  function onKey({ code, target }: KeyboardEvent): boolean {
    // After a Tab to one of the buttons, keys press it.
    if (target instanceof HTMLButtonElement || (code === "Escape" && does !== "pause")) return false;
    if (!scancodes.has(code)) return false;
    bind(code);
    return true;
  }

  return () => {
    const spare = controlsOf(app.saves.settings.bindings, scheme)[does].length > 1;
    const element = dialog(
      actionNames[does],
      h("p", "prompt", scheme === "pad" ? "Press a gamepad button" : "Press a key"),
      h(
        "div",
        "row",
        action("Cancel", () => app.menus.pop()),
        spare && action("Clear", () => bind(undefined)),
      ),
    );
    return scheme === "pad" ? { element, onPadButton: bind } : { element, onKey };
  };
}

export function controlsPage(app: App): () => Child[] {
  let scheme: Scheme = app.engine.device === "gamepad" ? "pad" : "solo";

  function slotButton(does: Action, slot: number): HTMLElement {
    const control = controlsOf(app.saves.settings.bindings, scheme)[does][slot];
    const name = control === undefined ? "Add" : app.labels.name(control);
    return button(
      {
        class: control === undefined ? "button slot dim" : "button slot",
        "aria-label": `${actionNames[does]}: ${name}`,
      },
      () => app.menus.push(captureScreen(app, scheme, does, slot)),
      name,
    );
  }

  function restore(): void {
    const group = typeof scheme === "number" ? "split" : scheme;
    app.changeSettings({
      bindings: { ...app.saves.settings.bindings, [group]: defaultEngineSettings().bindings[group] },
    });
    app.menus.refresh();
  }

  return () => [
    setting(
      "Bindings",
      "P1 to P4 share the keyboard in co-op",
      choice("Bindings", schemes, scheme, (chosen) => {
        scheme = chosen;
        app.menus.refresh();
      }),
    ),
    h(
      "div",
      "bindings",
      ...actions.map((does) =>
        setting(actionNames[does], "", h("div", "slots", slotButton(does, 0), slotButton(does, 1))),
      ),
    ),
    h("div", "row footnote", action("Restore defaults", restore)),
  ];
}
