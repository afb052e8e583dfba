// The processor's time in each recent frame, as a bar of its ticks with the view's time, to draw and to sound, on top.
const frames = 120;
const svgNamespace = "http://www.w3.org/2000/svg";

export class FrameGraph {
  readonly element = document.createElementNS(svgNamespace, "svg");
  readonly #view = this.#addPath("view");
  readonly #ticks = this.#addPath("ticks");
  /** In milliseconds. */
  #samples: { ticks: number; view: number }[] = [];

  constructor() {
    this.element.setAttribute("viewBox", `0 0 ${frames} 1`);
    this.element.setAttribute("preserveAspectRatio", "none");
    this.element.setAttribute("role", "img");
    this.element.setAttribute("aria-label", "The time of recent frames");
  }

  /** Takes nanoseconds. */
  add(ticks: number, view: number): void {
    this.#samples = [...this.#samples.slice(1 - frames), { ticks: ticks / 1e6, view: view / 1e6 }];
    const scale = this.scale;
    const bars = (height: (sample: { ticks: number; view: number }) => number) =>
      this.#samples
        .map((sample, i) => `M${frames - this.#samples.length + i} 1v${-height(sample) / scale}h.8V1z`)
        .join("");
    this.#view.setAttribute(
      "d",
      bars((sample) => sample.ticks + sample.view),
    );
    this.#ticks.setAttribute(
      "d",
      bars((sample) => sample.ticks),
    );
  }

  /** The milliseconds at the top: a power of two, so that it seldom jumps. The tallest twentieth may overflow. */
  get scale(): number {
    const totals = this.#samples.map(({ ticks, view }) => ticks + view).sort((a, b) => b - a);
    return 2 ** Math.ceil(Math.log2(Math.max(1, totals[Math.floor(totals.length / 20)] ?? 0)));
  }

  mean(part: "ticks" | "view"): number {
    return this.#samples.reduce((sum, sample) => sum + sample[part], 0) / Math.max(1, this.#samples.length);
  }

  #addPath(name: string): SVGPathElement {
    const path = document.createElementNS(svgNamespace, "path");
    path.classList.add(name);
    return this.element.appendChild(path);
  }
}
