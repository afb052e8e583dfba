// Who is in the room, as the screens and the page are told it: the seats in order, and then everyone else.

import type { Translator } from "../messages.ts";
import type { Match } from "./match.ts";
import type { Member, Room } from "./room.ts";

/** A page that is cut off itself does not know. */
export type Presence = "present" | "away" | "reconnecting" | "gone" | "unknown";

export interface Crewmate {
  id: string;
  name: string;
  /** Null for a watcher, and for one who is not connected outside a match. */
  seat: number | null;
  /** A place in `shipNames`. */
  ship: number;
  you: boolean;
  host: boolean;
  connected: boolean;
  presence: Presence;
  ping: number | null;
  direct: boolean;
}

// Milliseconds since a member was last heard. Members ping each other twice a second.
const lostTime = 2500;
const goneTime = 30_000;

function presenceOf(member: Member | undefined, cutOff: boolean, match: Match | undefined): Presence {
  if (!member) return "gone";
  const { route, profile, connected } = member;
  if (!route) return cutOff ? "reconnecting" : "present";
  if (cutOff && !(route.linked && route.quietFor < lostTime)) return "unknown";
  const seat = match?.live && !match.alone ? match.plan.members.indexOf(member.id) : -1;
  if (seat >= 0 && profile.kept === match?.plan.id && profile.left) return "gone";
  if (route.quietFor > goneTime) return "gone";
  if (!connected && !route.linked) return "reconnecting";
  // A phone stops a hidden page, so its silence is no news.
  if (profile.away) return "away";
  const report = match?.report;
  // One who has seen the end leaves the roster, a moment before this page sees it too.
  const out =
    seat >= 0 && report?.standing === "playing" && !report.ending && !((report.members >> seat) & 1);
  return out || route.quietFor > lostTime ? "reconnecting" : "present";
}

export function crewOf(t: Translator, room: Room, match: Match | undefined, cutOff: boolean): Crewmate[] {
  const seated = match?.plan.members ?? room.players.map(({ id }) => id);
  return [...new Set([...seated, ...room.members.map(({ id }) => id)])].map((id, place) => {
    const member = room.find(id);
    const connected = member !== undefined && room.isPresent(member);
    return {
      id,
      name: (member?.profile.name ?? match?.names[place]) || t("crew.unnamed", { seat: place + 1 }),
      seat: place < seated.length ? place : null,
      ship: match?.plan.ships[place] ?? member?.profile.ship ?? 0,
      you: id === room.id,
      host: id === room.host?.id,
      connected,
      presence: presenceOf(member, cutOff, match),
      ping: id === room.id ? 0 : connected ? (member.route?.ping ?? null) : null,
      direct: member?.route?.direct ?? false,
    };
  });
}
