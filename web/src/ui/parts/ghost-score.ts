// In a race, how the ghost is doing.

import type { App } from "../app.ts";
import { h, setText } from "../dom.ts";
import { common } from "../words/first.ts";

export function ghostScore({ engine }: App): HTMLElement {
  const element = h("p", { class: "ghost-score caps", hidden: true });
  const show = () => {
    const { ghostScore: final, ghostScoreNow } = engine.run;
    if (final !== null) setText(element, common.ghostRace(ghostScoreNow ?? 0, final));
  };
  engine.on("frame", () => element.hidden || show());
  engine.on("phase", () => {
    element.hidden = engine.state.phase !== "playing" || engine.run.ghostScore === null;
    show();
  });
  return element;
}
