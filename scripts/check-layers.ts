// Fails on an include that goes the wrong way between the layers of src/, and likewise for the page.
import { globSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { pageFaults } from "./page-layers.ts";

const base = ["ecs", "core", "glm"];
const system = ["SDL", "GL", "emscripten"];
const engine = [...base, "net", "platform", "render", "audio", "inspector"];
/** What each layer may include besides itself and the standard library. Those up to `shell` are in src/engine. */
const allowed: Record<string, string[]> = {
  ecs: [],
  core: ["glm"],
  net: ["core"],
  platform: ["core", "glm", ...system],
  render: ["core", "glm", "GL"],
  audio: ["core", "SDL"],
  inspector: ["ecs"],
  shell: [...engine, ...system],
  game: base,
  bot: [...base, "game"],
  replay: [...base, "game"],
  view: [...base, "game", "render", "audio"],
  app: [...engine, ...system, "game", "bot", "replay", "view"],
};
/** Within the game, a folder includes only those before it. Its own top-level files come last. */
const gameFolders = ["model", "mechanics", "content", "modes", "rules", "past"];

function rankInGame(path: string): number {
  const [, folder, file] = path.split("/");
  return file === undefined ? gameFolders.length : gameFolders.indexOf(folder ?? "");
}

/** The rules are a pure function of their inputs, so they see no clock and no file. */
const impure = ["chrono", "ctime", "cstdio", "fstream", "filesystem", "random"];

const layerOf = (path: string): string =>
  path === "engine/engine.hpp" ? "shell" : (path.replace(/^engine\//, "").split("/")[0] ?? "");

/** `path` is from src/, with forward slashes. */
export function wrongIncludes(path: string, source: string): string[] {
  const layer = layerOf(path);
  const headers = [...source.matchAll(/^\s*#\s*include\s*["<]([^">]+)/gm)].map((match) => match[1] ?? "");
  return headers.filter((header) => {
    if (header.includes("..") || (layer === "game" && impure.includes(header))) return true;
    const folder = layerOf(header);
    // Only the rulebook names a past version, and no version is a patch on another.
    const version = /^game\/(rules|past\/\w+)\//.exec(header)?.[0];
    if (version && path !== "game/rulebook.cpp") return !path.startsWith(version);
    if (layer === "game" && folder === "game")
      return rankInGame(header) < 0 || rankInGame(header) > rankInGame(path);
    const owner =
      folder in allowed ? folder : /^(glm|SDL|E?GL|emscripten)/.exec(header)?.[1]?.replace("EGL", "GL");
    return owner !== undefined && owner !== layer && !allowed[layer]?.includes(owner);
  });
}

if (import.meta.main) {
  const page = globSync("**/*.{ts,tsx}", { cwd: "web/src" }).map((file) => file.replaceAll(sep, "/"));
  for (const fault of pageFaults(
    new Map(page.map((file) => [file, readFileSync(`web/src/${file}`, "utf8")])),
  )) {
    console.error(fault);
    process.exitCode = 1;
  }
  for (const file of globSync("src/*/**/*.{cpp,hpp}")) {
    const path = file.split(sep).slice(1).join("/");
    for (const header of wrongIncludes(path, readFileSync(file, "utf8"))) {
      console.error(`${file}: its layer may not include ${header}`);
      process.exitCode = 1;
    }
  }
}
