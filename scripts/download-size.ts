// What index.html loads before the game can be played. tests/browser/site.test.ts holds the list to what a
// browser really asks for, and the total to the budget.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

export const gzipBudget = 400_000;

/** The gzipped bytes of each file. */
export async function downloadSizes(folder: string): Promise<Map<string, number>> {
  const page = await readFile(`${folder}/index.html`, "utf8");
  const preloaded = [...page.matchAll(/preload" href="([^"]+)"/g)].map(([, file]) => file ?? "");
  const sizes = new Map<string, number>();
  for (const file of ["index.html", "icon.svg", "shardwake.js", ...preloaded])
    sizes.set(file, gzipSync(await readFile(`${folder}/${file}`), { level: 9 }).length);
  return sizes;
}
