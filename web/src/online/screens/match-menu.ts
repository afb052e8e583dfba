// The menu of a match. It opens by itself when the match cannot go on, to say why and to offer a way out.
import { button, type Child, h } from "../../ui/dom.ts";
import type { Screen } from "../../ui/menus.ts";
import { icon } from "../../ui/parts/icons.ts";
import { corner } from "../../ui/parts/tools.ts";
import { action, primary, screen } from "../../ui/parts/widgets.ts";
import { helpAndSettings, resumesOnPauseKey } from "../../ui/screens/pause.ts";
import { spacedCode } from "../code.ts";
import type { Match } from "../match.ts";
import { flight, menu as words } from "../match-words.ts";
import type { Online } from "../online.ts";
import { lobby } from "../words.ts";
import { crewList } from "./crew-list.ts";
import { live } from "./live.ts";
import { awaitedNames, withNames } from "./presence.ts";

// Milliseconds. Most stalls are over sooner, and at the start a slow machine may still be setting the game up.
const stuckTime = 4000;
const stuckAtStart = 10_000;

const isStuck = ({ seat, stuckFor, report }: Match): boolean =>
  seat !== null && stuckFor > (report?.standing === "starting" ? stuckAtStart : stuckTime);

export function openMenuWhenStuck(online: Online): void {
  const { engine, menus, host } = online.app;
  let stuck = false;
  /** The menu, if it was not the player who opened it. */
  let opened: unknown;
  engine.on("frame", () => {
    const was = stuck;
    stuck = online.match !== undefined && isStuck(online.match);
    if (stuck && !was && engine.state.phase === "playing") {
      engine.pause();
      opened = menus.current;
    } else if (was && !stuck && opened && opened === menus.current && host.matches(":focus-within")) {
      engine.resume();
    }
  });
}

function situationOf(online: Online, match: Match): [heading: string, about: string | string[]] {
  if (match.alone) return [words.paused, flight.alone];
  if (isStuck(match))
    return online.cutOff ? [words.cutOff, words.aboutCutOff] : [words.waiting, awaitedNames(online)];
  if (match.seat === null) return [words.online, words.goesOnWatched];
  return [words.online, match.plan.mode === "duel" ? words.goesOnAdrift : words.goesOn];
}

export function matchMenu(online: Online, match: Match): () => Screen {
  const { app, room } = online;
  const resume = () => app.engine.resume();
  const goAlone = () => {
    match.goAlone();
    resume();
  };
  return () => {
    const heading = live(
      app,
      "brand",
      () => situationOf(online, match),
      ([title, about]) => [
        h("h2", "headline", title),
        h(
          "p",
          { class: "match-about", role: "status" },
          typeof about === "string" ? about : withNames(words.aboutWaiting, about),
        ),
      ],
    );
    const items = live(
      app,
      "menu",
      () => isStuck(match),
      (stuck): Child[] => [
        // The keys of a player who was flying must not choose to go on alone.
        primary(resume, icon("play"), h("span", "", stuck ? words.keepWaiting : words.resume)),
        stuck &&
          button("button go-alone", goAlone, match.plan.mode === "duel" ? words.goOnWithBots : words.goAlone),
        ...(stuck ? [] : helpAndSettings(app)),
        action(room ? words.toLobby : words.toTitle, app.showTitle),
        room && action(lobby.leave, () => online.leave()),
      ],
    );
    const crew = room && !match.alone ? crewList(online, room) : undefined;
    const company =
      room &&
      crew &&
      h("div", "company", h("p", "caps", `${lobby.code} ${spacedCode(room.code)}`), crew.element);
    const column = h("div", "column scroll", heading.element, h("div", "match-menu", items.element, company));
    return {
      element: screen("side paused", words.online, column, corner(app)),
      back: resume,
      onFrame() {
        for (const part of [heading, items, crew]) part?.update();
      },
      onKey: resumesOnPauseKey(app),
    };
  };
}
