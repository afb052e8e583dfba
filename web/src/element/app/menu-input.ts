// Turns keys and gamepad presses into menu actions. Tab is never touched, so it can always leave the element.

import { actionOf } from "../../engine/bindings.ts";
import { isTextField } from "../../page.ts";
import { type Direction, type Navigation, step } from "../../widgets/navigation.ts";
import type { App } from "./app.ts";
import { setMuted, toggleFullscreen } from "./preferences.ts";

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

const inFlight = ({ saves, engine }: App, code: string) =>
  actionOf(saves.settings.bindings, engine.run.localPlayers, code);

/** A pause menu's `onKey`. A key that a menu needs is left to it, whatever it does in flight. */
export const resumeOnPauseKey =
  (app: App) =>
  ({ code, key }: KeyboardEvent): boolean => {
    const resumes =
      inFlight(app, code) === "pause" && code !== "Space" && key !== "Enter" && !(code in directions);
    if (resumes) app.engine.resume();
    return resumes;
  };

/** A letter, or the start of one. */
const writes = (key: string) => /^(\S|Backspace|Dead|Process)$/u.test(key);

/** The key left of 1 is a letter on some layouts, and then a name may begin with it. */
const opensInspector = ({ code, key }: KeyboardEvent) => code === "Backquote" && !/^\p{L}$/u.test(key);

/** The Latin letter that a key types, or on a layout of another script the one at its place. */
const latinLetter = ({ code, key }: KeyboardEvent): string =>
  (/^[\p{Script=Latin} -~]$/u.test(key) ? key : code.replace("Key", "")).toLowerCase();

const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Keys that work on any screen and in flight, unless the player has bound them to something. */
export function listenToShortcuts(app: App): void {
  const { engine, box, root, signal } = app;
  const shortcuts: Record<string, () => void> = {
    m: () => setMuted(app, !engine.muted),
    f: () => toggleFullscreen(app),
    Backquote: app.toggleInspector,
  };
  function onKey(event: KeyboardEvent): void {
    const letter = latinLetter(event);
    const retries = letter === "r" && engine.run.mode === "trick" && /playing|over/.test(engine.phase);
    const shortcut = retries
      ? () => app.tricks.desk.value?.retry()
      : (shortcuts[event.code] ?? shortcuts[letter]);
    if (!shortcut || event.repeat || event.defaultPrevented || isShortcut(event)) return;
    if (isTextField(root.activeElement) || inFlight(app, event.code)) return;
    event.preventDefault();
    shortcut();
  }
  box.addEventListener("keydown", onKey, { signal });
}

export function listenToMenuInput(app: App): void {
  const { engine, menus, layer, signal } = app;
  let graceEnds = 0;
  /** Keys whose press a menu saw and accepted. Any other is left over from flying, however long it is held. */
  const pressedHere = new Set<string>();
  let checking = false;

  engine.on("checking", (progress) => {
    checking = progress !== null;
  });
  engine.on("phase", () => pressedHere.clear());
  engine.on("start", () => {
    graceEnds = 0;
  });
  engine.on("gameover", () => {
    // Nobody hammers fire in a level, and a retry must not wait.
    if (engine.run.mode !== "trick") graceEnds = performance.now() + graceMilliseconds;
  });

  function act(press: Navigation): void {
    const { screen, cursor } = menus;
    if (!screen) return;
    if (press === "back") {
      engine.playSound("back");
      engine.cancelCheck();
      (menus.input.back ?? menus.pop)();
    } else if (press === "accept" || press === "start") {
      ((press === "accept" && cursor) || menus.defaultControl)?.click();
    } else {
      if (cursor) step(screen, cursor, press);
      else menus.focus();
      engine.playSound("move");
    }
  }

  /** Returns whether the browser should do nothing more with the key. */
  function takeKey(event: KeyboardEvent): boolean {
    const { code, key, repeat } = event;
    const target = event.target as Element;
    const typing = isTextField(target);
    const direction = directions[code];
    const accepts = code === "Space" || key === "Enter";
    if (!typing) {
      const flying = (inFlight(app, code) ?? "pause") !== "pause";
      if (repeat ? !pressedHere.has(code) : flying && event.timeStamp < graceEnds)
        return accepts || !!direction;
      pressedHere.add(code);
      const field = menus.input.field?.current;
      if (field && writes(key) && !opensInspector(event)) {
        graceEnds = 0; // One who has begun a name has stopped flying.
        // The browser gives the letter to whatever has focus once this key's listeners have run.
        field.focus({ preventScroll: true });
        field.select();
        return false;
      }
    }
    if (!repeat && menus.input.onKey?.(event)) {
      pressedHere.delete(code);
      return true;
    }

    // With nothing to go back to, Escape is the page's: it may close a dialog that the game is in.
    if (key === "Escape" && !typing && !menus.canGoBack && !checking) return false;
    if (typing && (key === "Enter" || key === "Escape")) menus.focus();
    else if (key === "Escape") repeat || act("back");
    else if (typing && key !== "ArrowUp" && key !== "ArrowDown") return false;
    else if (direction) act(direction);
    else if (!accepts) return false;
    else if (target.localName === "button") return repeat;
    else if (!repeat && !menus.cursor) act("accept");
    return true;
  }

  layer.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Tab" && !isShortcut(event) && takeKey(event)) event.preventDefault();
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

  /** The screen that a double click began on. Its second half must not press what the first has put there. */
  let clickedOn: unknown;
  const isStray = ({ detail }: MouseEvent) => detail > 1 && clickedOn !== menus.top;
  layer.addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), { signal });
  layer.addEventListener(
    "click",
    (event) => {
      const firing = event.detail > 0 && (engine.device === "touch" || engine.device === "mouse");
      if (isStray(event) || (firing && event.timeStamp < graceEnds)) return event.stopPropagation();
      clickedOn = menus.top;
      const control = (event.target as Element).closest<HTMLElement>("button, input");
      // Safari does not focus what is clicked, and focus is how a menu knows where the player is.
      if (event.detail > 0 && control && menus.stage.contains(control))
        control.focus({ preventScroll: true });
      if (control?.localName === "button") engine.playSound("accept");
    },
    { signal, capture: true },
  );

  // A control that was just bound must not also act on the screen that follows.
  let bound = false;
  engine.on("padcontrol", ({ pad, control }) => {
    const { onPadControl } = menus.input;
    bound ||= onPadControl !== undefined;
    onPadControl?.(pad.kind, control);
  });
  engine.on("navigate", (press) => {
    if (bound || (press !== "start" && performance.now() < graceEnds)) return;
    if (menus.stage.hidden) {
      if (press === "back" || press === "start") app.toggleInspector();
      return;
    }
    // The engine passes on a pad only while it is this game's to use, so its press is a request for focus.
    if (menus.top && !menus.cursor) menus.focus();
    if (!menus.input.onNavigate?.(press)) act(press);
  });
  engine.on("frame", () => {
    bound = false;
  });
}
