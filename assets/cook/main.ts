// node main.ts ASSETS OUTPUT: writes OUTPUT.hpp and OUTPUT.cpp, which embed the game's models and font,
// and OUTPUT.late.bin, the models that a page fetches after its first frame.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { embed } from "./embed.ts";
import { icons } from "./icons.ts";
import { packFont } from "./pack-font.ts";
import { packByNeed } from "./pack-models.ts";
import { Refusal, readModels } from "./read-model.ts";

async function cook(assets: string, output: string): Promise<void> {
  const models = await readModels(join(assets, "models"));
  for (const { name, parts } of models)
    if (name.startsWith("ship") && !parts.some((part) => part.surface.paint))
      console.warn(`${name}: nothing on it takes the player's colour. List its "paint" in ${name}.json.`);
  const { first, late } = packByNeed(models);
  writeFileSync(`${output}.late.bin`, late);
  embed(output, { models: first, late_models: late, font: packFont(icons) });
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
