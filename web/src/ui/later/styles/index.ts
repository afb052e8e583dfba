// The style sheets of the screens that load later.

import type { App } from "../../app.ts";
import duel from "./duel.css";
import help from "./help.css";
import news from "./news.css";
import story from "./story.css";
import tiles from "./tiles.css";

const styled = new WeakSet<App>();

export function addStyles(app: App): void {
  if (!styled.has(app)) app.addStyles(tiles + story + news + duel + help, app.signal);
  styled.add(app);
}
