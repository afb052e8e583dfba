// Rebinding: the table of an input scheme's controls, and the prompt that waits for a new one.

import { actions } from "../../engine/bindings.ts";
import { bindableKeys, defaultEngineSettings } from "../../engine/settings.ts";
import type { Action, Bindings, Pad } from "../../engine/types.ts";
import type { App } from "../app.ts";
import { type Control, controlsOf, type Scheme } from "../bindings.ts";
import { button, type Child, h } from "../dom.ts";
import { standardPad } from "../labels.ts";
import type { Screen } from "../menus.ts";
import { choice, setting } from "../parts/fields.ts";
import { action, dialog } from "../parts/widgets.ts";
import { common, legend } from "../words/first.ts";
import { actionNames, controls as words } from "../words/later.ts";
import { holderOf, rebind } from "./rebind.ts";

const schemes: [Scheme, string][] = [
  ["solo", words.solo],
  ...[0, 1, 2, 3].map((seat): [Scheme, string] => [seat, legend.seat(seat)]),
  ["pad", words.gamepad],
];

/** One table of bindings as it is now. Whichever kind of pad is chosen has the standard one's place in them. */
interface Layout {
  scheme: Scheme;
  kind: string;
  bindings: Bindings;
  nameOf(control: Control): string;
  /** With none, it goes back to its defaults. */
  store(bindings?: Bindings): void;
}

function layoutOf(app: App, scheme: Scheme, pad: Pad): Layout {
  const { bindings, padBindings } = app.saves.settings;
  const ownMap = scheme === "pad" && pad.kind !== "standard";
  return {
    scheme,
    kind: pad.kind,
    bindings: ownMap ? { ...bindings, pad: pad.bindings } : bindings,
    nameOf: (control) => (typeof control === "number" ? pad.nameOf(control) : app.labels.name(control)),
    store(changed) {
      const group = typeof scheme === "number" ? "split" : scheme;
      const { [pad.kind]: _, ...others } = padBindings;
      const usual = { ...bindings, [group]: defaultEngineSettings().bindings[group] };
      if (ownMap)
        app.changeSettings({ padBindings: changed ? { ...others, [pad.kind]: changed.pad } : others });
      else app.changeSettings({ bindings: changed ?? usual });
    },
  };
}

/** What else a change did, or why it was refused. */
function remark({ scheme, bindings, nameOf }: Layout, after: Bindings | undefined, control: Control) {
  const holder = holderOf(bindings, scheme, control);
  if (!holder) return undefined;
  if (!after) return words.refused(nameOf(control), holder);
  if (after === bindings) return words.already(nameOf(control), holder.action);
  const held = (within: Bindings) => controlsOf(within, holder.seat ?? scheme)[holder.action];
  const given = held(after).find((each) => !held(bindings).includes(each));
  return given === undefined
    ? words.taken(nameOf(control), holder)
    : words.swapped(nameOf(control), holder, nameOf(given));
}

function captureScreen(app: App, layout: Layout, does: Action, slot: number): () => Screen {
  const { scheme, bindings } = layout;

  function bind(control: Control | undefined): void {
    const after = rebind(bindings, scheme, does, slot, control);
    const said = control !== undefined && remark(layout, after, control);
    if (after) layout.store(after);
    if (said) app.say(said);
    app.menus.pop();
  }

  function onKey({ code, target }: KeyboardEvent): boolean {
    // After a Tab to one of the buttons, keys press it.
    if ((target as Element).localName === "button" || (code === "Escape" && does !== "pause")) return false;
    if (!bindableKeys.has(code)) return false;
    bind(code);
    return true;
  }

  function onPadControl({ kind }: Pad, control: number): void {
    if (kind === layout.kind) bind(control);
    else {
      app.say(words.otherPad);
      app.menus.pop();
    }
  }

  return () => {
    const spare = controlsOf(bindings, scheme)[does].length > 1;
    const element = dialog(
      actionNames[does],
      h("p", "prompt", scheme === "pad" ? words.pressPad : words.pressKey),
      h(
        "div",
        "row",
        action(common.cancel, () => app.menus.pop()),
        spare && action(words.clear, () => bind(undefined)),
      ),
    );
    if (scheme === "pad") return { element, onPadControl };
    // Not in `onKey`, which never hears of modifiers.
    element.addEventListener("keydown", ({ code, key, repeat }) => {
      if (!repeat && code !== "Tab" && !bindableKeys.has(code)) app.say(words.unbindable(key));
    });
    return { element, onKey };
  };
}

function slotButton(app: App, layout: Layout, does: Action, slot: number): HTMLElement {
  const control = controlsOf(layout.bindings, layout.scheme)[does][slot];
  const name = control === undefined ? words.add : layout.nameOf(control);
  return button(
    {
      class: control === undefined ? "button slot dim" : "button slot",
      "aria-label": words.slot(does, name),
    },
    () => app.menus.push(captureScreen(app, layout, does, slot)),
    name,
  );
}

export function controlsPage(app: App): () => Child[] {
  const { engine, menus } = app;
  let scheme: Scheme = engine.device === "gamepad" ? "pad" : "solo";
  /** Until one is chosen, it is that of the pad last used. */
  let chosenKind: string | undefined;

  return () => {
    const standard = standardPad(app.saves.settings.bindings);
    const pads = new Map([standard, ...engine.pads].map((each) => [each.kind, each]));
    const pad = pads.get(chosenKind ?? (engine.lastPad ?? standard).kind) ?? standard;
    const layout = layoutOf(app, scheme, pad);
    const schemeChoice = choice(words.bindings, schemes, scheme, (chosen) => {
      scheme = chosen;
      menus.refresh();
    });
    const kinds = [...pads.keys()].map((kind) => [kind, words.padKind(kind)] as const);
    const kindChoice = choice(words.pad, kinds, pad.kind, (kind) => {
      chosenKind = kind;
      menus.refresh();
    });
    kindChoice.classList.add("kinds");
    const slots = (does: Action) => [0, 1].map((slot) => slotButton(app, layout, does, slot));
    const restore = () => {
      layout.store();
      menus.refresh();
    };

    return [
      setting(words.bindings, words.aboutSeats, schemeChoice),
      scheme === "pad" && setting(words.pad, words.aboutPads, kindChoice),
      h(
        "div",
        "bindings",
        ...actions.map((does) => setting(actionNames[does], "", h("div", "slots", ...slots(does)))),
      ),
      h("div", "row footnote", action(words.restore, restore)),
    ];
  };
}
