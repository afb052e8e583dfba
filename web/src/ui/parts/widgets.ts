// The pieces that screens are put together from.

import type { App } from "../app.ts";
import { button, type Child, h, setText } from "../dom.ts";
import { common } from "../words/first.ts";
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

export function badge(text: string, tone: "plain" | "gold" | "warning" = "plain"): HTMLElement {
  return h("span", `badge ${tone}`, text);
}

/** A name as its owner wrote it, whatever its direction and whatever a browser's translator would make of it. */
export const playerName = (name: string): HTMLElement => h("bdi", { translate: "no" }, name);

export const unsavedBadge = (): HTMLElement => badge(common.notSaved, "warning");

/** Says what of a finished run is not stored. The database answers late, so saving.ts keeps it up to date. */
export function scoreWarning(
  { saves }: App,
  id: string,
  element: HTMLElement = h("span", { class: "badge warning", "data-score": id }),
): HTMLElement {
  const text = saves.isUnsaved(id)
    ? common.notSaved
    : saves.replays.isUnsaved(id)
      ? common.replayNotSaved
      : "";
  setText(element, text);
  element.hidden = !text;
  return element;
}

/** What sets a run apart from one flown unaided from its start. */
export function runBadges({ assisted, practice }: { assisted: boolean; practice?: boolean }): Child[] {
  return [assisted && badge(common.assisted), practice && badge(common.practice)];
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
  const back = tool("back", common.back, () => app.menus.pop());
  const page = h("div", "page", h("div", "heading", back, h("h2", "", title), beside), pane);
  if (!page.querySelector("[data-default]")) back.dataset.default = "";
  return screen("sheet", title, page);
}

/** A small panel in the middle of the game. */
export function dialog(title: string, ...body: Child[]): HTMLElement {
  return screen("centred", title, h("div", "panel scroll", h("h2", "", title), ...body));
}

export type Answer = [label: string, act: () => void];

/** Asks before something that cannot be undone. The first answer, which Escape also gives, does nothing. */
export function question(
  { menus }: App,
  title: string,
  text: Child,
  decline: string,
  ...answers: (Answer | false)[]
): void {
  const answering = (act: () => void) => () => {
    menus.pop();
    act();
    menus.refresh();
  };
  menus.push(() => ({
    element: dialog(
      title,
      h("p", "dim", text),
      h(
        "div",
        "row",
        primary(() => menus.pop(), decline),
        ...answers.map((answer) => answer && action(answer[0], answering(answer[1]))),
      ),
    ),
  }));
}

export function figures(entries: (readonly [label: string, value: string] | false)[]): HTMLElement {
  return h(
    "dl",
    "figures",
    ...entries.map((entry) => entry && h("div", "", h("dt", "", entry[0]), h("dd", "", entry[1]))),
  );
}
