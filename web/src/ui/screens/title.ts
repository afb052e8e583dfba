// The title, over the bot's demo. Its first button starts a game, or goes on with an unfinished one.

import { dailyEnds, isOffered } from "../../engine/run-options.ts";
import { usualDifficulty } from "../../saves/scores.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { opening } from "../load-later.ts";
import type { Screen } from "../menus.ts";
import { newVersionButton } from "../new-version.ts";
import { interruptedMatch } from "../online-door.ts";
import { icon } from "../parts/icons.ts";
import { legend } from "../parts/legend.ts";
import { corner } from "../parts/tools.ts";
import { action, primary, screen, tool } from "../parts/widgets.ts";
import { wordmark } from "../parts/wordmark.ts";
import { reducesMotion } from "../preferences.ts";
import { boardNames, common, title as words } from "../words/first.ts";
import { modesScreen } from "./modes.ts";

export function titleScreen(app: App): () => Screen {
  const { engine, menus, runs } = app;
  /** Until the player says otherwise, the demo stands still for those who have asked for less motion. */
  let chosenStill: boolean | undefined;

  return () => {
    const still = chosenStill ?? reducesMotion(app);
    engine.setDemoPaused(still);
    const demo = tool(still ? "play" : "pause", still ? words.runDemo : words.pauseDemo, () => {
      chosenStill = !still;
      menus.refresh();
    });

    const board = app.attributes.mode ?? "voyage";
    const play = () => runs.start(board);
    const { ship, difficulty } = runs.choice;
    const unusual =
      isOffered("difficulty", board, runs.rules) && (ship !== "kestrel" || difficulty !== usualDifficulty);
    const usualDetail = board === "daily" ? words.dailyDetail(dailyEnds()) : boardNames[board];
    const earns = isOffered("ship", "voyage", runs.rules);
    const all = app.saves.unfinished.list();
    const unfinished = all.find((run) => run.board in boardNames);
    const item = (label: string, pick: Parameters<typeof opening>[1]) => action(label, opening(app, pick));
    const match = app.attributes.server !== null && interruptedMatch(app.saves.key);
    const first = (label: string, detail: string, press: () => void) =>
      match && label !== words.rejoin
        ? action(label, press)
        : primary(press, icon("play"), h("span", "", label), " ", h("small", "", detail));

    const items = h(
      "div",
      "menu",
      match && first(words.rejoin, words.rejoinDetail, () => app.door.arrive(match.code)),
      unfinished
        ? first(words.continue, words.continueDetail(unfinished.board, unfinished.score), () =>
            runs.continue(unfinished.id).then(() => menus.refresh()),
          )
        : first(common.play, unusual ? words.playDetail(engine.look(ship), difficulty) : usualDetail, play),
      unfinished && action(words.newGame, play),
      all.length > 0 && item(words.unfinished, (later) => later.unfinishedScreen(app)),
      app.attributes.server !== null && action(words.online, () => app.door.showEntrance()),
      action(words.modes, () => menus.push(modesScreen(app))),
      earns && item(common.hangar, (later) => later.hangarScreen(app, 1)),
      item(common.scores, (later) => later.scoresScreen(app, board)),
      earns && item(common.achievements, (later) => later.achievementsScreen(app)),
      item(common.help, (later) => later.helpScreen(app)),
      item(common.settings, (later) => later.settingsScreen(app)),
      newVersionButton(app),
    );
    const brand = h("div", "brand", h("h2", "", wordmark()), h("p", "caps", words.motto));
    return {
      element: screen(
        "side title",
        words.name,
        h("div", "column scroll", brand, items),
        corner(app, demo),
        legend(app),
      ),
    };
  };
}
