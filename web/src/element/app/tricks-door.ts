// All of trick shots that the first frame needs: when to fetch the rest.

import { signal } from "@preact/signals";
import type { App, Desk, Tricks } from "./app.ts";
import { offerReload } from "./new-version.ts";

export function tricksDoor(appOf: () => App): Tricks {
  const desk = signal<Desk>();
  async function use(act: (opened: Desk) => unknown): Promise<void> {
    const app = appOf();
    if (!desk.peek()) {
      const [late] = await Promise.all([import("../tricks/desk.tsx"), app.engine.loadLateCode()]).catch(
        () => [],
      );
      if (app.signal.aborted) return;
      if (!late) return offerReload(app);
      desk.value ??= new late.TrickDesk(app);
    }
    try {
      await act(desk.peek() as Desk);
    } catch (error) {
      app.fail(error);
    }
  }
  return { desk, use };
}

/** A level may also come from the page's attribute, or inside a replay. */
export function openTricksWhenNeeded({ engine, attributes, tricks, signal: lifetime }: App): void {
  const check = () => (attributes.level || engine.run.mode === "trick") && void tricks.use(() => {});
  engine.on("start", check);
  attributes.addEventListener("change", check, { signal: lifetime });
  check();
}
