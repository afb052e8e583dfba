import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allows, dailyEnds, hasCoop, isOffered } from "../../engine/run-options.ts";
import { dailyStreak } from "../../saves/progress.ts";
import { boards } from "../../saves/scores.ts";
import { Modes } from "../../screens/modes.tsx";
import type { App } from "../app/app.ts";
import { opening } from "../app/load-later.ts";
import { choiceOf, hasHangar, legendFor } from "./parts.tsx";

export function ModesMenu({ app }: { app: App }): VNode {
  const { engine, runs, saves } = app;
  const [players, setPlayers] = useState(1);
  const seed = app.surroundings.today.value;
  const daily = engine.dailyTerms(runs.rules, seed);
  const terms = daily && { ship: engine.look(daily.ship).title, twist: engine.look(daily.twist).title };
  const setUpDuel = opening(app, (later) => <later.DuelMenu app={app} people={players} />);
  return (
    <Modes
      cards={boards
        .filter((board) => isOffered("mode", board, runs.rules) && allows(app.attributes, board))
        .map((board) => ({ board, best: runs.best(runs.contest(board)), coop: hasCoop(board) }))}
      usual={app.attributes.mode ?? "voyage"}
      daily={{ seed, terms, ends: dailyEnds(seed), streak: dailyStreak(saves.save.progress, Date.now()) }}
      players={players}
      endless={saves.settings.endless}
      choice={hasHangar(app) && choiceOf(app)}
      legend={legendFor(app, players, "voyage")}
      onStart={(board) => (board === "duel" ? setUpDuel() : runs.start(board, { players }))}
      onPlayers={setPlayers}
      onEndless={(endless) => saves.changeSettings({ endless })}
      onHangar={opening(app, (later) => <later.HangarMenu app={app} players={players} />)}
    />
  );
}
