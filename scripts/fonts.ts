// Cuts each typeface down to the letters that a download needs.
import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import opentype from "opentype.js";
import subsetFont from "subset-font";

const latin = "oxanium/files/oxanium-latin";
/** For the scripts that Oxanium lacks, by language. */
const others: Record<string, string> = {
  ru: "exo-2/files/exo-2-cyrillic",
  ja: "noto-sans-jp/files/noto-sans-jp-japanese",
  zh: "noto-sans-sc/files/noto-sans-sc-chinese-simplified",
};

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** As WOFF2 in base64. Cutting a large one takes seconds, so the result is kept. */
async function cut(face: string, text: string): Promise<string> {
  const font = await readFile(`node_modules/@fontsource/${face}-600-normal.woff2`);
  const letters = [...new Set(text)].sort().join("");
  const file = `build/fonts/${hash("sha256", hash("sha256", font) + letters).slice(0, 16)}.woff2`;
  if (existsSync(file)) return readFile(file, "base64");
  const subset = await subsetFont(font, letters, { targetFormat: "woff2" });
  await mkdir("build/fonts", { recursive: true });
  await writeFile(file, subset);
  return subset.toString("base64");
}

/** ASCII, and the marks that the English menus have. */
export const ownFont = (english: string): Promise<string> => cut(latin, `${range(32, 126)}·–${english}`);

/** The rest of Oxanium. */
export const latinFont = (): Promise<string> => cut(latin, range(0xa0, 0x2dc) + range(0x2000, 0x2215));

/** For the languages' own names, on a device that has no such letters. */
export const namesFont = (names: string): Promise<string> =>
  cut(others.zh ?? latin, names.replace(/[\0-~]/g, ""));

/** An alphabet comes whole, for names. Of Chinese characters, only those in `text` and in dates do. */
export function fontOf(language: string, text: string): Promise<string> {
  const face = others[language];
  if (!face) return latinFont();
  const dates = new Date(0).toLocaleString(language, {
    dateStyle: "full",
    timeStyle: "short",
    timeZone: "UTC",
  });
  return cut(
    face,
    `${text}${dates}${range(0x400, 0x45f)}日一二三四五六月火水木金土周`.replace(/[\0-~]/g, ""),
  );
}

/** Those of `text` that neither Oxanium nor the language's other typeface has. */
export async function lettersMissing(language: string, text: string): Promise<string> {
  const read = async (face: string) =>
    opentype.parse(new Uint8Array(await readFile(`node_modules/@fontsource/${face}-600-normal.woff`)).buffer);
  const fonts = await Promise.all([latin, others[language] ?? latin].map(read));
  return [...new Set(text.replace(/\s/g, ""))]
    .filter((letter) => fonts.every((font) => font.charToGlyphIndex(letter) <= 0))
    .join("");
}
