// Loads any language but plain English. The build makes a file of each, with the letters that it needs.
import { argumentTypes, catalogues, wasmIds } from "shardwake-catalogue";
import type { Calls } from "../engine/bridge.ts";
import { Failure } from "../failure.ts";
import { fetchFile } from "../fetch-file.ts";
import { primaryOf } from "../languages.ts";
import { type Catalogue, english, type Translator, translator } from "../messages.ts";
import { useTypeface } from "../typeface.ts";
import { hudLanguage } from "./hud.ts";

const mostBytes = 2 ** 20;
const mostFaultsNamed = 3;

export interface Language {
  t: Translator;
  /** The family of its own letters. */
  font?: string;
  teach(engine: Calls): void;
  /** What is wrong with the owner's file. The rest of it is in use. */
  fault?: Failure;
}

async function ownersMessages(address: string, signal: AbortSignal): Promise<[Catalogue, Failure?]> {
  const refusal = (cause: string) =>
    new Failure("messages", ["failure.messages", { file: address.slice(0, 100), cause }]);
  try {
    const [file, { readMessages }] = await Promise.all([
      fetchFile("messages", address, mostBytes, signal),
      import("./owners.ts"),
    ]);
    if (file.length > mostBytes) return [{}, refusal("It is larger than 1 MiB.")];
    const { messages, faults } = readMessages(file, argumentTypes, wasmIds);
    const others = faults.length - mostFaultsNamed;
    const named = [
      ...faults.slice(0, mostFaultsNamed),
      ...(others > 0 ? [`There are ${others} more faults`] : []),
    ];
    return [messages, faults.length > 0 ? refusal(`${named.join(". ")}.`) : undefined];
  } catch (error) {
    return [{}, refusal((error as Error).message)];
  }
}

/** A page's `lang` may be anything, and `Intl` throws on what is not a tag. */
function localeOf(tag: string): string {
  try {
    const [locale] = Intl.getCanonicalLocales(tag.trim().replaceAll("_", "-"));
    return locale && primaryOf(locale) !== "en" ? locale : english.locale;
  } catch {
    return primaryOf(tag) in catalogues ? primaryOf(tag) : english.locale;
  }
}

/** Its font stays in the page until `signal`. It rejects only if our own file for it does not come. */
export async function loadLanguage(
  host: Element,
  tag: string,
  ownersFile: string | null,
  signal: AbortSignal,
): Promise<Language> {
  const code = primaryOf(tag);
  const [ours, [theirs, fault] = []] = await Promise.all([
    Object.hasOwn(catalogues, code) ? catalogues[code]?.() : undefined,
    ownersFile ? ownersMessages(ownersFile, signal) : undefined,
  ]);
  signal.throwIfAborted();
  const t = translator(localeOf(tag), { ...ours?.messages, ...theirs });
  const font = ours && `Shardwake ${code}`;
  // The letters are drawn on a canvas of this script's document, which may not be the game's.
  if (ours && font)
    await Promise.all(
      [host, document.documentElement].map((node) => useTypeface(node, font, ours.font, signal)),
    );
  const families = `"Shardwake Oxanium", "${font ?? "Shardwake Latin"}", system-ui, sans-serif`;
  return { t, font, teach: hudLanguage(t, families), fault };
}
