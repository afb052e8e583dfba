// Tells the page of each run, and lets it hold one back first, as a portal does for an advertisement.
import type { WasmEngine } from "../engine/wasm-engine.ts";
import { isTextField } from "../page.ts";

interface Page {
  box: HTMLElement;
  dispatch(name: string, extra?: object): void;
  resultOf(): object;
}

export function announceRuns(engine: WasmEngine, { box, dispatch, resultOf }: Page): void {
  /** While a run is held, what the page has yet to hear of it. */
  let held: Set<string> | undefined;
  let refocus = false;

  function release(): void {
    held = undefined;
    box.inert = false;
    if (refocus && !isTextField(box.ownerDocument.activeElement))
      engine.canvas.focus({ preventScroll: true });
    refocus = false;
  }

  function begin(): void {
    const waits: unknown[] = [];
    const unheard = held;
    // Others are waiting for a match.
    if (!engine.run.online)
      dispatch("beforestart", { waitUntil: (promise: unknown) => void waits.push(promise) });
    if (held !== unheard) return; // A listener has begun another run, which is being held.
    if (waits.length === 0 || !/playing|paused/.test(engine.phase)) {
      if (held) release();
      dispatch("start");
      return;
    }
    const own = new Set(["start"]);
    held = own;
    refocus ||= box.matches(":focus-within");
    box.inert = true;
    engine.hold();
    void Promise.allSettled(waits).then(() => {
      if (held !== own) return;
      engine.letGo();
      release();
      for (const name of own) dispatch(name);
    });
  }

  engine.on("start", begin);
  for (const name of ["score", "wave"] as const)
    engine.on(name, () => (held ? held.add(name) : dispatch(name)));
  for (const name of ["pause", "resume"] as const) engine.on(name, () => held || dispatch(name));
  // The page may put something else in a held run's place.
  engine.on("phase", () => held && !/playing|paused/.test(engine.phase) && release());
  engine.on("gameover", () => dispatch("gameover", { result: resultOf() }));
}
