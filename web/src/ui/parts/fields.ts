// The controls that a setting is made with.

import { button, h } from "../dom.ts";
import { common } from "../words/first.ts";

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
  const caption = h("div", "", label, hint && h("small", "", hint));
  // As a <label> would, which cannot stand for a row of buttons.
  caption.addEventListener("click", () => {
    const target = control.querySelector<HTMLElement>("input, [aria-pressed=true]") ?? control;
    target.focus({ preventScroll: true });
    if (target === control) control.click();
  });
  return h("div", "setting", caption, control);
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): HTMLElement {
  const element = button({ class: "switch", role: "switch", "aria-label": label }, () => {
    show(element.getAttribute("aria-checked") !== "true");
    set(element.getAttribute("aria-checked") === "true");
  });
  const show = (value: boolean) => {
    element.setAttribute("aria-checked", String(value));
    element.replaceChildren(h("span", { "aria-hidden": "true" }, value ? common.on : common.off));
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
