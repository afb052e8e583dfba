// Where a node is. A page may put the game into its iframe, whose window is then not this script's.

export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window;

/** Whether some of `element` is within `margin` pixels of its window. An observer knows more, but later. */
export function isInWindow(element: Element, margin = 0): boolean {
  const { top, right, bottom, left, width, height } = element.getBoundingClientRect();
  const { innerWidth, innerHeight } = windowOf(element);
  const gap = Math.max(-bottom, -right, top - innerHeight, left - innerWidth);
  return width * height > 0 && gap < margin;
}

/** Reports whether more than a sliver of `element` is in view, or within `margin` pixels of that. */
export function watchView(
  element: Element,
  margin: number,
  onChange: (inView: boolean) => void,
  signal: AbortSignal,
): void {
  const threshold = 0.01;
  const observer = new (windowOf(element).IntersectionObserver)(
    (entries) => onChange((entries.at(-1)?.intersectionRatio ?? 0) >= threshold),
    { threshold, rootMargin: `${margin}px` },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** A field in which keys are text. */
export const isTextField = (element: Element | null): boolean =>
  !!element?.matches(":read-write, textarea, input[readonly], [role=textbox]");

/** The nearest `lang` on or above an element, through shadow roots. Empty if there is none, or it says "unknown". */
export function pageLanguage(element: Element | undefined): string {
  if (!element) return "";
  return (
    element.closest("[lang]")?.getAttribute("lang") ??
    pageLanguage((element.getRootNode() as ShadowRoot).host)
  );
}
