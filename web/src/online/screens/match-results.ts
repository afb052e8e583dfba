// The results of a match: the usual ones, with who is still there and anything unusual about its end.
import { h } from "../../ui/dom.ts";
import type { Screen } from "../../ui/menus.ts";
import { resultsScreen } from "../../ui/screens/results.ts";
import type { Match } from "../match.ts";
import { results as words } from "../match-words.ts";
import type { Online } from "../online.ts";
import { crew } from "../words.ts";
import { live } from "./live.ts";
import { presenceChips, seatsOf } from "./presence.ts";

export function matchResults(online: Online, match: Match): (() => Screen) | undefined {
  const { app } = online;
  const { outcome } = app.runs;
  if (!outcome) return undefined;
  // The host starts the next match for all. The others wait for that in the lobby.
  const again = () => {
    const { room } = online;
    if (room?.isHost && room.connected && room.hasCompany) online.start();
    else app.showTitle();
  };
  const names = match.alone ? match.names.map(() => crew.bot) : seatsOf(online).map(({ name }) => name);
  const build = resultsScreen(app, outcome, again, names);
  const remark = match.alone
    ? words.alone
    : match.desynced
      ? words.desynced
      : !outcome.run.recorded && words.told;
  return () => {
    const results = build();
    const company = live(
      app,
      "match-company",
      () => seatsOf(online).filter(({ you }) => !you),
      (others) => [others.length > 0 && presenceChips(others)],
    );
    if (remark) results.element.querySelector(".headline")?.after(h("p", "room-status trouble", remark));
    results.element.querySelector(".verdicts")?.after(company.element);
    return {
      ...results,
      onFrame() {
        results.onFrame?.();
        company.update();
      },
    };
  };
}
