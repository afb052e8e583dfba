// Each way of not getting into a room, or of losing it: what the player is told, and what gets them in.
import type { Translator } from "../messages.ts";
import type { Ending } from "./server-link.ts";

export interface Advice {
  text: string;
  /** The button that is offered. With none, the room is done with, and a reload does not lead back to it. */
  remedy?: "reload" | "retry" | "takeBack" | "open";
  /** The page asks again by itself, for as long as the player stays on the screen that says so. */
  waits?: boolean;
}

const remedies: Record<Exclude<Ending, "left">, Advice["remedy"]> = {
  unreachable: "retry",
  insecure: undefined,
  unknown: "open",
  expired: undefined,
  taken: "retry",
  full: "retry",
  build: "reload",
  outdated: "reload",
  protocol: "reload",
  "old-server": "retry",
  origin: "retry",
  removed: undefined,
  replaced: "takeBack",
  busy: "retry",
  crowded: "retry",
  attempts: "retry",
  rate: "retry",
  backlog: "retry",
  malformed: "reload",
};

export function adviceFor(t: Translator, ending: Exclude<Ending, "left">): Advice {
  // A later server may have a reason that this page has no words for.
  const known = Object.hasOwn(remedies, ending) ? ending : "protocol";
  const text = known === "origin" ? t("refusal.origin", { origin }) : t(`refusal.${known}`);
  return { text, remedy: remedies[known], waits: known === "full" || known === "build" };
}
