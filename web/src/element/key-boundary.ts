// Where the game's keys end and the page's begin. What the game consumes, the page does not hear, and a game
// that cannot be seen consumes nothing.
import { isInWindow, isTextField, watchView } from "../page.ts";

const neverOurs = /^(Tab|F\d+|Control|Meta|Alt)$/;
/** What a field tells the whole page as it is typed in. */
const editingEvents =
  "beforeinput input textInput compositionstart compositionupdate compositionend cut copy".split(" ");
/** Safari sends the key that ends a composition after it has ended, with only this code to tell it by. */
const inputMethodKeyCode = 229;
const movesValue = /^(Arrow|Page|Home$|End$)/;

/** Whether the game has acted on a key, or the browser is about to for one of the game's controls. */
function isConsumed(event: KeyboardEvent, focused: Element | null): boolean {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || neverOurs.test(key)) return false;
  if (event.defaultPrevented) return true;
  if (isTextField(focused)) return key !== "Escape";
  if (key === " " || key === "Enter") return !!focused?.matches("button, input, select, summary, a[href]");
  return movesValue.test(key) && !!focused?.matches("input, select");
}

export function guardKeys(root: ShadowRoot, box: HTMLElement, signal: AbortSignal): void {
  const on = (name: string, listener: (event: KeyboardEvent) => void, capture = false) =>
    root.addEventListener(name, listener as EventListener, { signal, capture });

  // The page hears all of a key press or none of it, so that it never sees a key stay down.
  const consumed = new Set<string>();
  on("keydown", (event) => {
    const ours = isConsumed(event, root.activeElement);
    if (ours) event.stopPropagation();
    if (!ours) consumed.delete(event.code);
    else if (!event.repeat) consumed.add(event.code);
  });
  on("keypress", (event) => consumed.has(event.code) && event.stopPropagation());
  on("keyup", (event) => consumed.delete(event.code) && event.stopPropagation());

  // An input method's Enter, Escape and arrows are neither the game's nor the page's.
  const leaveToInputMethod = (event: KeyboardEvent) => {
    if (!isTextField(root.activeElement) || !(event.isComposing || event.keyCode === inputMethodKeyCode))
      return;
    event.stopPropagation();
    consumed.add(event.code);
  };
  on("keydown", leaveToInputMethod, true);
  for (const name of editingEvents) on(name, (event) => event.stopPropagation());
  on("paste", (event) => isTextField(root.activeElement) && event.stopPropagation());

  const giveUpFocus = () => (root.activeElement as HTMLElement | null)?.blur();
  watchView(box, 0, (inView) => inView || giveUpFocus(), signal);
  // A script may focus a game that is out of view, perhaps on its way in. If a key comes first, it is the page's.
  const refuseUnseen = (event: KeyboardEvent) => {
    if (isInWindow(box)) return;
    event.stopPropagation();
    giveUpFocus();
    root.host.ownerDocument.activeElement?.dispatchEvent(new KeyboardEvent(event.type, event));
  };
  on("keydown", refuseUnseen, true);
}
