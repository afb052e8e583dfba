// Touch in a level. A finger on the field aims at itself, and one on a pad presses that.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { App } from "../app/app.ts";

/** A thumb this many CSS pixels outside a pad still presses it. */
const slack = 5;

/** Returns the roles of the pads that are held. */
export function listenToFingers({ engine, layer, signal: lifetime }: App): ReadonlySignal<string[]> {
  const { canvas } = engine;
  const fingers = new Map<number, string>();
  const held = signal<string[]>([]);
  let point = { pointX: 0, pointY: 0 };

  function publish(): void {
    held.value = [...fingers.values()];
    engine.setTouch({ ...point, ...Object.fromEntries(held.value.map((role) => [role, true])) });
  }

  function move({ pointerId, offsetX, offsetY }: PointerEvent): void {
    if (!fingers.has(pointerId)) return;
    const scale = canvas.width / canvas.clientWidth;
    if (fingers.get(pointerId) === "pointing") point = { pointX: offsetX * scale, pointY: offsetY * scale };
    publish();
  }

  function press(event: PointerEvent): void {
    if (engine.phase !== "playing" || engine.run.mode !== "trick" || event.pointerType === "mouse") return;
    canvas.focus({ preventScroll: true });
    const pad = [...layer.querySelectorAll<HTMLElement>(".over-level .pad")].find((each) => {
      const { x, y, width } = each.getBoundingClientRect();
      return (
        width > 0 &&
        Math.hypot(event.clientX - x - width / 2, event.clientY - y - width / 2) < width / 2 + slack
      );
    });
    fingers.set(event.pointerId, pad?.dataset.role ?? "pointing");
    move(event);
  }

  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId) && publish();
  const options = { signal: lifetime };
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", lift, options);
  canvas.addEventListener("pointercancel", lift, options);
  engine.on("phase", () => {
    fingers.clear();
    held.value = [];
  });
  return held;
}
