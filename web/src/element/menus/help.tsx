// What explains the game: how to play, and what a Voyage's build does.

import type { VNode } from "preact";
import { difficultyIds, type Fitting, type Run, type Story } from "../../engine/bridge.ts";
import { isOffered, shipNames } from "../../engine/run-options.ts";
import { Help } from "../../screens/help.tsx";
import { BuildButton, StoryAside, type StoryProps, StorySheet, type Tile } from "../../screens/story.tsx";
import type { App } from "../app/app.ts";
import { currentLegend } from "./parts.tsx";

export function HelpMenu({ app }: { app: App }): VNode {
  const rules = app.runs.live ? app.engine.run.rules : app.runs.rules;
  return (
    <Help
      lance={isOffered("lance", "voyage", rules)}
      keystones={isOffered("keystones", "voyage", rules)}
      legend={currentLegend(app)}
    />
  );
}

function tilesOf({ engine }: App, run: Run, { build, bonuses }: Story): Tile[] {
  const tile = (kind: Tile["kind"], { id, family }: Fitting): Tile => ({
    kind,
    look: engine.look(id, run.rules),
    family: family ? engine.look(family) : undefined,
  });
  const ships = isOffered("ship", run.mode, run.rules) ? [...new Set(run.ships.slice(0, run.players))] : [];
  const twist = run.daily && engine.dailyTerms(run.rules, run.seed)?.twist;
  return [
    ...ships.map((ship) => tile("ship", { id: shipNames[ship] ?? "", family: "" })),
    ...(twist ? [tile("twist", { id: twist, family: "" })] : []),
    ...build.flatMap((upgrade, at) => {
      const lastOfFamily = build[at + 1]?.family !== upgrade.family;
      const earned = bonuses.filter(({ family }) => lastOfFamily && family === upgrade.family);
      return [tile("upgrade", upgrade), ...earned.map((bonus) => tile("bonus", bonus))];
    }),
  ];
}

export function storyParts(app: App, run: Run, story: Story): { button: VNode; aside: VNode } {
  const told: StoryProps = {
    tiles: tilesOf(app, run, story),
    route: story.route.map((id) => app.engine.look(id, run.rules).title),
    difficulty: isOffered("difficulty", run.mode, run.rules) && {
      level: run.difficulty,
      id: difficultyIds[run.difficulty],
    },
  };
  return {
    button: <BuildButton tiles={told.tiles} onClick={() => app.menus.push(<StorySheet {...told} />)} />,
    aside: <StoryAside {...told} />,
  };
}
