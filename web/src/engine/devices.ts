// Decides which of the browser's input is the game's, and copies only that to SDL. Everything else, from Tab
// and shortcuts to the wheel, stays with the page.
import type { Action, Device } from "./types.ts";

export interface DeviceHooks {
  flying(): boolean;
  steersByMouse(): boolean;
  actionOf(code: string): Action | undefined;
  /** Inside a user gesture. */
  onGesture(device: Device): void;
  /** Whatever is held will not report its release. */
  onKeysLost(): void;
  onFocusLost(): void;
}

/** These would scroll the page from under the player, bound or not. */
const scrollingKey = /^(Arrow|Space$)/;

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

  // A button pressed on the canvas may be released anywhere.
  on(document, "mouseup", ({ button }) => relay.dispatchEvent(new MouseEvent("mouseup", { button })), true);
  const steering = () => hooks.flying() && hooks.steersByMouse();
  on(canvas, "contextmenu", (event) => steering() && event.preventDefault());
  on(canvas, "mousedown", (event) => steering() && event.button === 1 && event.preventDefault());

  const pointerGesture = ({ pointerType }: PointerEvent) => {
    const mouse = hooks.steersByMouse() ? "mouse" : "keyboard";
    hooks.onGesture(pointerType === "mouse" ? mouse : "touch");
  };
  on(host, "keydown", () => hooks.onGesture("keyboard"), true);
  on(host, "pointerdown", pointerGesture, true);
  on(host, "pointerup", pointerGesture, true); // A touch counts as a gesture only when it ends.

  on(canvas, "blur", hooks.onKeysLost);
  // Focus that moves within the shadow root does not reach the host.
  on(host, "focusout", hooks.onFocusLost);
}
