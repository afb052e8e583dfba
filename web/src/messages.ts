// What a player reads, by its id in assets/locales/en.json. The bundler gives each source file the messages that it
// names, so a download holds only its own: see scripts/messages.ts.
import format from "icu-minify/format";
import type { Arguments } from "../../assets/locales/arguments.d.ts";
import type catalogue from "../../assets/locales/en.json";

export type MessageId = Exclude<
  keyof typeof catalogue,
  `${"hud" | "things" | "unplayable" | "window"}.${string}`
>;
/** The id of a message that takes no arguments. */
export type LabelId = Exclude<MessageId, keyof Arguments>;
export type Catalogue = Record<string, Parameters<typeof format>[0]>;

/** A message that has yet to be put into a language. */
export type Message =
  [id: LabelId] | { [Id in keyof Arguments]: [id: Id, values: Arguments[Id]] }[keyof Arguments];

/** Words a message. One with tags, such as `<name></name>`, gives what their functions return among its text. */
export interface Translator {
  (id: LabelId): string;
  <Id extends keyof Arguments>(id: Id, values: Arguments[Id]): string;
  (...message: Message): string;
  readonly locale: string;
  /** Those that it has in place of the English. */
  readonly messages: Catalogue;
}

const englishMessages: Catalogue = {};

export const addEnglish = (messages: Catalogue): unknown => Object.assign(englishMessages, messages);

/** For an id that is made from a string of the engine's or a save's. */
export const isLabel = (id: string): id is LabelId => id in englishMessages;

/** A formatter is slow to make, and a screen may want hundreds in one frame. */
function cached<Options, Formatter>(Kind: new (locale: string, options?: Options) => Formatter) {
  const made: Record<string, Formatter> = {};
  return (locale: unknown, options?: Options) =>
    (made[JSON.stringify([locale, options])] ??= new Kind(locale as string, options));
}

const formatters = {
  getNumberFormat: cached(Intl.NumberFormat),
  getPluralRules: cached(Intl.PluralRules),
  getDateTimeFormat: cached(Intl.DateTimeFormat),
};

/** What `messages` lacks is said in English. */
export function translator(locale: string, messages: Catalogue = {}): Translator {
  const word = (id: string, values?: Parameters<typeof format>[2]) =>
    format(messages[id] ?? englishMessages[id] ?? id, locale, values, { formatters });
  return Object.assign(word, { locale, messages }) as Translator;
}

export const english = translator("en-GB");

/** One translator for a game's whole life, whatever its language is changed to. */
export const following = (current: () => Translator): Translator =>
  Object.defineProperties((...message: Message) => current()(...message), {
    locale: { get: () => current().locale },
    messages: { get: () => current().messages },
  }) as Translator;

/** For English that is not in the page's catalogue, such as a level's name or an upgrade's. */
export const translationOf = ({ messages }: Translator, id: string): string | undefined =>
  typeof messages[id] === "string" ? messages[id] : undefined;

/** An error is made in English, wherever it arises. One that names what it `said` is shown in the player's language. */
export function explain(t: Translator, error: unknown): string {
  const { said, message } = error as Error & { said?: Message };
  return said && said[0] in t.messages ? t(...said) : message;
}
