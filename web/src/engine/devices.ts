// Decides which of the browser's input is the game's, and copies only that to SDL. Everything else, from Tab
// and shortcuts to the wheel, stays with the page.
import { isTextField } from "../page.ts";
import type { Action, Device } from "./types.ts";

export interface DeviceHooks {
  flying(): boolean;
  steersByMouse(): boolean;
  device(): Device;
  onMouseAim(): void;
  actionOf(code: string): Action | undefined;
  /** Inside a user gesture. */
  onGesture(device: Device): void;
  /** Whatever is held will not report its release. */
  onKeysLost(): void;
  onFocusLost(): void;
}

/** These would scroll the page from under the player, bound or not. */
const scrollingKey = /^(Arrow|Space$)/;
const [middle, right] = [1, 2];
/** Pixels. A knock on the desk does not change the prompts. */
const nudge = 24;

export function listenToDevices(
  host: HTMLElement,
  canvas: HTMLCanvasElement,
  relay: EventTarget,
  hooks: DeviceHooks,
  signal: AbortSignal,
): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    target: EventTarget,
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    capture = false,
  ) => target.addEventListener(name, listener as EventListener, { signal, capture });
  const copyKey = ({ type, code }: KeyboardEvent) => relay.dispatchEvent(new KeyboardEvent(type, { code }));

  on(canvas, "keydown", (event) => {
    // macOS sends no keyup for a key released under Command.
    if (event.metaKey) hooks.onKeysLost();
    if (event.ctrlKey || event.metaKey || event.altKey || !hooks.flying()) return;
    const action = hooks.actionOf(event.code);
    if (action || scrollingKey.test(event.code)) event.preventDefault();
    // A pause key that is still held from the menu must not pause again.
    if (action && !(event.repeat && action === "pause")) copyKey(event);
  });
  on(canvas, "keyup", copyKey);

  // The browser's own answer to a button that went down in flight would come after the flight may have ended.
  let [lastPressInFlight, middleIsOurs, givesFocus] = [false, false, false];
  const page = canvas.ownerDocument;
  const onPress = (event: MouseEvent) => {
    lastPressInFlight = hooks.flying();
    givesFocus = !canvas.matches(":focus");
    middleIsOurs ||= event.button === middle && !isTextField(event.composedPath()[0] as Element);
    if (lastPressInFlight && event.button === middle && hooks.steersByMouse()) event.preventDefault();
    // Firefox opens its menu for this without asking.
    if (event.button === right && event.shiftKey) hooks.onKeysLost();
  };
  // On Linux, the middle button pastes as it comes up.
  const cancelPaste = (event: MouseEvent) =>
    event.button === middle && middleIsOurs && event.preventDefault();
  // A button pressed on the canvas may be released anywhere.
  const copyRelease = ({ button }: MouseEvent) => relay.dispatchEvent(new MouseEvent("mouseup", { button }));
  // A menu swallows the release of every key that is down.
  const onMenu = (event: MouseEvent) => {
    if (lastPressInFlight || hooks.flying()) event.preventDefault();
    lastPressInFlight = false;
  };
  const forgetMiddle = ({ button }: MouseEvent) => {
    middleIsOurs &&= button !== middle;
  };
  on(page, "mousedown", forgetMiddle, true);
  on(host, "mousedown", onPress, true);
  // By now SDL has heard it, and the click that gives the game its focus should fire nothing.
  on(host, "mousedown", () => givesFocus && hooks.onKeysLost());
  on(page, "mouseup", copyRelease, true);
  on(page, "mouseup", cancelPaste, true);
  on(page, "auxclick", cancelPaste, true);
  on(host, "contextmenu", onMenu, true);
  on(page, "contextmenu", (event) => event.defaultPrevented || hooks.onKeysLost());

  // SDL places the pointer within the canvas's bounding rectangle, which is wrong once a page turns or mirrors
  // the game. Offsets allow for any transform, so each move is followed by one that SDL will read rightly.
  let moved = 0;
  on(canvas, "mousemove", ({ isTrusted, offsetX, offsetY, movementX, movementY }) => {
    if (!isTrusted || !hooks.steersByMouse()) return;
    moved = hooks.flying() ? moved + Math.hypot(movementX, movementY) : 0;
    if (moved > nudge) hooks.onMouseAim();
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const clientX = left + (offsetX / canvas.clientWidth) * width;
    const clientY = top + (offsetY / canvas.clientHeight) * height;
    canvas.dispatchEvent(new MouseEvent("mousemove", { clientX, clientY }));
  });

  const pointerGesture = (event: PointerEvent) => {
    const inFlight = hooks.flying() && event.composedPath()[0] === canvas;
    // A mouse that only clicks through menus leaves the flying to the keyboard.
    const steers = hooks.steersByMouse() && (inFlight || hooks.device() === "mouse");
    hooks.onGesture(event.pointerType !== "mouse" ? "touch" : steers ? "mouse" : "keyboard");
  };
  const keyGesture = ({ code }: KeyboardEvent) => {
    const action = hooks.actionOf(code);
    const besideMouse =
      hooks.device() === "mouse" && hooks.flying() && action !== "left" && action !== "right";
    if (!besideMouse) moved = 0;
    hooks.onGesture(besideMouse ? "mouse" : "keyboard");
  };
  on(host, "keydown", keyGesture, true);
  on(host, "pointerdown", pointerGesture, true);
  on(host, "pointerup", pointerGesture, true); // A touch counts as a gesture only when it ends.

  on(canvas, "blur", hooks.onKeysLost);
  // Focus that moves within the shadow root does not reach the host.
  on(host, "focusout", hooks.onFocusLost);
}
