// Reads what a client sends, which may be anything.
import { type ClientMessage, protocolVersion, roomSize } from "../src/online/protocol.ts";
import type { Limits } from "./limits.ts";

const isText = (value: unknown, least: number, most: number): value is string =>
  typeof value === "string" && value.length >= least && value.length <= most;

const isId = (value: unknown): boolean => isText(value, 1, 32);

const fits = (value: unknown, bytes: number): boolean =>
  Buffer.byteLength(JSON.stringify(value ?? null)) <= bytes;

function isSound(message: ClientMessage, limits: Limits): boolean {
  switch (message.type) {
    case "hello": {
      const { intent, token, build, rules, profile, former = { ids: [], plan: null } } = message;
      return (
        ["host", "join", "resume"].includes(intent) &&
        isText(token, 16, 64) &&
        isText(build, 1, 128) &&
        Number.isInteger(rules) &&
        fits(profile, limits.profileBytes) &&
        fits(former.plan, limits.planBytes) &&
        former.ids.length <= roomSize &&
        former.ids.every(isId)
      );
    }
    case "profile":
      return fits(message.profile, limits.profileBytes);
    case "plan":
      return fits(message.plan, limits.planBytes);
    case "signal":
      return isId(message.to) && typeof message.signal === "string";
    case "remove":
      return isId(message.id);
    default:
      return message.type === "ping" || message.type === "leave";
  }
}

/** A greeting in another version of the protocol may have any shape, so only its version is read. */
export function readMessage(text: string, limits: Limits): ClientMessage | "protocol" | "malformed" {
  try {
    const message = JSON.parse(text) as ClientMessage;
    if (message.type === "hello" && message.protocol !== protocolVersion) return "protocol";
    return isSound(message, limits) ? message : "malformed";
  } catch {
    return "malformed";
  }
}
