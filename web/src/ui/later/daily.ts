// Says what the date has chosen for a Daily.

import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { icon } from "../parts/icons.ts";
import { daily as words } from "../words/content.ts";

export function announceDaily({ engine, say }: App): void {
  const { daily, rules, seed } = engine.run;
  const terms = daily && engine.dailyTerms(rules, seed);
  if (!terms) return;
  const twist = engine.look(terms.twist);
  say(h("b", "news", icon("daily"), words.terms(engine.look(terms.ship), twist)), " ", twist.detail);
}
