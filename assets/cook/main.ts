// node main.ts ASSETS OUTPUT: writes OUTPUT.hpp and OUTPUT.cpp, which embed everything under ASSETS,
// and OUTPUT.late.bin, the models that a page fetches after its first frame.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packFont } from "./pack-font.ts";
import { packByNeed } from "./pack-models.ts";
import { Refusal, readModels } from "./read-model.ts";
import { readShaders } from "./shaders.ts";

/** Leaves an unchanged file alone, so that nothing recompiles for it. */
function update(path: string, lines: string[]): void {
  const text = `// Written by assets/cook.\n${lines.join("\n")}\n`;
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

async function cook(assets: string, output: string): Promise<void> {
  const models = await readModels(join(assets, "models"));
  for (const { name, parts } of models)
    if (name.startsWith("ship") && !parts.some((part) => part.surface.paint))
      console.warn(`${name}: nothing on it takes the player's colour. List its "paint" in ${name}.json.`);
  const { first, late } = packByNeed(models);
  writeFileSync(`${output}.late.bin`, late);
  const blobs = Object.entries({ models: first, late_models: late, font: packFont() });
  const shaders = [...readShaders(join(assets, "shaders"))];
  update(`${output}.hpp`, [
    "#pragma once\n#include <cstdint>\n#include <span>\nnamespace shardwake::cooked {",
    ...blobs.map(([name]) => `extern const std::span<const uint8_t> ${name};`),
    ...shaders.map(([name]) => `extern const char ${name}[];`),
    "}",
  ]);
  update(`${output}.cpp`, [
    `#include "${basename(output)}.hpp"\nnamespace shardwake::cooked {`,
    ...blobs.map(([name, bytes]) => `constexpr uint8_t ${name}_bytes[] = {${bytes}};`),
    ...blobs.map(([name]) => `const std::span<const uint8_t> ${name} = ${name}_bytes;`),
    ...shaders.map(([name, source]) => `const char ${name}[] = ${JSON.stringify(source)};`),
    "}",
  ]);
}

const [assets, output] = process.argv.slice(2);
try {
  if (assets === undefined || output === undefined) throw new Refusal("usage", "node main.ts ASSETS OUTPUT");
  await cook(assets, output);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
