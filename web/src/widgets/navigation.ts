// Moves focus through a menu by direction, for the arrow keys and the gamepad alike. It goes by where things
// are on screen, so it follows whichever layout the container's size has chosen.

export type Direction = "up" | "down" | "left" | "right";
export type Navigation = Direction | "accept" | "back" | "start";

function focusables(within: Element): HTMLElement[] {
  const found = within.querySelectorAll<HTMLElement>("button:enabled, input, textarea, [tabindex='0']");
  return [...found].filter((element) => element.getClientRects().length > 0);
}

/** A box as [start, end] along the direction of travel, then [start, end] across it. */
function extents(element: Element, direction: Direction): [number, number, number, number] {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  if (direction === "down") return [top, bottom, left, right];
  if (direction === "up") return [-bottom, -top, left, right];
  return direction === "right" ? [left, right, top, bottom] : [-right, -left, top, bottom];
}

/** The control nearest to `from` in that direction. */
function neighbour(from: Element, candidates: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const [start, end, low, high] = extents(from, direction);
  const sideways = direction === "left" || direction === "right";
  let best: HTMLElement | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const [otherStart, otherEnd, otherLow, otherHigh] = extents(candidate, direction);
    if (otherStart <= (start + end) / 2 || otherEnd <= end) continue;
    const ahead = Math.max(0, otherStart - end);
    const aside = Math.max(0, otherLow - high, low - otherHigh);
    // Up and down must visit every row, however it is aligned; left and right should stay in theirs.
    const cost = (sideways ? ahead + aside * 50 : ahead * 50 + aside) + Math.abs(otherLow - low) / 100;
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}

/** Focuses without scrolling the host page, then scrolls the menu's own pane to show the control. */
export function focusInPlace(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  const pane = element.parentElement?.closest(".scroll");
  if (!pane) return;
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const margin = Math.max(0, Math.min(inner.height, (outer.height - inner.height) / 2));
  if (inner.top - margin < outer.top) pane.scrollTop += inner.top - margin - outer.top;
  else if (inner.bottom + margin > outer.bottom) pane.scrollTop += inner.bottom + margin - outer.bottom;
}

/** Scrolls a pane by a third of its height. Returns false if it is already at that end. */
function scrollPane(pane: Element | null, direction: Direction): boolean {
  if (!pane || direction === "left" || direction === "right") return false;
  const before = pane.scrollTop;
  pane.scrollTop += ((direction === "up" ? -1 : 1) * pane.clientHeight) / 3;
  return pane.scrollTop !== before;
}

function nudgeSlider(slider: HTMLInputElement, direction: "left" | "right"): void {
  const step = Number(slider.dataset.nudge ?? slider.step);
  slider.valueAsNumber += direction === "left" ? -step : step;
  slider.dispatchEvent(new Event("input"));
  slider.dispatchEvent(new Event("change"));
}

/** Acts on one press of a direction: adjusts a slider, scrolls text, or moves on to the next control. */
export function step(menu: Element, from: Element, direction: Direction): void {
  if (from.matches("input[type=range]") && (direction === "left" || direction === "right")) {
    nudgeSlider(from as HTMLInputElement, direction);
    return;
  }
  const pane = from.closest(".scroll");
  if (pane === from && scrollPane(pane, direction)) return;

  // Controls scrolled out of a pane lie under its header, so the pane is searched first.
  const inPane = pane && neighbour(from, focusables(pane), direction);
  if (!inPane && scrollPane(pane, direction)) return;
  const all = focusables(menu);
  const outside = all.filter((element) => !pane?.contains(element));
  const wrapped = direction === "down" ? all[0] : direction === "up" ? all.at(-1) : undefined;
  const next = inPane ?? neighbour(from, outside, direction) ?? wrapped;
  if (next) focusInPlace(next);
}
