// A room changes behind a screen's back, perhaps while a name is being typed or a button pressed. So a screen is
// made of parts, and only one whose data has changed is built again.
import type { App } from "../../ui/app.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { focusables, focusInPlace } from "../../ui/navigation.ts";

export interface Live {
  element: HTMLElement;
  update(): void;
}

export function live<Data>(app: App, kind: string, read: () => Data, build: (data: Data) => Child[]): Live {
  const element = h("div", kind);
  let shown: string | undefined;
  function update(): void {
    const data = read();
    const text = JSON.stringify(data);
    if (text === shown) return;
    shown = text;
    const { cursor, top } = app.menus;
    const place = cursor && element.contains(cursor) ? focusables(element).indexOf(cursor) : -1;
    // Focus must not fall to the host page in between.
    if (place >= 0 && top) focusInPlace(top.element);
    setChildren(element, ...build(data));
    const heir = focusables(element)[place];
    if (heir) focusInPlace(heir);
    else if (place >= 0) app.menus.focus();
  }
  update();
  return { element, update };
}
