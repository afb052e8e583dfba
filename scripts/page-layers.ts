// The layers of web/src. No file may import itself by way of others, not even for a type.
import { posix } from "node:path";

const state = ["engine", "saves", "runs", "online", "levels", "boards", "film", "language"];

/** What each folder may import, besides itself and the files at the top. */
const allowed: Record<string, string[]> = {
  engine: [],
  saves: ["engine"],
  runs: ["engine", "saves", "boards"],
  online: ["engine", "saves", "runs"],
  levels: ["engine", "saves"],
  boards: ["engine", "saves"],
  film: ["engine"],
  language: ["engine"],
  widgets: [],
  screens: ["widgets"],
  inspector: ["engine", "widgets"],
  shell: ["inspector"],
  element: [...state, "widgets", "screens", "inspector"],
  site: ["element", "engine", "boards"],
};

/** A screen is given plain data, so it may name the types of the state but not reach it. */
const typesOnly: Record<string, string[]> = { screens: state };

const folderOf = (path: string): string =>
  path === "shardwake.ts" ? "element" : path.includes("/") ? (path.split("/")[0] ?? "") : "";

function importsOf(path: string, source: string): { target: string; type: boolean }[] {
  const found = source.matchAll(/^(?:import|export) (type )?[^;]*?from "(\.[^"]+)"|import\("(\.[^"]+)"\)/gm);
  return [...found]
    .map(([, type, named, late]) => ({ target: posix.join(path, "..", named ?? late ?? ""), type: !!type }))
    .filter(({ target }) => !target.startsWith(".."));
}

/** `files` are the sources, by their paths from web/src. */
export function pageFaults(files: Map<string, string>): string[] {
  const faults: string[] = [];
  const done = new Set<string>();
  function visit(path: string, trail: string[]): void {
    if (trail.includes(path))
      faults.push(`A circle: ${[...trail.slice(trail.indexOf(path)), path].join(" > ")}`);
    if (done.has(path)) return;
    done.add(path);
    const own = folderOf(path);
    for (const { target, type } of importsOf(path, files.get(path) ?? "")) {
      const open = ["", own, ...(allowed[own] ?? []), ...((type && typesOnly[own]) || [])];
      if (!open.includes(folderOf(target))) faults.push(`${path}: its layer may not import ${target}`);
      visit(target, [...trail, path]);
    }
  }
  for (const path of files.keys()) visit(path, []);
  return faults;
}
