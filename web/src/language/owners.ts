// Reads a site owner's own messages. It has an ICU parser, so it is a download of its own.
import compile from "icu-minify/compile";
import { type Catalogue, type Message, translator } from "../messages.ts";
import { type ArgumentTypes, foreignArgument, isPlain, isTag } from "./arguments.ts";

/** Stands in for "<" while a message is parsed, so that what looks like markup stays text. */
const lessThan = "\uf8ff";

const samples: Record<string, unknown> = { string: "a", number: 1, Date: new Date(0) };
const samplesOf = (given: ArgumentTypes) =>
  Object.fromEntries(Object.entries(given).map(([name, type]) => [name, samples[type] ?? String]));

function compileOne(text: unknown, given: ArgumentTypes | undefined, plain: boolean): Catalogue[string] {
  if (!given) throw new Error("is not one of the game's messages");
  if (typeof text !== "string") throw new Error("must be text");
  const message = text.replace(/<(?=\/?(\w*))/g, (sign, name: string) =>
    isTag(given, name) ? sign : lessThan,
  );
  let foreign: string | undefined;
  let compiled: unknown;
  try {
    foreign = foreignArgument(message, given);
    compiled = compile(message);
    // A number's or a date's style is first looked at when it is used.
    if (!foreign)
      translator("en", { tried: compiled as Catalogue[string] })(
        ...(["tried", samplesOf(given)] as unknown as Message),
      );
  } catch (error) {
    throw new Error(`is not valid ICU (${(error as Error).message})`);
  }
  if (foreign)
    throw new Error(`cannot use {${foreign}} so. It has: ${Object.keys(given).join(", ") || "no arguments"}`);
  if (plain && !isPlain(message)) throw new Error("can have only plain arguments and numbers");
  return JSON.parse(JSON.stringify(compiled).replaceAll(lessThan, "<"));
}

/** The messages that are sound, and in English what is wrong with the others or with the whole file. */
export function readMessages(
  file: Uint8Array,
  known: Record<string, ArgumentTypes>,
  plainIds: string[],
): { messages: Catalogue; faults: string[] } {
  const [messages, faults]: [Catalogue, string[]] = [{}, []];
  let source: unknown;
  try {
    source = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(file));
  } catch (error) {
    const fault =
      error instanceof SyntaxError ? `It is not JSON: ${error.message}` : "It must be saved as UTF-8";
    return { messages, faults: [fault] };
  }
  if (typeof source !== "object" || !source || Array.isArray(source))
    return { messages, faults: ["It must be an object of texts, by id"] };
  for (const [id, text] of Object.entries(source)) {
    try {
      const given = Object.hasOwn(known, id) ? known[id] : undefined;
      if (text !== "") messages[id] = compileOne(text, given, plainIds.includes(id));
    } catch (error) {
      faults.push(`"${id.slice(0, 60)}" ${(error as Error).message}`);
    }
  }
  return { messages, faults };
}
