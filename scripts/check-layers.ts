// Fails on an include that goes the wrong way between the layers of src/.
import { globSync, readFileSync } from "node:fs";
import { sep } from "node:path";

const base = ["ecs", "core"];
/** What each layer may include besides itself and the standard library. */
const allowed: Record<string, string[]> = {
  ecs: [],
  core: ["glm"],
  game: [...base, "glm"],
  bot: [...base, "glm", "game"],
  replay: [...base, "glm", "game"],
  view: [...base, "glm", "game"],
  render: [...base, "glm", "view", "GL", "emscripten"],
  audio: [...base, "glm", "view", "SDL", "emscripten"],
  platform: [...base, "glm", "game", "SDL", "GL", "emscripten"],
  app: [
    ...base,
    "glm",
    "game",
    "bot",
    "replay",
    "view",
    "render",
    "audio",
    "platform",
    "SDL",
    "GL",
    "emscripten",
  ],
};
/** The rules are a pure function of their inputs, so they see no clock and no file. */
const impure = ["chrono", "ctime", "cstdio", "fstream", "filesystem", "random"];

export function wrongIncludes(layer: string, source: string): string[] {
  const headers = [...source.matchAll(/^\s*#\s*include\s*["<]([^">]+)/gm)].map((match) => match[1] ?? "");
  return headers.filter((header) => {
    if (header.includes("..") || (layer === "game" && impure.includes(header))) return true;
    const folder = header.split("/")[0] ?? "";
    const owner =
      folder in allowed ? folder : /^(glm|SDL|E?GL|emscripten)/.exec(header)?.[1]?.replace("EGL", "GL");
    return owner !== undefined && owner !== layer && !allowed[layer]?.includes(owner);
  });
}

if (import.meta.main) {
  for (const file of globSync("src/*/**/*.{cpp,hpp}")) {
    const layer = file.split(sep)[1] ?? "";
    for (const header of wrongIncludes(layer, readFileSync(file, "utf8"))) {
      console.error(`${file}: the ${layer} layer may not include ${header}`);
      process.exitCode = 1;
    }
  }
}
