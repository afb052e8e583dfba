// Compiles the catalogue of ICU messages for the page, and writes the types of their arguments.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import compile from "icu-minify/compile";
import { inWasm } from "../assets/cook/words.ts";
import { argumentsOf } from "../web/src/language/arguments.ts";

export type Source = Record<string, string>;

export const typesFile = "assets/locales/arguments.d.ts";

export function readCatalogue(): Source {
  const all: Source = JSON.parse(readFileSync("assets/locales/en.json", "utf8"));
  return Object.fromEntries(Object.entries(all).filter(([id]) => !inWasm.test(id)));
}

/** `make` for each message. An error names the one that is broken. */
export function eachMessage<T>(source: Source, make: (text: string) => T): [string, T][] {
  return Object.entries(source).map(([id, text]) => {
    try {
      return [id, make(text)];
    } catch (error) {
      throw new Error(`The message ${id} is not valid ICU: ${(error as Error).message}`);
    }
  });
}

export const compileCatalogue = (source: Source) => Object.fromEntries(eachMessage(source, compile));

/** The ids in `code`: each that is quoted, and all that a template such as `board.${name}` could make. */
export function idsIn(code: string, ids: string[]): string[] {
  const patterns = [...code.matchAll(/["`]([a-z]\w*\.(?:[\w.]|\$\{[^}]*\})+)["`]/g)].map(([, id = ""]) =>
    id.replace(/\$\{[^}]*\}|\./g, (part) => (part === "." ? "\\." : "[\\w-]+")),
  );
  const named = new RegExp(`^(${patterns.join("|")})$`);
  return ids.filter((id) => named.test(id));
}

/** Appends to each of the page's files the messages that it names, so that they load when it does. */
export const messagesPlugin = (): Plugin => ({
  name: "messages",
  setup(bundler) {
    const all = compileCatalogue(readCatalogue());
    bundler.onLoad({ filter: /\/web\/src\/.*\.tsx?$/ }, ({ path }) => {
      const code = readFileSync(path, "utf8");
      const own = idsIn(code, Object.keys(all)).map((id) => [id, all[id]]);
      if (own.length === 0) return null;
      const contents = `${code}
        import { addEnglish as addOwnMessages } from ${JSON.stringify(resolve("web/src/messages.ts"))};
        addOwnMessages(${JSON.stringify(Object.fromEntries(own))});`;
      return { contents, loader: "default" };
    });
  },
});

export function typesOf(source: Source): string {
  const rows = eachMessage(source, (text) =>
    Object.entries(argumentsOf(text))
      .map((field) => field.join(": "))
      .sort(),
  )
    .filter(([, fields]) => fields.length > 0)
    .map(([id, fields]) => `  "${id}": { ${fields.join("; ")} };\n`);
  return `// Generated from en.json by scripts/messages.ts, which the site's build runs.
// biome-ignore-all format: generated

export type Arguments = {
${rows.join("")}};
`;
}

export const writeTypes = (): void => writeFileSync(typesFile, typesOf(readCatalogue()));

if (import.meta.main) writeTypes();
