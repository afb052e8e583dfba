// A Voyage's build, each upgrade with its text, and the route that it has taken.

import type { Fitting, Run, Story } from "../../engine/bridge.ts";
import { isOffered, shipNames } from "../../engine/run-options.ts";
import type { App } from "../app.ts";
import { button, type Child, h } from "../dom.ts";
import { badge, sheet } from "../parts/widgets.ts";
import { difficultyWords, story as words } from "../words/content.ts";
import { titleOf } from "../words/first.ts";
import { iconOf } from "./look.ts";

interface Told {
  run: Run;
  story: Story;
}

const tintedIcon = ({ engine }: App, { rules }: Run, { id, family }: Fitting) =>
  iconOf(engine.look(id, rules), family ? engine.look(family) : undefined);

function tile(app: App, run: Run, fitting: Fitting, tag: Child): HTMLElement {
  const look = app.engine.look(fitting.id, run.rules);
  return h(
    "li",
    "option",
    h("b", "", tintedIcon(app, run, fitting), titleOf(look), tag),
    h("span", "", look.detail),
  );
}

/** What the run was flown with from its start. */
function terms(app: App, run: Run): Child[] {
  if (!isOffered("ship", run.mode, run.rules)) return [];
  const ships = new Set(run.ships.slice(0, run.players).map((ship) => shipNames[ship] ?? ""));
  const twist = run.daily && app.engine.dailyTerms(run.rules, run.seed)?.twist;
  return [
    ...[...ships].map((id) => tile(app, run, { id, family: "" }, badge(words.ship))),
    twist && tile(app, run, { id: twist, family: "" }, badge(words.twist, "gold")),
  ];
}

function storyParts(app: App, { run, story: { build, bonuses, route } }: Told): Child[] {
  const { engine } = app;
  const owned = build.flatMap((upgrade, at) => {
    const { family } = upgrade;
    const lastOfFamily = build[at + 1]?.family !== family;
    return [
      tile(app, run, upgrade, family && badge(titleOf(engine.look(family)))),
      ...bonuses.map(
        (bonus) =>
          lastOfFamily && bonus.family === family && tile(app, run, bonus, badge(words.bonus, "gold")),
      ),
    ];
  });
  const hard = isOffered("difficulty", run.mode, run.rules);
  return [
    h("h3", "", hard ? words.routeAt(run.difficulty, difficultyWords(run.difficulty)[0]) : words.route),
    h("ol", "route", ...route.map((id) => h("li", "", titleOf(engine.look(id, run.rules))))),
    h("h3", "", words.build),
    h("ul", "options", ...terms(app, run), ...owned),
    build.length === 0 && h("p", "dim intro", words.noUpgrades),
  ];
}

/** The build as a row of icons, which opens all of the story. */
export function buildButton(app: App, told: Told): HTMLElement {
  const open = () =>
    app.menus.push(() => ({ element: sheet(app, words.heading, undefined, ...storyParts(app, told)) }));
  return button(
    "button build",
    open,
    words.heading,
    h("span", "", ...told.story.build.map((each) => tintedIcon(app, told.run, each))),
  );
}

/** The same beside a menu, where there is room. The keys and a screen reader get it from the button. */
export const storyAside = (app: App, told: Told): HTMLElement =>
  h("div", { class: "aside", "aria-hidden": "true", tabindex: -1 }, ...storyParts(app, told));
