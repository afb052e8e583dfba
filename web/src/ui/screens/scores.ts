// The score tables, each entry with its replay, and the lifetime figures.

import { type Board, boards, type Score, table } from "../../saves/save.ts";
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { chooseFile, openFile } from "../files.ts";
import type { Screen } from "../menus.ts";
import { action, badge, figures, sheet, tabs, tool } from "../parts/widgets.ts";
import { accuracy, boardNames, clock, dailyDay, day, grouped } from "../words.ts";
import { shareScreen } from "./share.ts";

function row(app: App, entry: Score, index: number): HTMLElement {
  const daily = entry.board === "daily";
  const place = daily ? dailyDay(entry.seed) : String(index + 1);
  const withReplay = (use: (replay: Uint8Array<ArrayBuffer>) => void) => () => {
    const replay = app.saves.replay(entry.id);
    if (replay) use(replay);
    else app.say("This run's replay is not in the browser's storage.");
  };
  return h(
    "tr",
    "",
    h("td", "place", place),
    h(
      "td",
      "pilot",
      h("bdi", "", entry.name || "Pilot"),
      entry.won && entry.board !== "storm" && badge("Won", true),
      entry.assisted && badge("Assisted"),
      entry.players > 1 && badge(`${entry.players} players`),
    ),
    h("td", "points", grouped(entry.score)),
    h("td", "wide", clock(entry.ticks)),
    !daily && h("td", "wide", day(entry.playedAt)),
    h(
      "td",
      "",
      h(
        "div",
        "row",
        tool(
          "play",
          `Watch run ${place}`,
          withReplay((replay) => app.engine.loadReplay(replay).catch(app.fail)),
        ),
        tool(
          "share",
          `Share run ${place}`,
          withReplay((replay) => app.menus.push(shareScreen(app, replay, entry.board, entry.score))),
        ),
      ),
    ),
  );
}

function scoreTable(app: App, board: Board): HTMLElement {
  const entries = table(app.saves.save.scores, board);
  if (entries.length === 0) {
    const play = action(`Play ${boardNames[board]}`, () => app.runs.start(board));
    return h("div", "empty", h("p", "dim", "No runs yet. The first one takes first place."), play);
  }
  const daily = board === "daily";
  const heading = (kind: string, text: Child) => h("th", { class: kind, scope: "col" }, text);
  const headings = h(
    "tr",
    "",
    heading("place", daily ? "Day" : "No."),
    heading("pilot", "Pilot"),
    heading("points", "Score"),
    heading("wide", "Time"),
    !daily && heading("wide", "Date"),
    heading("", "Replay"),
  );
  return h(
    "table",
    board,
    h("thead", "", headings),
    h("tbody", "", ...entries.map((entry, index) => row(app, entry, index))),
  );
}

function lifetime(app: App): HTMLElement {
  const all = app.saves.save.lifetime;
  const element = figures([
    ["Runs", grouped(all.runs)],
    ["Voyages won", grouped(all.wins)],
    ["Time flown", clock(all.ticks)],
    ["Points", grouped(all.score)],
    ["Rocks broken", grouped(all.rocksDestroyed)],
    ["Shots fired", grouped(all.shotsFired)],
    ["Accuracy", accuracy(all)],
    ["Best cascade", grouped(all.bestCascade)],
  ]);
  element.classList.add("lifetime");
  return element;
}

export function scoresScreen(app: App, first: Board): () => Screen {
  let page: Board | "lifetime" = first;
  const pages = [
    ...boards.map((board) => [board, boardNames[board]] as const),
    ["lifetime", "Lifetime"] as const,
  ];
  return () => ({
    element: sheet(
      app,
      "Scores",
      tabs("Table", pages, page, (chosen) => {
        page = chosen;
        app.menus.refresh();
      }),
      page === "lifetime" ? lifetime(app) : scoreTable(app, page),
      h(
        "div",
        "row footnote",
        action("Open a replay", () => chooseFile(app, openFile)),
        h("small", "dim", "Or drop a replay file on the game, or paste a link."),
      ),
    ),
  });
}
