// node levels.ts FOLDER OUTPUT: embeds the built-in levels for the command-line programs, as their ids and texts with
// a form feed after each. The page bundles the same files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { embed } from "./embed.ts";

/** A file is named NUMBER-ID.json, and the numbers give the order. */
export const readLevels = (folder: string): [id: string, text: string][] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => [name.replace(/^\d+-|\.json$/g, ""), readFileSync(join(folder, name), "utf8")]);

if (import.meta.main) {
  const [folder = "", output = ""] = process.argv.slice(2);
  const parts = readLevels(folder).flat();
  embed(output, { levels: new TextEncoder().encode(parts.map((part) => `${part}\f`).join("")) });
}
