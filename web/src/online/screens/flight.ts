// What lies over a match: a line on how it stands, its menu, and its results.
import { h, setText } from "../../ui/dom.ts";
import type { Screen } from "../../ui/menus.ts";
import { icon } from "../../ui/parts/icons.ts";
import { corner } from "../../ui/parts/tools.ts";
import { action, primary, screen } from "../../ui/parts/widgets.ts";
import { helpAndSettings, resumesOnPauseKey } from "../../ui/screens/pause.ts";
import { resultsScreen } from "../../ui/screens/results.ts";
import { spacedCode } from "../code.ts";
import type { Match } from "../match.ts";
import type { Online } from "../online.ts";
import type { Room } from "../room.ts";
import { lobby, flight as words } from "../words.ts";
import { crewList } from "./crew-list.ts";

function standingOf({ report }: Match, room: Room): string {
  switch (report?.standing) {
    case "starting":
    case "watching":
      return words[report.standing];
    case "waiting":
    case "stranded":
      return room.inDoubt ? words.reconnecting : words[report.standing];
    case "catchingUp":
      // In steps, since a screen reader says each.
      return words.catchingUp(20 * Math.min(Math.floor((5 * report.tick) / (report.horizon + 1)), 4));
    default:
      return "";
  }
}

/** It also says who has dropped out or come back. */
export function flightStatus(online: Online): HTMLElement {
  const { engine, runs, say } = online.app;
  const element = h("p", { class: "match-status", role: "status" });
  let known: { match: Match; members: number } | undefined;

  engine.on("frame", () => {
    const { match, room } = online;
    if (!match || !room || !runs.live) return setText(element, "");
    setText(element, standingOf(match, room));
    const { report } = match;
    if (report?.standing !== "playing" && report?.standing !== "watching") return;
    // One who has seen the end leaves the roster, a moment before this page sees it too.
    const changed = known?.match === match && !report.ending ? known.members ^ report.members : 0;
    known = { match, members: report.members };
    for (const { seat, name, you } of changed ? online.crew : [])
      if (seat !== null && !you && (changed >> seat) & 1)
        say((report.members >> seat) & 1 ? words.back(name) : words.dropped(name));
  });
  return element;
}

function whatGoesOn(match: Match | undefined): string {
  if (!match || match.seat === null) return words.goesOnWatched;
  return match.plan.mode === "duel" || match.rules === 1 ? words.goesOnAdrift : words.goesOn;
}

export function matchMenu(online: Online, room: Room): () => Screen {
  const { app } = online;
  const resume = () => app.engine.resume();
  return () => {
    const crew = crewList(online, room);
    const heading = h(
      "div",
      "brand",
      h("h2", "headline", words.menu),
      h("p", "caps", whatGoesOn(online.match)),
    );
    const items = h(
      "div",
      "menu",
      primary(resume, icon("play"), h("span", "", words.resume)),
      ...helpAndSettings(app),
      action(words.toLobby, app.showTitle),
      action(lobby.leave, () => online.leave()),
    );
    const company = h(
      "div",
      "company",
      h("p", "caps", `${lobby.code} ${spacedCode(room.code)}`),
      crew.element,
    );
    const column = h("div", "column scroll", heading, h("div", "match-menu", items, company));
    return {
      element: screen("side paused", words.menu, column, corner(app)),
      back: resume,
      onFrame: crew.update,
      onKey: resumesOnPauseKey(app),
    };
  };
}

export function matchResults(online: Online): (() => Screen) | undefined {
  const { app, match } = online;
  const { outcome } = app.runs;
  if (!outcome) return undefined;
  // The host starts the next match for all. The others wait for that in the lobby.
  const again = () => {
    const { room } = online;
    if (room?.isHost && room.connected && room.hasCompany) online.start();
    else app.showTitle();
  };
  const names = online.crew.filter(({ seat }) => seat !== null).map(({ name }) => name);
  const build = resultsScreen(app, outcome, again, names);
  const desynced = match?.desynced;
  return () => {
    const results = build();
    if (desynced)
      results.element.querySelector(".headline")?.after(h("p", "room-status trouble", words.desynced));
    return results;
  };
}
