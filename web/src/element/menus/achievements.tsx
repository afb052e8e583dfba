// Achievements, and the news that a run brings.

import type { VNode } from "preact";
import { achievementIds } from "../../engine/bridge.ts";
import { shipNames } from "../../engine/run-options.ts";
import type { Earnings } from "../../runs/earnings.ts";
import type { Outcome } from "../../runs/runs.ts";
import { keyOf } from "../../runs/unlocks.ts";
import { Achievements, Earned, type News, newsNotice } from "../../screens/achievements.tsx";
import type { App } from "../app/app.ts";
import { HangarMenu } from "./hangar.tsx";

const shipsOpenedBy = ({ engine }: App, ids: string[]) =>
  shipNames.filter((ship) => ids.includes(keyOf(ship))).map((ship) => engine.look(ship).title);

const newsOf = (app: App, earned: Earnings): News => ({
  ...earned,
  ships: shipsOpenedBy(app, earned.achievements),
});

/** A difficulty alone waits for the results. */
export function announce(app: App, earned: Earnings): void {
  if (earned.achievements.length > 0) app.say(...newsNotice(app.t, newsOf(app, earned)));
}

/** Says what the date has chosen. */
export function announceDaily({ engine, say, t }: App): void {
  const { daily, rules, seed } = engine.run;
  const terms = daily && engine.dailyTerms(rules, seed);
  if (!terms) return;
  const [ship, twist] = [engine.look(terms.ship), engine.look(terms.twist)];
  say(twist.detail, { icon: "daily", text: t("notice.daily", { ship: ship.title, twist: twist.title }) });
}

export function AchievementsMenu({ app }: { app: App }): VNode {
  const { achievements: dates = {} } = app.saves.save.progress;
  return (
    <Achievements
      all={achievementIds.map((id) => ({ id, earnedAt: dates[id], opens: shipsOpenedBy(app, [id]) }))}
    />
  );
}

export const EarnedList = ({ app, outcome: { earned, run } }: { app: App; outcome: Outcome }): VNode => (
  <Earned
    {...newsOf(app, earned)}
    onAchievements={() => app.menus.push(<AchievementsMenu app={app} />)}
    onHangar={() => app.menus.push(<HangarMenu app={app} players={run.online ? undefined : run.players} />)}
  />
);
