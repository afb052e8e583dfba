// Who is in the room, as the screens and the page are told it: the seats in order, and then everyone else.
import type { Match } from "./match.ts";
import type { Room } from "./room.ts";
import { crew as words } from "./words.ts";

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
  ping: number | null;
  direct: boolean;
}

export function crewOf(room: Room, match: Match | undefined): Crewmate[] {
  const seated = match?.plan.members ?? room.players.map(({ id }) => id);
  return [...new Set([...seated, ...room.members.map(({ id }) => id)])].map((id, place) => {
    const member = room.find(id);
    const connected = member !== undefined && room.isPresent(member);
    return {
      id,
      name: (member?.profile.name ?? match?.names[place]) || words.unnamed(place + 1),
      seat: place < seated.length ? place : null,
      ship: match?.plan.ships[place] ?? member?.profile.ship ?? 0,
      you: id === room.id,
      host: id === room.host?.id,
      connected,
      ping: id === room.id ? 0 : connected ? (member.route?.ping ?? null) : null,
      direct: member?.route?.direct ?? false,
    };
  });
}
