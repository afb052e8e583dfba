// What index.html loads before the game can be played. tests/browser/site.test.ts holds the list to what a
// browser really asks for, and the total to the budget.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

export const gzipBudget = 350_000;

/** The gzipped bytes of each file. */
export async function downloadSizes(folder: string): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  const files = new Set(["index.html", "icon.svg", "shardwake.js"]);
  for (const file of files) {
    const content = await readFile(`${folder}/${file}`);
    sizes.set(file, gzipSync(content, { level: 9 }).length);
    if (!file.endsWith(".js")) continue;
    // Static imports and the wasm, but not import(), which waits to be asked.
    for (const [, name] of content.toString().matchAll(/(?:from|import|URL\()"\.\/([^"]+)"/g))
      files.add(name ?? "");
  }
  return sizes;
}
