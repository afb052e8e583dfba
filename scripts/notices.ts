// The licences of everything that is inside the built game, read from the dependencies themselves.
import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";

const emConfig = (name: string): string => execFileSync("em-config", [name], { encoding: "utf8" }).trim();

export function notices(): string {
  const emscripten = emConfig("EMSCRIPTEN_ROOT");
  const ports = `${emConfig("CACHE")}/ports/sdl2`;
  const files = {
    Shardwake: "LICENSE",
    "Oxanium, the typeface": "node_modules/@fontsource/oxanium/LICENSE",
    "Exo 2, for Cyrillic": "node_modules/@fontsource/exo-2/LICENSE",
    "Noto Sans JP": "node_modules/@fontsource/noto-sans-jp/LICENSE",
    "Noto Sans SC": "node_modules/@fontsource/noto-sans-sc/LICENSE",
    SDL2: `${ports}/${globSync("*/LICENSE.txt", { cwd: ports })[0]}`,
    idb: "node_modules/idb/LICENSE",
    Preact: "node_modules/preact/LICENSE",
    "Preact Signals": "node_modules/@preact/signals/LICENSE",
    Valibot: "node_modules/valibot/LICENSE.md",
    "icu-minify": "node_modules/icu-minify/LICENSE",
    "FormatJS's ICU parser": "node_modules/@formatjs/icu-messageformat-parser/LICENSE.md",
    TinySDF: "node_modules/@mapbox/tiny-sdf/LICENSE.txt",
    "Mediabunny, unchanged; its source is at github.com/Vanilagy/mediabunny":
      "node_modules/mediabunny/LICENSE",
    glm: "web/licences/glm.txt",
    "JSON for Modern C++": "web/licences/nlohmann-json.txt",
    Emscripten: `${emscripten}/LICENSE`,
    musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    "libc++": `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
  };
  return Object.entries(files)
    .map(([name, file]) => {
      if (!existsSync(file)) throw new Error(`The licence of ${name} is missing: ${file}`);
      return `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(file, "utf8").trim()}\n`;
    })
    .join("\n\n");
}
