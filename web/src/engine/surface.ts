// Watches the canvas: its size in device pixels, whether anyone can see it, and its WebGL context.

export interface SurfaceHooks {
  onResize(width: number, height: number, pixelRatio: number): void;
  onVisibility(visible: boolean): void;
  onContext(present: boolean): void;
}

/** Every WebGL 2 device in use can draw to this size. */
const longestSide = 4096;

function devicePixels(entry: ResizeObserverEntry): [number, number] {
  const { width, height } = entry.contentRect;
  const exact = entry.devicePixelContentBoxSize?.[0];
  // The exact size knows how the box snaps to pixels. Safari lacks it, and device emulation falsifies it.
  const near = (pixels: number | undefined, estimate: number) =>
    pixels !== undefined && Math.abs(pixels - estimate) <= 1 ? pixels : Math.round(estimate);
  return [
    near(exact?.inlineSize, width * devicePixelRatio),
    near(exact?.blockSize, height * devicePixelRatio),
  ];
}

export function watchSurface(canvas: HTMLCanvasElement, hooks: SurfaceHooks, signal: AbortSignal): void {
  const sizes = new ResizeObserver(([entry]) => {
    if (!entry?.contentRect.width || !entry.contentRect.height) return;
    const [width, height] = devicePixels(entry);
    const shrink = Math.min(1, longestSide / Math.max(width, height));
    const side = (pixels: number) => Math.max(1, Math.round(pixels * shrink));
    hooks.onResize(side(width), side(height), devicePixelRatio * shrink);
  });
  // Zooming, or moving to another screen, changes the pixels and not the box. Observing anew reports at once.
  const measure = () => {
    sizes.disconnect();
    sizes.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", measure, {
      signal,
      once: true,
    });
  };
  measure();

  let [inView, visible] = [false, false];
  const updateVisibility = () => {
    if (visible === (inView && !document.hidden)) return;
    visible = !visible;
    hooks.onVisibility(visible);
  };
  const view = new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? false;
    updateVisibility();
  });
  view.observe(canvas);
  document.addEventListener("visibilitychange", updateVisibility, { signal });

  const onLost = (event: Event) => {
    event.preventDefault(); // Or the browser would never restore it.
    hooks.onContext(false);
  };
  canvas.addEventListener("webglcontextlost", onLost, { signal });
  canvas.addEventListener("webglcontextrestored", () => hooks.onContext(true), { signal });

  signal.addEventListener("abort", () => {
    sizes.disconnect();
    view.disconnect();
  });
}
