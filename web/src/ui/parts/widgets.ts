// The pieces that screens are put together from.

import type { App } from "../app.ts";
import { button, type Child, h } from "../dom.ts";
import { type IconName, icon } from "./icons.ts";

/** A screen's outermost element. It can hold focus itself, so a click on its background keeps the keys here. */
export function screen(kind: string, label: string, ...children: Child[]): HTMLElement {
  return h(
    "div",
    { class: `screen ${kind}`, role: "dialog", "aria-label": label, tabindex: -1 },
    ...children,
  );
}

export function action(label: Child, press: () => void): HTMLButtonElement {
  return button("button", press, label);
}

/** The button that one press of Enter, Space or Start takes. */
export function primary(press: () => void, ...children: Child[]): HTMLButtonElement {
  return button({ class: "button primary", "data-default": true }, press, ...children);
}

export function tool(name: IconName, label: string, press: () => void): HTMLButtonElement {
  return button({ class: "tool", "aria-label": label, title: label }, press, icon(name));
}

export function badge(text: string, gold = false): HTMLElement {
  return h("span", gold ? "badge gold" : "badge", text);
}

/** A full-height page with a heading, a way back, and a body that scrolls. */
export function sheet(app: App, title: string, beside: Child, ...body: Child[]): HTMLElement {
  const pane = h("div", "scroll", ...body);
  // With no control inside to move to, the pane itself takes the arrow keys.
  if (!pane.querySelector("button, input")) {
    for (const [name, value] of Object.entries({ tabindex: "0", role: "group", "aria-label": title })) {
      pane.setAttribute(name, value);
    }
  }
  const back = tool("back", "Back", () => app.menus.pop());
  const page = h("div", "page", h("div", "heading", back, h("h2", "", title), beside), pane);
  if (!page.querySelector("[data-default]")) back.dataset.default = "";
  return screen("sheet", title, page);
}

/** A small panel in the middle of the game. */
export function dialog(title: string, ...body: Child[]): HTMLElement {
  return screen("centred", title, h("div", "panel scroll", h("h2", "", title), ...body));
}

/** A row of buttons of which one is pressed. */
export function choice<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const buttons = options.map(([value, text], index) =>
    button(
      { "aria-pressed": String(value === chosen) },
      () => {
        for (const [at, each] of buttons.entries()) each.setAttribute("aria-pressed", String(at === index));
        choose(value);
      },
      text,
    ),
  );
  return h("div", { class: "choice", role: "group", "aria-label": label }, ...buttons);
}

/** A choice between a sheet's pages. The open one is where focus starts. */
export function tabs<Value>(...options: Parameters<typeof choice<Value>>): HTMLElement {
  const element = choice(...options);
  element.classList.add("tabs");
  element.querySelector("[aria-pressed=true]")?.setAttribute("data-default", "");
  return element;
}

export function setting(label: string, hint: string, control: HTMLElement): HTMLElement {
  return h("div", "setting", h("div", "", label, hint && h("small", "", hint)), control);
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): HTMLElement {
  const element = button({ class: "switch", role: "switch", "aria-label": label }, () => {
    show(element.getAttribute("aria-checked") !== "true");
    set(element.getAttribute("aria-checked") === "true");
  });
  const show = (value: boolean) => {
    element.setAttribute("aria-checked", String(value));
    element.replaceChildren(h("span", { "aria-hidden": "true" }, value ? "On" : "Off"));
  };
  show(on);
  return element;
}

/** A slider from 0 to 1, shown as a percentage. */
export function slider(label: string, value: number, set: (value: number) => void): HTMLElement {
  const input = h("input", {
    type: "range",
    "aria-label": label,
    step: 5,
    "data-nudge": 10,
    value: value * 100,
  });
  const figure = h("span", { "aria-hidden": "true" }, `${input.value}%`);
  input.addEventListener("input", () => {
    figure.textContent = `${input.value}%`;
    set(input.valueAsNumber / 100);
  });
  return h("div", "slider", input, figure);
}

export function figures(entries: (readonly [label: string, value: string] | false)[]): HTMLElement {
  return h(
    "dl",
    "figures",
    ...entries.map((entry) => entry && h("div", "", h("dt", "", entry[0]), h("dd", "", entry[1]))),
  );
}
