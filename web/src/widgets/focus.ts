// Focus that falls out of the game takes the keys with it.

/** Calls `rescue` when the element within `container` that had focus has been removed. */
export function keepFocusWithin(container: HTMLElement, rescue: () => void, signal: AbortSignal): void {
  let focused: Node | undefined;
  container.addEventListener("focusin", ({ target }) => {
    focused = target as Node;
  });
  // Some browsers also send this as they remove the element.
  container.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      if (target === focused && focused.isConnected) focused = undefined;
    }),
  );
  const changes = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    rescue();
  });
  changes.observe(container, { childList: true, subtree: true });
  signal.addEventListener("abort", () => changes.disconnect());
}
