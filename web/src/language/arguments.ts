// What a message asks to be given. The build and an owner's own messages are checked by the same rules.
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** TypeScript's types, by name, in the order that the message first has them. */
export type ArgumentTypes = Record<string, string>;

const tagType = "(content: string[]) => unknown";
const types: { [Kind in TYPE]?: string } = {
  [TYPE.argument]: "string",
  [TYPE.select]: "string",
  [TYPE.number]: "number",
  [TYPE.plural]: "number",
  [TYPE.date]: "Date",
  [TYPE.time]: "Date",
  [TYPE.tag]: tagType,
};

function collect(elements: MessageFormatElement[]): [name: string, type: string][] {
  return elements.flatMap((element) => {
    const type = types[element.type];
    if (!type || !("value" in element)) return [];
    const branches = "options" in element ? Object.values(element.options).map(({ value }) => value) : [];
    return [[element.value, type], ...collect("children" in element ? element.children : branches.flat())];
  });
}

/** Throws if the message is not ICU. */
export const argumentsOf = (message: string): ArgumentTypes => Object.fromEntries(collect(parse(message)));

export const isTag = (given: ArgumentTypes, name: string): boolean => given[name] === tagType;

/** The first argument that the game does not give, or not as that. A number may be used as text. */
export const foreignArgument = (message: string, given: ArgumentTypes): string | undefined =>
  collect(parse(message)).find(
    ([name, type]) => type !== given[name] && (type !== "string" || given[name] !== "number"),
  )?.[0];

/** The HUD has no plurals, choices or dates. */
export const isPlain = (message: string): boolean =>
  parse(message).every(({ type }) => type === TYPE.literal || type === TYPE.argument || type === TYPE.number);
