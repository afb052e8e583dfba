// Online play with its menus. They are one download, made when it is first used.

import type { ComponentChild } from "preact";
import type { Phase } from "../../engine/types.ts";
import { Online } from "../../online/online.ts";
import styles from "../../screens/styles/online.css";
import type { App } from "../app/app.ts";
import { announceDropouts, FlightStatus, MatchPause, matchResults, openMenuWhenStuck } from "./match.tsx";
import { EntranceMenu, LobbyMenu } from "./room.tsx";

export interface OnlineMenus {
  online: Online;
  status: ComponentChild;
  showEntrance(): void;
  /** Undefined where the usual screen will do. */
  screenFor(phase: Phase): ComponentChild;
}

export function onlineMenus(app: App, onChange: () => void): OnlineMenus {
  const showEntrance = () => app.menus.push(<EntranceMenu {...connected} />);
  const online: Online = new Online(app, { showEntrance, onChange });
  const connected = { app, online };
  app.addStyles(styles, app.signal);
  openMenuWhenStuck(connected);
  announceDropouts(connected);
  // The title went up before the seat had heard, and may offer a match that has been left.
  app.engine.on("phase", () => app.engine.phase === "menu" && !online.room && app.showTitle());

  function screenFor(phase: Phase): ComponentChild {
    const [{ room, match }, { outcome }] = [online, app.runs];
    if (phase === "menu") return room && <LobbyMenu {...connected} room={room} />;
    if (!match || !app.engine.run.online) return undefined;
    if (phase === "paused") return <MatchPause {...connected} match={match} />;
    return phase === "over" && outcome ? matchResults(connected, match, outcome) : undefined;
  }
  return { online, status: <FlightStatus {...connected} />, showEntrance, screenFor };
}
