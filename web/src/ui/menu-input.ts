// Turns keys and gamepad presses into menu actions. Tab is never touched, so it can always leave the element.

import type { Navigation } from "../engine/types.ts";
import type { App } from "./app.ts";
import { flightKeys } from "./bindings.ts";
import { type Direction, step } from "./navigation.ts";

const directions: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

/** A player is still hammering fire when the last ship goes. For this long, that does not skip the results. */
const graceMilliseconds = 700;

export function isTyping(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text")
  );
}

export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function listenToMenuInput(app: App): void {
  const { engine, menus, layer, signal } = app;
  let graceEnds = 0;
  /** Keys whose press a menu saw and accepted. Any other is left over from flying, however long it is held. */
  const pressedHere = new Set<string>();

  engine.on("phase", () => pressedHere.clear());
  engine.on("gameover", () => {
    graceEnds = performance.now() + graceMilliseconds;
  });

  function act(press: Navigation): void {
    const { top, cursor } = menus;
    if (!top) return;
    if (press === "back") {
      engine.playSound("back");
      engine.cancelCheck();
      if (top.back) top.back();
      else menus.pop();
    } else if (press === "accept" || press === "start") {
      ((press === "accept" && cursor) || menus.defaultControl)?.click();
    } else {
      if (cursor) step(top.element, cursor, press);
      else menus.focus();
      engine.playSound("move");
    }
  }

  /** Returns whether the browser should do nothing more with the key. */
  function takeKey(event: KeyboardEvent): boolean {
    const { code, key, repeat, target } = event;
    const typing = isTyping(target);
    const direction = directions[code];
    const accepts = code === "Space" || key === "Enter";
    if (!typing) {
      const flying = flightKeys(app.saves.settings.bindings, engine.run.players).includes(code);
      if (repeat ? !pressedHere.has(code) : flying && event.timeStamp < graceEnds)
        return accepts || !!direction;
      pressedHere.add(code);
    }
    if (!repeat && menus.top?.onKey?.(event)) {
      pressedHere.delete(code);
      return true;
    }

    if (typing && (key === "Enter" || (key === "Escape" && target instanceof HTMLInputElement)))
      menus.focus();
    else if (key === "Escape") repeat || act("back");
    else if (typing && key !== "ArrowUp" && key !== "ArrowDown") return false;
    else if (direction) act(direction);
    else if (!accepts) return false;
    else if (target instanceof HTMLButtonElement) return repeat;
    else if (!repeat && !menus.cursor) act("accept");
    return true;
  }

  layer.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Tab" && !event.isComposing && !isShortcut(event) && takeKey(event))
        event.preventDefault();
    },
    { signal },
  );
  layer.addEventListener(
    "keyup",
    (event) => {
      // Space presses a button as it comes up.
      if (!pressedHere.delete(event.code) && event.code === "Space") event.preventDefault();
    },
    { signal },
  );

  layer.addEventListener(
    "click",
    (event) => {
      const firing = event.detail > 0 && (engine.device === "touch" || app.saves.settings.mouseSteering);
      if (firing && event.timeStamp < graceEnds) event.stopPropagation();
      else if (event.composedPath().some((node) => node instanceof HTMLButtonElement))
        engine.playSound("accept");
    },
    { signal, capture: true },
  );

  // A button that was just bound must not also act on the screen that follows.
  let bound = false;
  engine.on("padbutton", (button) => {
    bound = menus.top?.onPadButton !== undefined;
    menus.top?.onPadButton?.(button);
  });
  engine.on("navigate", (press) => {
    if (bound || (press !== "start" && performance.now() < graceEnds)) return;
    if (menus.hidden) {
      if (press === "back" || press === "start") app.toggleInspector();
      return;
    }
    // The engine passes on a pad only while it is this game's to use, so its press is a request for focus.
    if (menus.top && !menus.cursor) menus.focus();
    if (!menus.top?.onNavigate?.(press)) act(press);
  });
  engine.on("frame", () => {
    bound = false;
    menus.top?.onFrame?.();
  });
}
