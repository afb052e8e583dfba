// What lies over a match: a line on how it stands, and who is missing.
import { h } from "../../ui/dom.ts";
import { flight as words } from "../match-words.ts";
import type { Online } from "../online.ts";
import { live } from "./live.ts";
import { awaitedNames, presenceChips, seatsOf, withNames } from "./presence.ts";

function standingOf(online: Online): string | string[] {
  const { alone, report } = online.match ?? {};
  switch (report?.standing) {
    case "catchingUp":
      // In steps, since a screen reader says each.
      return words.catchingUp(20 * Math.min(Math.floor((5 * report.tick) / (report.horizon + 1)), 4));
    case "watching":
      return words.watching;
    case "starting":
      return online.cutOff ? words.cutOff : words.starting;
    case "waiting":
    case "stranded":
      return online.cutOff ? words.cutOff : awaitedNames(online);
    default:
      return alone ? words.aloneMark : "";
  }
}

/** It also says who has dropped out or come back. */
export function flightStatus(online: Online): HTMLElement {
  const { app } = online;
  const flying = () => online.match && app.engine.state.phase === "playing";
  const missing = () => seatsOf(online).filter(({ you, presence }) => !you && presence !== "present");
  const status = live(
    app,
    "match-status",
    () => ({
      line: flying() ? standingOf(online) : "",
      seats: flying() && !online.match?.alone ? missing() : [],
    }),
    ({ line, seats }) => [
      line && h("p", "", typeof line === "string" ? line : withNames(words.waitingFor, line)),
      seats.length > 0 && presenceChips(seats),
    ],
  );
  status.element.role = "status";
  let known: { id: number; members: number } | undefined;

  app.engine.on("frame", () => {
    status.update();
    const { match } = online;
    const report = match?.live && !match.alone ? match.report : null;
    if (!match || (report?.standing !== "playing" && report?.standing !== "watching")) return;
    // One who has seen the end leaves the roster, a moment before this page sees it too.
    const changed = known?.id === match.plan.id && !report.ending ? known.members ^ report.members : 0;
    known = { id: match.plan.id, members: report.members };
    for (const { seat, name, you } of changed ? online.crew : [])
      if (seat !== null && !you && (changed >> seat) & 1)
        app.say((report.members >> seat) & 1 ? words.back(name) : words.dropped(name));
  });
  return status.element;
}
