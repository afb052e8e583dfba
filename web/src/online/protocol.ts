// What the page and the room server say to each other over a WebSocket at rooms/CODE.
// Text messages are JSON. A binary one is a batch of game packets, which the server passes on unread.

export const protocolVersion = 1;
export const roomSize = 8;
export const codeLength = 12;
export const maxMessageBytes = 16_384;

/** The server closes a socket with this code, and a `Refusal` as the reason. */
export const refusalCode = 4000;

export type Refusal =
  | "unknown"
  | "expired"
  | "taken"
  | "full"
  | "build"
  | "protocol"
  | "old-server"
  | "origin"
  | "removed"
  | "replaced"
  | "busy"
  | "crowded"
  | "attempts"
  | "rate"
  | "backlog"
  | "malformed";

export interface Hello {
  type: "hello";
  protocol: number;
  /** "resume" makes the room again, as `former` describes it, if the server has restarted. */
  intent: "host" | "join" | "resume";
  /** The code is known to be right, as one in a link is. So "join" opens the room on a server that lacks it. */
  invited?: boolean;
  /** A secret. The member's id is a hash of it, and so is the same after a reload or a restart. */
  token: string;
  /** All in a room must have the same two. An empty room takes those of whoever comes. */
  build: string;
  rules: number;
  profile: unknown;
  /** Of several who resume, the highest `revision` has the plan. One who is `flying` also has the build. */
  former?: { ids: string[]; plan: unknown; revision?: number; flying?: boolean };
}

export type ClientMessage =
  | Hello
  | { type: "profile"; profile: unknown }
  | { type: "signal"; to: string; signal: string }
  // Replaces the room's note under `key`, but only if that still is `was`. So of two who try at once, one wins.
  | { type: "note"; key: number; was: string; note: string }
  | { type: "ping" }
  | { type: "leave" }
  // These two are the host's.
  | { type: "plan"; plan: unknown }
  | { type: "remove"; id: string };

export interface MemberEntry {
  id: string;
  /** Its address in a batch. */
  slot: number;
  connected: boolean;
  profile: unknown;
}

export interface IceServer {
  urls: string;
  username?: string;
  credential?: string;
}

/** A page of another build waits to come in. It is "newer" if it is a member's, after a reload. */
export type AtDoor = "other" | "newer";

export type ServerMessage =
  | { type: "welcome"; id: string; ice: IceServer[] }
  // New credentials, before the last ones expire.
  | { type: "ice"; ice: IceServer[] }
  // Members are in the order of their coming, and the first that is connected is the host.
  | {
      type: "room";
      members: MemberEntry[];
      plan: unknown;
      revision: number;
      notes: Record<string, string>;
      atDoor?: AtDoor;
    }
  | { type: "left"; id: string }
  | { type: "signal"; from: string; signal: string }
  | { type: "pong" };

/** The slot is the receiver's on the way to the server, and the sender's on the way from it. */
export type Parcel = [slot: number, packet: Uint8Array];
export const parcelHeaderBytes = 3;

export function packBatch(parcels: Parcel[]): Uint8Array<ArrayBuffer> {
  const batch = new Uint8Array(
    parcels.reduce((sum, [, packet]) => sum + parcelHeaderBytes + packet.length, 0),
  );
  let at = 0;
  for (const [slot, packet] of parcels) {
    batch[at++] = slot;
    batch[at++] = packet.length;
    batch[at++] = packet.length >> 8;
    batch.set(packet, at);
    at += packet.length;
  }
  return batch;
}

/** Null if the bytes are no batch. */
export function unpackBatch(batch: Uint8Array): Parcel[] | null {
  const parcels: Parcel[] = [];
  for (let at = 0; at < batch.length; ) {
    const start = at + parcelHeaderBytes;
    const end = start + (batch[at + 1] ?? 0) + 256 * (batch[at + 2] ?? 0);
    if (end === start || end > batch.length) return null;
    parcels.push([batch[at] ?? 0, batch.subarray(start, end)]);
    at = end;
  }
  return parcels;
}
