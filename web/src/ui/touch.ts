// Two-thumb controls. The left half of the screen is a stick that appears wherever the thumb lands; the right
// half is fire, apart from the ability's button. Touches are read from the canvas, and what is drawn over it
// is only a picture of them.

import type { App } from "./app.ts";
import { type Child, h, svg } from "./dom.ts";
import { abilityIcon, isArmed } from "./labels.ts";
import { icon } from "./parts/icons.ts";

/** CSS pixels from the stick's centre to full push. */
const reach = 52;
/** A thumb this far outside the ability's button still presses it. */
const slack = 14;

type Role = "stick" | "fire" | "ability";

const pad = (name: string, region: Role, ...face: Child[]) =>
  h("div", { class: `pad ${name}`, "data-region": region }, ...face);

export function touchControls(app: App): HTMLElement {
  const { engine, signal } = app;
  const { canvas } = engine;
  const knob = svg("circle", { class: "knob", r: reach / 2.2 });
  const stick = svg("g", "", svg("circle", { r: reach }), knob);
  const ability = pad("ability", "ability");
  const picture = h(
    "div",
    { class: "touch", "aria-hidden": "true", hidden: true },
    pad("rest", "stick", icon("ship")),
    pad("fire", "fire", icon("fire")),
    ability,
    svg("svg", "stick", stick),
  );

  const fingers = new Map<number, Role>();
  let centre = { x: 0, y: 0 };
  let push = { x: 0, y: 0 };
  let flying = false;
  let unarmed = false;

  function publish(): void {
    const held = (role: Role) => [...fingers.values()].includes(role);
    if (!held("stick")) push = { x: 0, y: 0 };
    for (const role of ["stick", "fire", "ability"] as const)
      picture.classList.toggle(`${role}-held`, held(role));
    stick.setAttribute("transform", `translate(${centre.x} ${centre.y})`);
    knob.setAttribute("transform", `translate(${push.x * reach} ${push.y * reach})`);
    engine.setTouch({ ...push, fire: held("fire"), ability: held("ability") });
  }

  function roleOf({ offsetX, clientX, clientY }: PointerEvent): Role {
    const { x, y, width } = ability.getBoundingClientRect();
    const apart = Math.hypot(clientX - x - width / 2, clientY - y - width / 2);
    if (width > 0 && apart < width / 2 + slack) return "ability";
    if (offsetX < canvas.clientWidth / 2) return "stick";
    return unarmed ? "ability" : "fire";
  }

  function press(event: PointerEvent): void {
    if (!flying || event.pointerType === "mouse") return;
    picture.hidden = false;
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

  function follow(): void {
    flying = engine.state.phase === "playing";
    const { mode, ships, seat } = engine.run;
    unarmed = !isArmed(mode);
    ability.replaceChildren(icon(abilityIcon(mode, ships[seat ?? 0] ?? 0)));
    picture.hidden = !flying || engine.device !== "touch";
    picture.classList.toggle("unarmed", unarmed);
    canvas.classList.toggle("flying", flying);
    if (flying || fingers.size === 0) return;
    fingers.clear();
    publish();
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", lift, { signal });
  canvas.addEventListener("pointercancel", lift, { signal });
  // `touch-action` stops scrolling and zoom, but not a long press's menu or Safari's magnifier.
  canvas.addEventListener("touchstart", (event) => flying && event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  engine.on("phase", follow);
  engine.on("device", follow);
  follow();
  return picture;
}
