// Every attribute, by the name of its property. An entry here and its type in api.ts are all that a new one
// needs: the property, the check of its value, the query string and the default of `start()` follow.
import type { ShardwakeAttributes } from "../api.ts";
import {
  fixedQualities,
  largestSeed,
  latestRules,
  listOf,
  maxSeconds,
  shipNames,
  startableModes,
  topDifficulty,
} from "../engine/run-options.ts";
import { webAddress } from "../link-base.ts";

export interface Attribute<Value> {
  /** `text` is null if the attribute is absent. A wrong value reads as none. */
  read(text: string | null): Value;
  /** What a right value is, if there are wrong ones. */
  wanted?: string;
  /** It is true by being there. */
  flag?: true;
  /** It is the default of the option of the same name, for any run that has it. */
  runOption?: true;
  /** A link to index.html may not set it. */
  notFromQuery?: true;
}

const flag: Attribute<boolean> = { read: (text) => text !== null, flag: true };

const anyText: Attribute<string | null> = { read: (text) => text || null };

const oneOf = <Word extends string>(words: readonly Word[]): Attribute<Word | null> => ({
  read: (text) => words.find((word) => word === text?.toLowerCase()) ?? null,
  wanted: listOf(words),
});

const between = (least: number, most: number): Attribute<number | null> => ({
  read: (text) =>
    /^\d+$/.test(text ?? "") && Number(text) >= least && Number(text) <= most ? Number(text) : null,
  wanted: `a whole number from ${least} to ${most}`,
});

const table: { [Name in keyof ShardwakeAttributes]: Attribute<ShardwakeAttributes[Name]> } = {
  mode: { ...oneOf(startableModes), runOption: true },
  modes: {
    read(text) {
      const named = text?.match(/[^\s,]+/g)?.map(oneOf(startableModes).read) ?? [null];
      return named.every((mode) => mode !== null) ? named : null;
    },
    wanted: `a list of ${listOf(startableModes)}`,
  },
  seed: { ...between(0, largestSeed), runOption: true },
  rules: { ...between(1, latestRules), runOption: true },
  ship: { ...oneOf(shipNames), runOption: true },
  difficulty: { ...between(0, topDifficulty), runOption: true },
  level: anyText,
  seconds: { ...between(1, maxSeconds), runOption: true },
  autostart: flag,
  muted: flag,
  quality: oneOf(["auto", ...fixedQualities]),
  replay: anyText,
  server: { ...anyText, notFromQuery: true },
  board: anyText,
  messages: { ...anyText, notFromQuery: true },
  linkBase: { read: webAddress, wanted: "an http or https address", notFromQuery: true },
  storageKey: anyText,
  noFullscreen: flag,
  relayOnly: flag,
  standalone: { ...flag, notFromQuery: true },
};

export const attributeTable = Object.entries(table).map(
  ([property, entry]: [string, Attribute<unknown>]) => ({
    ...entry,
    property: property as keyof ShardwakeAttributes,
    name: property.replace(/[A-Z]/g, "-$&").toLowerCase(),
  }),
);

export type AttributeEntry = (typeof attributeTable)[number];
