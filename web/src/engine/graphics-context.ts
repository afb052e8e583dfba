// Browsers allow a page about 16 WebGL contexts, and take the oldest away for each one more. So a game holds its
// context only while it wants it, and one that has had it taken gets the next that is given up.
import { nextTask } from "./next-task.ts";

/** How each game that has had its context taken asks for it back. */
const waiting = new Set<() => void>();

function passOn(): void {
  const [first] = waiting;
  first?.();
}

export class GraphicsContext {
  readonly #canvas: HTMLCanvasElement;
  readonly #onChange: (present: boolean) => void;
  /** A lost context hands out no extensions. */
  readonly #control: WEBGL_lose_context | null | undefined;
  #state: "held" | "leaving" | "given up" | "returning" | "taken" = "held";
  #wanted = true;

  constructor(canvas: HTMLCanvasElement, onChange: (present: boolean) => void, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#onChange = onChange;
    this.#control = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", (event) => void this.#lost(event, signal), { signal });
    canvas.addEventListener("webglcontextrestored", () => this.#restored(), { signal });
    signal.addEventListener("abort", () => {
      waiting.delete(this.#reclaim);
      if (this.#state === "held") void nextTask().then(passOn);
    });
  }

  /** It was given up, and is not back yet. */
  get away(): boolean {
    return this.#state !== "held" && this.#state !== "taken";
  }

  want(wanted: boolean): void {
    const comesBack = wanted && !this.#wanted;
    this.#wanted = wanted;
    if (!wanted) waiting.delete(this.#reclaim);
    if (this.#state === "held" && !wanted && this.#control) {
      this.#enter("leaving");
      this.#control.loseContext();
    } else if (this.#state === "given up" && wanted) {
      this.#state = "returning";
      this.#control?.restoreContext();
    } else if (comesBack) this.#reclaim();
  }

  readonly #reclaim = (): void => {
    waiting.delete(this.#reclaim);
    if (this.#state === "taken") this.#control?.restoreContext();
  };

  async #lost(event: Event, signal: AbortSignal): Promise<void> {
    event.preventDefault(); // Or the browser would never restore it.
    if (this.#state !== "leaving") this.#enter("taken");
    await nextTask(); // It cannot be restored until this event is over.
    if (signal.aborted) return;
    if (this.#state === "taken" && this.#wanted) waiting.add(this.#reclaim);
    if (this.#state !== "leaving") return;
    this.#state = "given up";
    if (this.#wanted) this.want(true);
    else passOn();
  }

  #restored(): void {
    waiting.delete(this.#reclaim);
    this.#enter("held");
    this.want(this.#wanted);
  }

  #enter(state: "held" | "leaving" | "taken"): void {
    this.#state = state;
    this.#canvas.classList.toggle("lost", state !== "held");
    const detail = state === "taken" ? this.#reclaim : null;
    this.#canvas.dispatchEvent(new CustomEvent("graphicstaken", { detail }));
    this.#onChange(state === "held");
  }
}
