// Makes a download of each language, with its font, and the tables that the page needs to use one.
import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { readLevels } from "../assets/cook/levels.ts";
import { wasmIds } from "../assets/cook/words.ts";
import { argumentsOf } from "../web/src/language/arguments.ts";
import { languages } from "../web/src/languages.ts";
import { fontOf, latinFont, namesFont, ownFont } from "./fonts.ts";
import { compileCatalogue, eachMessage, type Source } from "./messages.ts";

export const translations = Object.keys(languages).filter((code) => code !== "en");

export const readLocale = (code: string): Source =>
  JSON.parse(readFileSync(`assets/locales/${code}.json`, "utf8"));

/** All that a language translates. A level's English is in its own file, and the native window has only English. */
export function translatable(): Source {
  const levels = readLevels("assets/levels").flatMap(([id, text]) => {
    const level = JSON.parse(text);
    return ["title", "idea"].map((part) => [`level.${id}.${part}`, level[part]]);
  });
  return Object.fromEntries([
    ...Object.entries(readLocale("en")).filter(([id]) => !id.startsWith("window.")),
    ...levels,
  ]);
}

function tables(): string {
  const english = translatable();
  const ids = wasmIds(english);
  const isShouted = (text = "") => /[A-Z]{2}/.test(text) && !/[a-z]/.test(text.replace(/\{.*?\}/g, ""));
  return `
    export const catalogues = {${translations.map((code) => `${code}: () => import("shardwake-language/${code}")`)}};
    export const argumentTypes = ${JSON.stringify(Object.fromEntries(eachMessage(english, argumentsOf)))};
    export const wasmIds = ${JSON.stringify(ids)};
    export const shouted = ${JSON.stringify(ids.filter((id) => isShouted(english[id])))};`;
}

async function moduleOf(name: string): Promise<string> {
  if (name === "catalogue") return tables();
  if (name === "font-own")
    return `export default "${await ownFont(Object.values(readLocale("en")).join(""))}";`;
  if (name === "font-latin") return `export default "${await latinFont()}";`;
  if (name === "font-names") return `export default "${await namesFont(Object.values(languages).join(""))}";`;
  const code = name.replace("language-", "");
  const source = readLocale(code);
  return `
    export const messages = ${JSON.stringify(compileCatalogue(source))};
    export const font = "${await fontOf(code, Object.values(source).join(""))}";`;
}

export const languagesPlugin: Plugin = {
  name: "languages",
  setup(bundler) {
    bundler.onResolve({ filter: /^shardwake-(catalogue$|font\/|language\/)/ }, ({ path }) => ({
      path: path.replace("shardwake-", "").replace("/", "-"),
      namespace: "languages",
    }));
    bundler.onLoad({ filter: /./, namespace: "languages" }, async ({ path }) => ({
      contents: await moduleOf(path),
    }));
  },
};
