// Two-thumb controls. The left half of the screen is a stick that appears wherever the thumb lands; the right
// half is fire, apart from the ability's button. Touches are read from the canvas, and what is drawn over it
// is only a picture of them.

import { type ReadonlySignal, signal } from "@preact/signals";
import { isArmed } from "../../screens/legend.tsx";
import type { Thumbs } from "../../screens/overlays.tsx";
import type { App } from "./app.ts";

/** CSS pixels from the stick's centre to full push. */
const reach = 52;
/** A thumb this far outside the ability's button still presses it. */
const slack = 14;

type Role = "stick" | "fire" | "ability";

export function listenToThumbs({ engine, layer, signal: lifetime }: App): ReadonlySignal<Thumbs> {
  const { canvas } = engine;
  const fingers = new Map<number, Role>();
  let centre = { x: 0, y: 0 };
  let push = { x: 0, y: 0 };
  const thumbs = signal<Thumbs>({ held: [], centre, push, reach });
  const flying = () => engine.phase === "playing";

  function publish(): void {
    const held = [...fingers.values()];
    if (!held.includes("stick")) push = { x: 0, y: 0 };
    thumbs.value = { held, centre, push, reach };
    engine.setTouch({ ...push, fire: held.includes("fire"), ability: held.includes("ability") });
  }

  function roleOf({ offsetX, clientX, clientY }: PointerEvent): Role {
    const { x = 0, y = 0, width = 0 } = layer.querySelector(".pad.ability")?.getBoundingClientRect() ?? {};
    const apart = Math.hypot(clientX - x - width / 2, clientY - y - width / 2);
    if (width > 0 && apart < width / 2 + slack) return "ability";
    if (offsetX < canvas.clientWidth / 2) return "stick";
    return isArmed(engine.run.mode) ? "fire" : "ability";
  }

  function press(event: PointerEvent): void {
    if (!flying() || event.pointerType === "mouse" || engine.run.mode === "trick") return;
    canvas.focus({ preventScroll: true });
    const role = roleOf(event);
    if (role === "stick") {
      if ([...fingers.values()].includes("stick")) return;
      centre = { x: event.offsetX, y: event.offsetY };
    }
    fingers.set(event.pointerId, role);
    publish();
  }

  function move({ pointerId, offsetX, offsetY }: PointerEvent): void {
    if (fingers.get(pointerId) !== "stick") return;
    const [x, y] = [offsetX - centre.x, offsetY - centre.y];
    const length = Math.max(reach, Math.hypot(x, y));
    push = { x: x / length, y: y / length };
    // The stick follows a thumb that overshoots, so turning back never takes a long slide.
    centre = { x: offsetX - push.x * reach, y: offsetY - push.y * reach };
    publish();
  }

  function lift({ pointerId, type }: PointerEvent): void {
    if (!fingers.delete(pointerId)) return;
    publish();
    if (type === "pointercancel") engine.pause();
  }

  const options = { signal: lifetime, passive: false };
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", lift, options);
  canvas.addEventListener("pointercancel", lift, options);
  // `touch-action` stops scrolling and zoom, but not a long press's menu or Safari's magnifier.
  canvas.addEventListener(
    "touchstart",
    (event) => flying() && event.cancelable && event.preventDefault(),
    options,
  );
  engine.on("phase", () => {
    if (canvas.classList.toggle("flying", flying()) || fingers.size === 0) return;
    fingers.clear();
    publish();
  });
  return thumbs;
}
