// The score tables, each entry with its replay, and the lifetime figures.

import { isOffered } from "../../engine/run-options.ts";
import { lifetimeOf } from "../../saves/lifetime.ts";
import { orderOf } from "../../saves/order.ts";
import { dailyStreak } from "../../saves/progress.ts";
import {
  type Board,
  boards,
  type Contest,
  type Score,
  table,
  tableKey,
  tablesOf,
} from "../../saves/scores.ts";
import type { App } from "../app.ts";
import { type Child, h } from "../dom.ts";
import { openFile } from "../incoming.ts";
import type { Screen } from "../menus.ts";
import { choice, tabs } from "../parts/fields.ts";
import {
  action,
  badge,
  figures,
  playerName,
  runBadges,
  scoreWarning,
  sheet,
  tool,
} from "../parts/widgets.ts";
import { accuracy, clock, day, grouped, tally } from "../words/figures.ts";
import { boardNames, common, replay as replayWords, results } from "../words/first.ts";
import { scores as words } from "../words/later.ts";
import { chooseFile } from "./files.ts";
import { shareScreen } from "./share.ts";

function row(app: App, entry: Score, index: number): HTMLElement {
  const daily = entry.board === "daily";
  const place = words.placeOf(entry, index);
  const withReplay = (use: (replay: Uint8Array<ArrayBuffer>) => void) => async () => {
    const from = app.menus.current;
    const replay = await app.saves.replay(entry.id);
    if (app.signal.aborted || app.menus.current !== from) return;
    if (replay) use(replay);
    else app.say(words.noReplay);
  };
  return h(
    "tr",
    "",
    h("td", "place", place),
    h(
      "td",
      "pilot",
      entry.name && !entry.wins
        ? playerName(entry.name)
        : h("bdi", "", entry.wins ? words.duellists(entry) : words.pilot),
      entry.won &&
        entry.board !== "storm" &&
        (!entry.wins || entry.bots === entry.players - 1) &&
        badge(words.won, "gold"),
      ...runBadges(entry),
      scoreWarning(app, entry.id),
      entry.players > 1 && !entry.wins && badge(words.players(entry.players)),
    ),
    h("td", "points", entry.wins ? tally(entry.wins) : grouped(entry.score)),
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
          words.watch(place),
          withReplay((replay) => app.engine.loadReplay(replay).catch(app.fail)),
        ),
        tool(
          "share",
          words.share(place),
          withReplay((replay) => app.menus.push(shareScreen(app, replay, entry))),
        ),
      ),
    ),
  );
}

function scoreTable(app: App, contest: Contest): HTMLElement {
  const { board } = contest;
  const entries = table(app.saves.save.scores, contest);
  if (entries.length === 0) {
    const play = action(words.play(board), () => app.runs.start(board));
    return h("div", "empty", h("p", "dim", board === "duel" ? words.noDuels : words.empty), play);
  }
  const daily = board === "daily";
  const heading = (kind: string, text: Child) => h("th", { class: kind, scope: "col" }, text);
  const headings = h(
    "tr",
    "",
    heading("place", daily ? words.day : words.place),
    heading("pilot", words.pilot),
    heading("points", board === "duel" ? words.rounds : results.score),
    heading("wide", results.time),
    !daily && heading("wide", words.date),
    heading("", replayWords.name),
  );
  return h(
    "table",
    board,
    h("thead", "", headings),
    h("tbody", "", ...entries.map((entry, index) => row(app, entry, index))),
  );
}

function lifetime(app: App): HTMLElement {
  const all = lifetimeOf(app.saves.save);
  const streak = dailyStreak(app.saves.save.progress, Date.now());
  const element = figures([
    [words.runs, grouped(all.runs)],
    [words.wins, grouped(all.wins)],
    [words.timeFlown, clock(all.ticks)],
    [words.points, grouped(all.score)],
    [words.rocks, grouped(all.rocksDestroyed)],
    [words.shots, grouped(all.shotsFired)],
    [results.accuracy, accuracy(all)],
    [results.bestCascade, grouped(all.bestCascade)],
    streak > 0 && [words.streak, grouped(streak)],
  ]);
  element.classList.add("lifetime");
  return element;
}

/** The table that a new run would enter, or while that is empty the one last played in. */
function tableToOpen({ runs, saves }: App, board: Board): Contest {
  const next = runs.contest(board);
  const played = saves.save.scores.filter((entry) => entry.board === board);
  const [latest] = played.sort((a, b) => orderOf(b) - orderOf(a));
  return latest && table(played, next).length === 0 ? latest : next;
}

export function scoresScreen(app: App, first: Contest | Board): () => Screen {
  /** With none, the lifetime figures are shown. */
  let shown: Contest | undefined = typeof first === "string" ? tableToOpen(app, first) : first;
  const show = (contest: Contest | undefined) => {
    shown = contest;
    app.menus.refresh();
  };
  const pages = [
    ...boards
      .filter(
        (board) =>
          isOffered("mode", board, app.runs.rules) ||
          table(app.saves.save.scores, app.runs.contest(board)).length > 0,
      )
      .map((board) => [board, boardNames[board]] as const),
    [undefined, words.lifetime] as const,
  ];

  /** A board has a table for each set of rules and each difficulty that it has been played under. */
  function otherTables(contest: Contest): Child {
    const played = app.saves.save.scores.filter(({ board }) => board === contest.board);
    const all = tablesOf([...played, app.runs.contest(contest.board), contest]);
    const options = all.map((each) => [each, words.contest(each)] as const);
    const open = all.find((each) => tableKey(each) === tableKey(contest));
    return all.length > 1 && h("div", "contests", choice(words.contests, options, open, show));
  }

  return () => ({
    element: sheet(
      app,
      common.scores,
      tabs(words.table, pages, shown?.board, (board) => show(board && tableToOpen(app, board))),
      shown && otherTables(shown),
      shown ? scoreTable(app, shown) : lifetime(app),
      h(
        "div",
        "row footnote",
        action(words.open, () => chooseFile(app, openFile)),
        h("small", "dim", words.otherWaysToOpen),
      ),
    ),
  });
}
