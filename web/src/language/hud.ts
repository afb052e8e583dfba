// Gives the engine a language: its messages, its way with numbers, and a distance field for each letter beyond ASCII.
import TinySDF from "@mapbox/tiny-sdf";
import { argumentTypes, shouted, wasmIds } from "shardwake-catalogue";
import type { Calls, Letter } from "../engine/bridge.ts";
import type { Translator } from "../messages.ts";

/** As src/engine/render/font.hpp has them. */
const [em, spread] = [72, 8];

/** As assets/cook/words.ts writes the English. */
function textOf({ messages, locale }: Translator, id: string): string {
  const names = Object.keys(argumentTypes[id] ?? {});
  const written = (text: string) => text.replace(/[^\n\P{Cc}]/gu, " ").normalize();
  return [messages[id] ?? []]
    .flat()
    .map((part) => {
      if (typeof part !== "string")
        return String.fromCharCode(names.indexOf((part as string[])[0] ?? "") + 1);
      return shouted.includes(id) ? written(part).toLocaleUpperCase(locale) : written(part);
    })
    .join("");
}

function drawLetters(text: string, fontFamily: string, lang: string): Letter[] {
  const fields = new TinySDF({
    fontSize: em,
    fontFamily,
    fontWeight: "600",
    buffer: spread,
    radius: 2 * spread,
    cutoff: 0.5,
    lang,
  });
  return [...new Set(text.match(/[^\0-~]/gu))].map((letter) => {
    const { data, width, height, glyphAdvance, glyphLeft, glyphTop } = fields.draw(letter);
    const [left, top] = [glyphLeft - spread, -glyphTop - spread];
    return {
      code: letter.codePointAt(0) ?? 0,
      advance: glyphAdvance,
      left,
      top,
      width,
      height,
      field: Uint8Array.from(data),
    };
  });
}

/** The fonts must have loaded. The letters are drawn once, however many engines are given them. */
export function hudLanguage(t: Translator, fontFamily: string): (engine: Calls) => void {
  const texts = wasmIds.map((id) => textOf(t, id));
  const groupIn = (value: number) =>
    new Intl.NumberFormat(t.locale).formatToParts(value).find(({ type }) => type === "group")?.value;
  const thousands = groupIn(1e6)?.replace(/\s/, " ") ?? "";
  // The hints name the controls in the page's words.
  const prompts = Object.entries(t.messages).filter(([id]) => /^(legend|key)\./.test(id));
  const shown = texts.filter((_, at) => !wasmIds[at]?.startsWith("unplayable"));
  const letters = drawLetters([shown, prompts, thousands].join(), fontFamily, t.locale);
  return (engine) => {
    engine.useLanguage(texts.map((text) => `${text}\f`).join(""), thousands, groupIn(1000) ? 1000 : 10_000);
    for (const letter of letters) engine.addLetter(letter);
  };
}
