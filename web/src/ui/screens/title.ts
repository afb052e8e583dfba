// The title, over the bot's demo. Its first button starts a game, or goes on with an unfinished one.

import type { App } from "../app.ts";
import { h } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { legend } from "../parts/legend.ts";
import { corner } from "../parts/tools.ts";
import { action, primary, screen, tool } from "../parts/widgets.ts";
import { wordmark } from "../parts/wordmark.ts";
import { reducesMotion } from "../preferences.ts";
import { boardNames, grouped } from "../words.ts";
import { helpScreen } from "./help.ts";
import { modesScreen } from "./modes.ts";
import { scoresScreen } from "./scores.ts";
import { settingsScreen } from "./settings.ts";

export function titleScreen(app: App): () => Screen {
  const { engine, menus, runs } = app;
  /** Until the player says otherwise, the demo stands still for those who have asked for less motion. */
  let chosenStill: boolean | undefined;

  return () => {
    const still = chosenStill ?? reducesMotion(app);
    engine.setDemoPaused(still);
    const demo = tool(still ? "play" : "pause", still ? "Run the demo" : "Pause the demo", () => {
      chosenStill = !still;
      menus.refresh();
    });

    const board = app.attributes.mode ?? "voyage";
    const play = () => runs.start(board);
    const [unfinished] = app.saves.suspended.list();
    const first = (label: string, detail: string, press: () => void) =>
      primary(press, icon("play"), h("span", "", label), " ", h("small", "", detail));

    const items = h(
      "div",
      "menu",
      unfinished
        ? first("Continue", `${boardNames[unfinished.board]}\n${grouped(unfinished.score)}`, () =>
            runs.continue(unfinished).then(() => menus.refresh()),
          )
        : first("Play", boardNames[board], play),
      unfinished && action("New game", play),
      action("Modes", () => menus.push(modesScreen(app))),
      action("Scores", () => menus.push(scoresScreen(app, board))),
      action("How to play", () => menus.push(helpScreen(app))),
      action("Settings", () => menus.push(settingsScreen(app))),
    );
    const brand = h("div", "brand", h("h2", "", wordmark()), h("p", "caps", "Every rock is a weapon"));
    return {
      element: screen(
        "side title",
        "Shardwake",
        h("div", "column scroll", brand, items),
        corner(app, demo),
        legend(app),
      ),
    };
  };
}
