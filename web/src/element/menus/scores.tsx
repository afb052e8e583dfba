// The score tables.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { boardId } from "../../boards/protocol.ts";
import { allows, isOffered, latestRules } from "../../engine/run-options.ts";
import type { Translator } from "../../messages.ts";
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
  usualDifficulty,
} from "../../saves/scores.ts";
import { clock } from "../../screens/figures.ts";
import { Scores } from "../../screens/scores.tsx";
import type { App } from "../app/app.ts";
import { showBoards } from "./boards.tsx";
import { chooseFile, openFile } from "./import.tsx";
import { unsavedOf } from "./parts.tsx";
import { boardsOf } from "./posting.tsx";
import { share } from "./share.tsx";

type Replay = Uint8Array<ArrayBuffer>;

/** The table that a new run would enter, or while that is empty the one last played in. */
function tableToOpen({ runs, saves }: App, board: Board): Contest {
  const next = runs.contest(board);
  const played = saves.save.scores.filter((entry) => entry.board === board);
  const [latest] = played.sort((a, b) => orderOf(b) - orderOf(a));
  return latest && table(played, next).length === 0 ? latest : next;
}

function contestName(t: Translator, { board, rules, difficulty, endless, seconds }: Contest): string {
  if (seconds)
    return t("scores.timed", {
      table: contestName(t, { board, rules, difficulty, endless }),
      time: clock(seconds * 60),
    });
  if (endless) return t("scores.endless", { table: contestName(t, { board, rules, difficulty }) });
  if (!isOffered("difficulty", board, rules) && difficulty === usualDifficulty)
    return t("scores.rules", { rules });
  return t(rules === latestRules ? "scores.difficulty" : "scores.rulesAndDifficulty", { rules, difficulty });
}

export function ScoresMenu({ app, first }: { app: App; first: Contest | Board }): VNode {
  const { engine, menus, runs, saves, t } = app;
  const { scores, progress } = saves.save;
  const [shown, show] = useState<Contest | undefined>(() =>
    typeof first === "string" ? tableToOpen(app, first) : first,
  );
  const tables = shown
    ? tablesOf([...scores.filter(({ board }) => board === shown.board), runs.contest(shown.board), shown])
    : [];

  const withReplay = (use: (replay: Replay, entry: Score) => void) => async (entry: Score) => {
    const from = menus.top;
    const replay = await saves.replay(entry.id);
    if (app.signal.aborted || menus.top !== from) return;
    if (replay) use(replay, entry);
    else app.say(t("scores.noReplay"));
  };
  return (
    <Scores
      boards={boards.filter(
        (board) =>
          (isOffered("mode", board, runs.rules) && allows(app.attributes, board)) ||
          table(scores, runs.contest(board)).length > 0,
      )}
      board={shown?.board}
      tables={tables.map((each) => [tableKey(each), contestName(t, each)])}
      table={shown ? tableKey(shown) : ""}
      entries={(shown ? table(scores, shown) : []).map((entry) => ({
        entry,
        unsaved: unsavedOf(app, entry.id),
      }))}
      lifetime={lifetimeOf(saves.save)}
      streak={dailyStreak(progress, Date.now())}
      onBoard={(board) => show(board && tableToOpen(app, board))}
      onTable={(key) => show(tables.find((each) => tableKey(each) === key))}
      onPlay={(board) => runs.start(board)}
      onWatch={withReplay((replay) => engine.loadReplay(replay).catch(app.fail))}
      onShare={withReplay((replay, entry) => share(app, replay, entry))}
      onEveryone={
        shown && shown.board !== "duel" && boardsOf(app)?.available
          ? () => {
              const challenge = { ...shown, mode: shown.board, seed: app.surroundings.today.value };
              showBoards(
                app,
                [false, true].map((assisted) => boardId(challenge, assisted)),
              );
            }
          : undefined
      }
      onOpenFile={() => chooseFile(app, openFile)}
    />
  );
}
