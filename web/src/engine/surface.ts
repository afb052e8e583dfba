// Watches the canvas: its size in device pixels, whether anyone can see it, and its WebGL context.
import { isInWindow, watchView, windowOf } from "../page.ts";
import { GraphicsContext } from "./graphics-context.ts";

export interface SurfaceHooks {
  onResize(width: number, height: number, pixelRatio: number): void;
  onVisibility(visible: boolean): void;
  onContext(present: boolean): void;
}

/** Every WebGL 2 device in use can draw to this size. */
const longestSide = 4096;
/** A game this many pixels out of view has its context, so that it is ready when it is seen. */
const nearby = 200;

function devicePixels(entry: ResizeObserverEntry, ratio: number): [number, number] {
  const { width, height } = entry.contentRect;
  const exact = entry.devicePixelContentBoxSize?.[0];
  // The exact size knows how the box snaps to pixels. Safari lacks it, and device emulation falsifies it.
  const near = (pixels: number | undefined, estimate: number) =>
    pixels !== undefined && Math.abs(pixels - estimate) <= 1 ? pixels : Math.round(estimate);
  return [near(exact?.inlineSize, width * ratio), near(exact?.blockSize, height * ratio)];
}

function watchSize(canvas: HTMLCanvasElement, hooks: SurfaceHooks, signal: AbortSignal): void {
  const view = windowOf(canvas);
  const sizes = new view.ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width || !entry.contentRect.height) return;
    const [width, height] = devicePixels(entry, view.devicePixelRatio);
    const shrink = Math.min(1, longestSide / Math.max(width, height));
    const side = (pixels: number) => Math.max(1, Math.round(pixels * shrink));
    hooks.onResize(side(width), side(height), view.devicePixelRatio * shrink);
  });
  // Zooming, or moving to another screen, changes the pixels and not the box. Observing anew reports at once.
  const measure = () => {
    sizes.disconnect();
    sizes.observe(canvas);
    view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`).addEventListener("change", measure, {
      signal,
      once: true,
    });
  };
  measure();
  signal.addEventListener("abort", () => sizes.disconnect());
}

export function watchSurface(canvas: HTMLCanvasElement, hooks: SurfaceHooks, signal: AbortSignal): void {
  const page = canvas.ownerDocument;
  let [inView, visible] = [false, false];
  // A run that starts as the game comes into view waits for its context, rather than pausing for want of it.
  const updateVisibility = () => {
    if (visible === (inView && !page.hidden && !context.away)) return;
    visible = !visible;
    hooks.onVisibility(visible);
  };
  const onContext = (present: boolean) => {
    hooks.onContext(present);
    updateVisibility();
  };
  const onView = (now: boolean) => {
    inView = now;
    updateVisibility();
  };
  const context = new GraphicsContext(canvas, onContext, signal);

  watchSize(canvas, hooks, signal);
  watchView(canvas, 0, onView, signal);
  page.addEventListener("visibilitychange", updateVisibility, { signal });
  watchView(canvas, nearby, (near) => context.want(near), signal);
  // At once, since a page's games all start before the first frame, and would take each other's contexts.
  context.want(isInWindow(canvas, nearby));
}
