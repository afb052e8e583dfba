// Whether a call from the page may move focus to the game.
import { isTextField, windowOf } from "../page.ts";

const presses = /^(click|submit|touchend|(pointer|mouse)(up|down))$/;

/** The focused element of the whole page, as far out and as far in as this origin may look. */
function focusedElement(host: Element): Element | null {
  let outermost = host;
  for (let frame: Element | null = host; frame; frame = windowOf(frame).frameElement) outermost = frame;
  let focused = outermost.ownerDocument.activeElement;
  for (;;) {
    const inner = (focused?.shadowRoot ?? (focused as HTMLIFrameElement | null)?.contentDocument)
      ?.activeElement;
    if (!inner) return focused;
    focused = inner;
  }
}

/**
 * The page's own Play button should leave the keys working. But each key that someone types also counts as a
 * gesture for some seconds, so a field loses focus only to the click or the Enter that is being handled.
 */
export function mayTakeFocus(host: Element): boolean {
  if (!navigator.userActivation?.isActive && !windowOf(host).navigator.userActivation?.isActive) return false;
  const focused = focusedElement(host);
  if (!isTextField(focused) && !focused?.matches("select, iframe")) return true;
  const cause = window.event;
  return !!cause?.isTrusted && (presses.test(cause.type) || (cause as KeyboardEvent).key === "Enter");
}
