// Each way of not getting into a room, or of losing it: what the player is told, and what gets them in.
import type { Ending } from "./server-link.ts";

export interface Advice {
  text: string;
  /** The button that is offered. With none, the room is done with, and a reload does not lead back to it. */
  remedy?: "reload" | "retry" | "takeBack" | "open";
  /** The page asks again by itself, for as long as the player stays on the screen that says so. */
  waits?: true;
}

const advice: Record<Exclude<Ending, "left">, Advice> = {
  unreachable: {
    text: "The game's server cannot be reached. Check the connection, and try again.",
    remedy: "retry",
  },
  insecure: {
    text: "This page is secure and the game's server is not, so the browser keeps them apart. The site's owner must give the server an https address.",
  },
  unknown: {
    text: "There is no room with that code. Check it. If it is right, you can open the room and wait there.",
    remedy: "open",
  },
  expired: {
    text: "That invitation has expired: nobody came to its room for a day. Ask for a new link, or make a room.",
  },
  taken: { text: "That code is in use. Try again.", remedy: "retry" },
  full: {
    text: "That room is full: it has four players and four watchers. Wait here, and you will join when one leaves.",
    remedy: "retry",
    waits: true,
  },
  build: {
    text: "That room is playing another version of Shardwake. Load the newest. If you have, wait here: you will join once those in the room have too.",
    remedy: "reload",
    waits: true,
  },
  outdated: {
    text: "Your room is moving to a new version of Shardwake. Load it to go with them.",
    remedy: "reload",
  },
  protocol: { text: "This page is too old for the game's server. Load the new version.", remedy: "reload" },
  "old-server": {
    text: "The game's server is older than this page. Try again once its owner has updated it.",
    remedy: "retry",
  },
  origin: {
    text: `The game's server does not accept players from this site. Its owner can allow them with --origin ${globalThis.origin}`,
    remedy: "retry",
  },
  removed: { text: "The host has removed you from the room." },
  replaced: { text: "You have joined this room in another tab.", remedy: "takeBack" },
  busy: { text: "The server is full. Try again in a few minutes.", remedy: "retry" },
  crowded: {
    text: "Too many players on your network are connected. Try again when one has left, or from another network.",
    remedy: "retry",
  },
  attempts: { text: "Your network has tried to connect too often. Try again in a minute.", remedy: "retry" },
  rate: {
    text: "The server closed the connection, because this page sent too much. Try again.",
    remedy: "retry",
  },
  backlog: { text: "The server closed the connection, because it was too slow. Try again.", remedy: "retry" },
  malformed: { text: "The server did not understand this page. Load the new version.", remedy: "reload" },
};

/** A later server may have a reason that this page has no words for. */
export const adviceFor = (ending: Exclude<Ending, "left">): Advice =>
  Object.hasOwn(advice, ending) ? advice[ending] : advice.protocol;
