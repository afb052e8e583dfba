// Keeps the page's parts in the regions of the engine's layout. The page says how tall its parts are, and the
// layout says where they go, so the HUD and what lies over it never meet. Over a menu, where there is no HUD,
// notices are at the top and the menu makes room for them.

import type { Region, Regions } from "../../engine/bridge.ts";
import { windowOf } from "../../page.ts";
import type { App } from "./app.ts";

/** What a notice may not lie over. */
const content = "button, input, h1, h2, p, svg, dl, li, table, .panel";
/** A screen rises this far as it enters. */
const rise = 16;

function place(element: HTMLElement, { left, top, width }: Region): void {
  for (const [name, pixels] of Object.entries({ left, top, width }))
    element.style.setProperty(`--${name}`, `${pixels}px`);
}

function covers(notices: Element, screen: Element): boolean {
  const { left, right, bottom, height } = notices.getBoundingClientRect();
  return [...screen.querySelectorAll(content)].some((part) => {
    const box = part.getBoundingClientRect();
    return height > 0 && box.width > 0 && box.top < bottom + rise && box.right > left && box.left < right;
  });
}

/** The gauge has them as its border, which is the only way for a script to read them. */
function unsafeEdges(gauge: HTMLElement) {
  const { clientTop: top, clientLeft: left, clientWidth, clientHeight, offsetWidth, offsetHeight } = gauge;
  return { top, left, right: offsetWidth - clientWidth - left, bottom: offsetHeight - clientHeight - top };
}

export function keepInRegions(app: App): void {
  const { engine, host, layer, signal } = app;
  const { stage } = app.menus;
  const part = (name: string) => layer.querySelector(`.${name}`) as HTMLElement;
  const [gauge, pause, touch] = [part("safe"), part("pause-button"), part("touch")];
  const [tags, notices] = [part("tags"), part("notices")];
  let safe = unsafeEdges(gauge);
  let overlays = {};
  let placed = "";
  /** It only grows while a screen is up, so that no button moves from under a finger as a notice ends. */
  let roomAboveMenu = 0;

  function follow(): void {
    const regions = /playing|replay/.test(engine.phase) && engine.layOut(safe, overlays);
    if (!regions) return;
    const parts = layer.querySelectorAll<HTMLElement>("[data-region]");
    const now = JSON.stringify(regions);
    if (placed === now && [...parts].every((each) => each.style.length > 0)) return;
    placed = now;
    place(pause, regions.pause);
    place(tags, regions.tags);
    place(notices, regions.notices);
    for (const each of parts) {
      const region = regions[each.dataset.region as keyof Regions];
      place(each, region);
      each.hidden = region.width === 0;
    }
  }

  function measure(): void {
    layer.classList.toggle("fills-screen", app.standalone || app.surroundings.fullscreen.value);
    const menu = stage.querySelector(".screen:not(.replay)");
    layer.classList.toggle("over-run", !menu);
    if (menu && (roomAboveMenu > 0 || covers(notices, menu)))
      roomAboveMenu = Math.max(roomAboveMenu, notices.offsetHeight + 8);
    stage.style.setProperty("--notices", `${roomAboveMenu}px`);

    const bar = stage.querySelector<HTMLElement>(".replay > :not(:empty)");
    safe = unsafeEdges(gauge);
    overlays = {
      pads: !touch.hidden,
      tags: tags.offsetHeight,
      notices: notices.offsetHeight,
      bar: bar ? layer.offsetHeight - safe.top - safe.bottom - bar.offsetTop : 0,
    };
    follow();
  }

  // Placing a part may change its height. That is heard of in the next frame, as an observer cannot be.
  let stale = false;
  const { ResizeObserver, MutationObserver } = windowOf(host);
  const sizes = new ResizeObserver(() => {
    stale = true;
  });
  for (const each of [gauge, touch, tags, notices]) sizes.observe(each);
  const contents = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target === stage)) {
      roomAboveMenu = 0;
      stage.style.removeProperty("--notices");
    }
    measure();
  });
  contents.observe(stage, { childList: true });
  contents.observe(notices, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    contents.disconnect();
  });

  engine.on("phase", () => queueMicrotask(measure)); // Once the parts have been drawn for it.
  engine.on("frame", () => {
    if (stale) measure();
    else follow();
    stale = false;
  });
  host.addEventListener("fullscreenchange", measure, { signal });
  measure();
}
