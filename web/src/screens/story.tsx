// A Voyage's build, each upgrade with its text, and the route that it has taken.

import type { VNode } from "preact";
import type { Look } from "../engine/bridge.ts";
import { Badge, Button } from "../widgets/buttons.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";
import { difficultyWords } from "./difficulty.ts";
import { ThingIcon } from "./things.tsx";

export interface Tile {
  kind: "ship" | "twist" | "upgrade" | "bonus";
  look: Look;
  family?: Look;
}

export interface StoryProps {
  tiles: Tile[];
  route: string[];
  difficulty: { level: number; id: string | undefined } | false;
}

const upgradesOf = (tiles: Tile[]) => tiles.filter(({ kind }) => kind === "upgrade");

function Story({ tiles, route, difficulty }: StoryProps): VNode {
  const t = useWords();
  function tile({ kind, look, family }: Tile): VNode {
    const tag = kind === "upgrade" ? family?.title : t(`story.${kind}`);
    return (
      <li class="option">
        <b>
          <ThingIcon look={look} tint={family} />
          {look.title}
          {tag && <Badge tone={kind === "twist" || kind === "bonus" ? "gold" : "plain"}>{tag}</Badge>}
        </b>
        <span>{look.detail}</span>
      </li>
    );
  }
  const stop = (name: string) => <li>{name}</li>;
  return (
    <>
      <h3>
        {difficulty
          ? t("story.routeAt", {
              difficulty: difficulty.level,
              name: difficultyWords(t, difficulty.id, "name"),
            })
          : t("story.route")}
      </h3>
      <ol class="route">{route.map(stop)}</ol>
      <h3>{t("story.build")}</h3>
      <ul class="options">{tiles.map(tile)}</ul>
      {upgradesOf(tiles).length === 0 && <p class="dim intro">{t("story.noUpgrades")}</p>}
    </>
  );
}

export const StorySheet = (story: StoryProps): VNode => (
  <Sheet reading title={useWords()("story.heading")}>
    <Story {...story} />
  </Sheet>
);

/** The same beside a menu, where there is room. The keys and a screen reader get it from the button. */
export const StoryAside = (story: StoryProps): VNode => (
  <div class="aside" aria-hidden="true" tabIndex={-1}>
    <Story {...story} />
  </div>
);

/** The build as a row of icons. */
export function BuildButton({ tiles, onClick }: { tiles: Tile[]; onClick(): void }): VNode {
  const icon = ({ look, family }: Tile) => <ThingIcon look={look} tint={family} />;
  return (
    <Button class="button build" onClick={onClick}>
      {useWords()("story.heading")}
      <span>{upgradesOf(tiles).map(icon)}</span>
    </Button>
  );
}
