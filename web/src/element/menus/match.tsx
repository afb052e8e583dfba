// An online match's status line, menu and results. Each follows each frame.

import type { ComponentChild, VNode } from "preact";
import { spacedCode } from "../../online/code.ts";
import type { Match } from "../../online/match.ts";
import type { Online } from "../../online/online.ts";
import type { Outcome } from "../../runs/runs.ts";
import { nameList, Presence } from "../../screens/online/crew.tsx";
import { MatchMenu } from "../../screens/online/match-menu.tsx";
import { usePauseMenu } from "./pause.tsx";
import { ResultsMenu } from "./results.tsx";
import { type Connected, crewOf } from "./room.tsx";

// Milliseconds. Most stalls are over sooner, and at the start a slow machine may still be setting the game up.
const stuckTime = 4000;
const stuckAtStart = 10_000;

const isStuck = ({ seat, stuckFor, report }: Match): boolean =>
  seat !== null && stuckFor > (report?.standing === "starting" ? stuckAtStart : stuckTime);

const seatsOf = (online: Online) => online.crew.filter(({ seat }) => seat !== null);

function awaited({ app, online }: Connected): { names(): ComponentChild } {
  const seats = online.match?.report?.awaited ?? 0;
  const names = seatsOf(online).flatMap(({ seat, name }) => ((seats >> (seat ?? 0)) & 1 ? [name] : []));
  return { names: () => nameList(app.t, names) };
}

export function openMenuWhenStuck({ app: { engine, menus, host }, online }: Connected): void {
  let stuck = false;
  /** The menu, if it was not the player who opened it. */
  let opened: unknown;
  engine.on("frame", () => {
    const was = stuck;
    stuck = online.match !== undefined && isStuck(online.match);
    if (stuck && !was && engine.phase === "playing") {
      engine.pause();
      opened = menus.top;
    } else if (was && !stuck && opened && opened === menus.top && host.matches(":focus-within")) {
      engine.resume();
    }
  });
}

export function announceDropouts({ app: { engine, say, t }, online }: Connected): void {
  let known: { id: number; members: number } | undefined;
  engine.on("frame", () => {
    const { match } = online;
    const report = match?.live && !match.alone ? match.report : null;
    if (!match || (report?.standing !== "playing" && report?.standing !== "watching")) return;
    // One who has seen the end leaves the roster, a moment before this page sees it too.
    const changed = known?.id === match.plan.id && !report.ending ? known.members ^ report.members : 0;
    known = { id: match.plan.id, members: report.members };
    for (const { seat, name, you } of changed ? online.crew : [])
      if (seat !== null && !you && (changed >> seat) & 1)
        say(t((report.members >> seat) & 1 ? "flight.back" : "flight.dropped", { name }));
  });
}

function standingOf(connected: Connected, { alone, report }: Match): string {
  const [{ t }, { cutOff }] = [connected.app, connected.online];
  switch (report?.standing) {
    case "catchingUp":
      // In steps, since a screen reader says each.
      return t("flight.catchingUp", {
        percent: 20 * Math.min(Math.floor((5 * report.tick) / (report.horizon + 1)), 4),
      });
    case "watching":
      return t("crew.watching");
    case "starting":
      return t(cutOff ? "flight.cutOff" : "flight.starting");
    case "waiting":
    case "stranded":
      return cutOff ? t("flight.cutOff") : t("flight.waitingFor", awaited(connected));
    default:
      return alone ? t("flight.aloneMark") : "";
  }
}

export function FlightStatus(connected: Connected): VNode {
  const { app, online } = connected;
  const flying = app.engine.phase === "playing" ? online.match : undefined;
  if (flying) app.followFrames();
  const line = flying && standingOf(connected, flying);
  const missing = seatsOf(online).filter(({ you, presence }) => !you && presence !== "present");
  return (
    <div class="match-status" role="status">
      {line && <p>{line}</p>}
      {flying && !flying.alone && <Presence seats={missing} />}
    </div>
  );
}

function situationOf(connected: Connected, match: Match): { heading: string; about: string } {
  const { t } = connected.app;
  if (match.alone) return { heading: t("pause.heading"), about: t("flight.alone") };
  if (isStuck(match))
    return connected.online.cutOff
      ? { heading: t("match.cutOff"), about: t("match.aboutCutOff") }
      : { heading: t("match.waiting"), about: t("match.aboutWaiting", awaited(connected)) };
  const own = match.plan.mode === "duel" ? "match.goesOnAdrift" : "match.goesOn";
  return { heading: t("lobby.heading"), about: t(match.seat === null ? "match.goesOnWatched" : own) };
}

export function MatchPause({ match, ...connected }: Connected & { match: Match }): VNode {
  const { app, online } = connected;
  const { room } = online;
  app.followFrames();
  return (
    <MatchMenu
      {...usePauseMenu(app)}
      {...situationOf(connected, match)}
      stuck={isStuck(match)}
      duel={match.plan.mode === "duel"}
      company={room && !match.alone && { code: spacedCode(room.code), crew: crewOf(connected, room) }}
      onGoAlone={() => {
        match.goAlone();
        app.engine.resume();
      }}
      onQuit={app.showTitle}
      onLeave={room && (() => online.leave())}
    />
  );
}

function Company({ app, online }: Connected): VNode {
  app.followFrames();
  return (
    <div class="match-company">
      <Presence seats={seatsOf(online).filter(({ you }) => !you)} />
    </div>
  );
}

/** The usual results, with who is still there and anything unusual about the end. */
export function matchResults({ app, online }: Connected, match: Match, outcome: Outcome): VNode {
  const { t } = app;
  // The host starts the next match for all. The others wait for that in the lobby.
  function again(): void {
    const { room } = online;
    if (room?.isHost && room.connected && room.hasCompany) online.start();
    else app.showTitle();
  }
  const unusual = match.desynced ? t("match.desynced") : !outcome.run.recorded && t("match.told");
  return (
    <ResultsMenu
      app={app}
      outcome={outcome}
      names={match.alone ? match.names.map(() => t("crew.bot")) : seatsOf(online).map(({ name }) => name)}
      remark={match.alone ? t("match.flownAlone") : unusual}
      company={<Company app={app} online={online} />}
      onAgain={again}
    />
  );
}
