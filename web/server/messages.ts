// Reads what a client sends, which may be anything.
import * as v from "valibot";
import { type ClientMessage, protocolVersion, type Refusal, roomSize } from "../src/online/protocol.ts";
import { defaultLimits } from "./limits.ts";

const text = (least: number, most: number) => v.pipe(v.string(), v.minLength(least), v.maxLength(most));
const id = text(1, 32);
const word = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffffffff));
const note = v.pipe(v.string(), v.maxBytes(defaultLimits.noteBytes));

/** Anything that is no longer than that as JSON. */
const opaque = (bytes: number) =>
  v.pipe(
    v.unknown(),
    v.check((value) => Buffer.byteLength(JSON.stringify(value)) <= bytes),
  );
const profile = opaque(defaultLimits.profileBytes);
const plan = opaque(defaultLimits.planBytes);

const clientMessage = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    protocol: v.number(),
    intent: v.picklist(["host", "join", "resume"]),
    invited: v.optional(v.boolean()),
    token: text(16, 64),
    build: text(1, 128),
    rules: word,
    profile,
    former: v.optional(
      v.object({
        ids: v.pipe(v.array(id), v.maxLength(roomSize)),
        plan,
        revision: v.optional(word),
        flying: v.optional(v.boolean()),
      }),
    ),
  }),
  v.object({ type: v.literal("profile"), profile }),
  v.object({ type: v.literal("plan"), plan }),
  v.object({ type: v.literal("note"), key: word, was: note, note }),
  v.object({ type: v.literal("signal"), to: id, signal: v.string() }),
  v.object({ type: v.literal("remove"), id }),
  v.object({ type: v.literal("ping") }),
  v.object({ type: v.literal("leave") }),
]);

export function readMessage(json: string): ClientMessage | Refusal {
  try {
    const message = JSON.parse(json);
    // A greeting in another version of the protocol may have any shape, so only its version is read.
    if (message.type === "hello" && message.protocol !== protocolVersion)
      return message.protocol > protocolVersion ? "old-server" : "protocol";
    return v.parse(clientMessage, message, { abortEarly: true });
  } catch {
    return "malformed";
  }
}
