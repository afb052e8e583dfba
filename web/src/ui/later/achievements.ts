// The list of achievements, and the news of what a run has earned.

import { achievementIds } from "../../engine/bridge.ts";
import { shipNames } from "../../engine/run-options.ts";
import type { App } from "../app.ts";
import { button, type Child, h } from "../dom.ts";
import type { Earnings } from "../earnings.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { action, sheet } from "../parts/widgets.ts";
import type { Outcome } from "../runs.ts";
import { shipKeys } from "../unlocks.ts";
import { achievementWords, earned as words } from "../words/content.ts";
import { day } from "../words/figures.ts";
import { common } from "../words/first.ts";
import { hangarScreen } from "./hangar.ts";

const shipsOpenedBy = ({ engine }: App, ids: string[]) =>
  shipNames.filter((ship) => ids.includes(shipKeys[ship] ?? "")).map((ship) => engine.look(ship));

function opened(app: App, { achievements, difficulty }: Earnings): string {
  const ships = shipsOpenedBy(app, achievements);
  return ships.length > 0 || difficulty ? words.opened(ships, difficulty) : "";
}

/** One message for all that came at once, as a victory may bring five. A difficulty alone waits for the results. */
export function announce(app: App, news: Earnings): void {
  const { achievements } = news;
  if (achievements.length === 0) return;
  const [only] = achievements.length === 1 ? achievements : [];
  const heading = h("b", "news", icon("star"), words.toast(achievements));
  const detail = opened(app, news) || (only && achievementWords(only)[1]);
  app.say(heading, " ", detail);
}

/** For the results. Each part leads to where it can be seen. */
export function earnedList(app: App, { earned, run }: Outcome): Child {
  const open = (screen: () => Screen) => () => app.menus.push(screen);
  const ids = earned.achievements;
  const news = opened(app, earned);
  const parts = [
    ids.length > 0 &&
      button(
        { class: "button", "aria-label": words.toast(ids) },
        open(achievementsScreen(app)),
        icon("star"),
        words.names(ids),
      ),
    news && action(news, open(hangarScreen(app, run.online ? undefined : run.players))),
  ];
  return parts.some(Boolean) && h("div", "row earnings", ...parts);
}

export function achievementsScreen(app: App): () => Screen {
  return () => {
    const { achievements: dates = {} } = app.saves.save.progress;
    const items = achievementIds.map((id) => {
      const [name, text] = achievementWords(id);
      const date = dates[id];
      return h(
        "li",
        date === undefined ? "option unearned" : "option earned",
        h(
          "b",
          "",
          icon("star"),
          name,
          date !== undefined && h("small", "", h("span", "unseen", words.on, " "), day(date)),
        ),
        h("span", "", text),
        ...shipsOpenedBy(app, [id]).map((ship) => h("small", "", words.opens(ship))),
      );
    });
    const have = achievementIds.filter((id) => id in dates).length;
    const count = h("p", "caps", words.count(have, items.length));
    return { element: sheet(app, common.achievements, count, h("ul", "options", ...items)) };
  };
}
