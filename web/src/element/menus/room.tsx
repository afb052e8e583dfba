// The entrance and the lobby. A room changes behind their backs, so they follow each frame.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { difficultyIds } from "../../engine/bridge.ts";
import { allows, isOffered, shipNames } from "../../engine/run-options.ts";
import { readCode, spacedCode, withPlainDigits } from "../../online/code.ts";
import type { Online } from "../../online/online.ts";
import { mostSeats, onlineModes, openToAll } from "../../online/plan.ts";
import { codeLength } from "../../online/protocol.ts";
import type { Room } from "../../online/room.ts";
import { longestName } from "../../saves/scores.ts";
import type { CrewProps } from "../../screens/online/crew.tsx";
import { Entrance } from "../../screens/online/entrance.tsx";
import { Lobby, type Situation } from "../../screens/online/lobby.tsx";
import type { PrivacyProps } from "../../screens/online/privacy.tsx";
import type { TermsProps } from "../../screens/online/terms.tsx";
import { PlayerName } from "../../widgets/buttons.tsx";
import type { App } from "../app/app.ts";
import { loadNewVersion } from "../app/new-version.ts";

/** Milliseconds. The server takes a page to have stopped waiting after three times as long. */
const askEvery = 5000;

export interface Connected {
  app: App;
  online: Online;
}

const privacyOf = ({ app, online }: Connected): PrivacyProps => ({
  on: online.relayOnly,
  fixed: app.attributes.relayOnly,
  exposed: online.room?.exposed ?? false,
  onChange(relayOnly) {
    app.saves.changeSettings({ relayOnly });
    online.updateProfile();
  },
});

export function EntranceMenu({ app, online }: Connected): VNode {
  app.followFrames();
  // Frames stop in a hidden tab, where one who has gone to tell the others is still waiting.
  useLayoutEffect(() => {
    const asking = setInterval(() => online.trouble?.waits && online.retry(true).catch(() => {}), askEvery);
    return () => clearInterval(asking);
  }, []);

  const attempt = (entering: Promise<unknown>) =>
    entering.catch((error: Error) => error.name === "AbortError" || app.reportError(error));

  function type(before: string, key?: string): string {
    const digits = withPlainDigits(before).replace(/\D/g, "");
    const pressed = key === "Backspace" ? digits.slice(0, -1) : digits.slice(0, codeLength - 1) + key;
    const text = key ? spacedCode(pressed) : before;
    const code = readCode(text);
    if (code) void attempt(online.join(code));
    return code ? spacedCode(code) : text;
  }

  const { pending, trouble, seat } = online;
  return (
    <Entrance
      pending={pending}
      trouble={trouble}
      keypad={app.engine.device === "gamepad"}
      privacy={privacyOf({ app, online })}
      onHost={() => attempt(online.host())}
      onType={type}
      onJoin={(text) => attempt(online.join(text))}
      onRemedy={() => (trouble?.remedy === "reload" ? loadNewVersion(app) : attempt(online.retry()))}
      onGoAlone={trouble && seat?.interrupted ? () => seat.resume() : undefined}
      onBack={() => {
        online.leave();
        app.menus.pop();
      }}
    />
  );
}

export function crewOf({ app, online }: Connected, room: Room): CrewProps {
  const { engine, t } = app;
  const { crew, match } = online;
  const { mode, bots } = match?.plan ?? room.terms;
  const people = crew.filter(({ seat }) => seat !== null).length;
  return {
    crew,
    bots,
    freeSeats: match ? 0 : mostSeats - people - bots,
    ships: isOffered("ship", mode, room.rules) && shipNames.map((ship) => engine.look(ship).title),
    removable: room.isHost ? room.members.map(({ id }) => id).filter((id) => id !== room.id) : [],
    onRemove: ({ id, name }) =>
      app.ask(t("crew.askRemove"), t("crew.aboutRemove", { name: () => <PlayerName name={name} /> }), [
        [t("common.remove"), () => room.remove(id)],
      ]),
  };
}

function termsOf({ app, online }: Connected, room: Room): TermsProps {
  const { terms, rules, players } = room;
  return {
    terms,
    modes: onlineModes.filter((mode) => allows(app.attributes, mode)),
    freeSeats: mostSeats - players.length,
    ship: isOffered("ship", terms.mode, rules) && {
      looks: shipNames.map((ship) => app.engine.look(ship)),
      chosen: room.profile.ship,
      onChange: app.attributes.ship === null && ((ship) => online.chooseShip(ship)),
    },
    difficulty: isOffered("difficulty", terms.mode, rules) && {
      id: difficultyIds[terms.difficulty],
      opened: openToAll(players),
      fixed: room.plan.fixed,
    },
    onChange: room.isHost ? (change) => room.setPlan(change) : undefined,
  };
}

function situationOf(online: Online, room: Room): Situation {
  if (!room.connected) return "reconnecting";
  if (room.underWay) return "underWay";
  if (room.atDoor) return "atDoor";
  if (room.isHost) return room.hasCompany ? "allHere" : room.isOwn ? "alone" : "first";
  return { host: online.crew.find(({ host }) => host)?.name ?? "" };
}

export function LobbyMenu({ room, ...connected }: Connected & { room: Room }): VNode {
  const { app, online } = connected;
  const { saves } = app;
  app.followFrames();
  const { underWay, isHost, plan } = room;

  function launch(): void {
    try {
      if (underWay && plan.match) online.seat?.fly(plan.match, true);
      else if (room.hasCompany) online.start();
      else app.say(app.t("online.needsTwo"));
    } catch (error) {
      app.fail(error);
    }
  }
  return (
    <Lobby
      code={spacedCode(room.code)}
      link={online.link}
      inviting={!underWay && (room.players.length < 2 || !isHost)}
      situation={situationOf(online, room)}
      launch={underWay ? (plan.match?.members.includes(room.id) ? "rejoin" : "watch") : isHost && "start"}
      name={{
        name: saves.settings.name,
        longest: longestName,
        onChange: (name) => saves.changeSettings({ name }),
      }}
      crew={crewOf(connected, room)}
      terms={termsOf(connected, room)}
      privacy={privacyOf(connected)}
      say={app.say}
      onLaunch={launch}
      onLeave={() => online.leave()}
      onUpdate={room.atDoor && !underWay ? () => loadNewVersion(app) : undefined}
    />
  );
}
