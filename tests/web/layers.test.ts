import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongIncludes } from "../../scripts/check-layers.ts";
import { pageFaults } from "../../scripts/page-layers.ts";

test("the layer check names includes that go the wrong way, and only those", () => {
  const headers = ["view/view.hpp", "SDL.h", "GLES3/gl3.h", "chrono", "../app/session.hpp"];
  const fine = ["ecs/ecs.hpp", "game/model/input.hpp", "glm/vec2.hpp", "vector"];
  const source = [...fine, ...headers].map((header) => `#include "${header}"`).join("\n");
  assert.deepEqual(wrongIncludes("game/game.cpp", source), headers);
  assert.deepEqual(wrongIncludes("ecs/world.cpp", "#include <glm/vec2.hpp>\n#include <span>"), [
    "glm/vec2.hpp",
  ]);
});

test("only the rulebook includes a version of the rules from outside it", () => {
  const headers = ["game/rules/today.hpp", "game/past/v1/v1.hpp"];
  const source = headers.map((header) => `#include "${header}"`).join("\n");
  assert.deepEqual(wrongIncludes("game/rulebook.cpp", source), []);
  assert.deepEqual(wrongIncludes("game/rules/numbers.cpp", source), [headers[1]]);
  assert.deepEqual(wrongIncludes("game/past/v1/rules.cpp", source), [headers[0]]);
  for (const path of ["game/game.cpp", "view/kit.cpp", "game/past/v2/rules.cpp"])
    assert.deepEqual(wrongIncludes(path, source), headers);
});

test("within the game, a folder includes only those before it", () => {
  const wrong = ["game/modes/modes.hpp", "game/past/v1/v1.hpp", "game/game.hpp", "game/extras/more.hpp"];
  const fine = ["game/model/model.hpp", "game/mechanics/hits.hpp", "game/content/content.hpp"];
  const source = [...fine, ...wrong].map((header) => `#include "${header}"`).join("\n");
  assert.deepEqual(wrongIncludes("game/content/enemies/hunter.cpp", source), wrong);
});

const faultsOf = (files) => pageFaults(new Map(Object.entries(files)));

test("a screen may name the state's types and use widgets, and reach no further", () => {
  const source = `import type { Run } from "../engine/types.ts";
import { Button } from "../widgets/buttons.tsx";
import { english } from "../messages.ts";
import {
  table,
} from "../saves/scores.ts";
import type { App } from "../element/app/app.ts";
const late = import("../online/online.ts");`;
  assert.deepEqual(
    faultsOf({ "screens/title.tsx": source }).map((fault) => fault.split(" ").at(-1)),
    ["saves/scores.ts", "element/app/app.ts", "online/online.ts"],
  );
});

test("a circle of imports is named, even one of types or of late modules", () => {
  const files = {
    "saves/a.ts": 'import { b } from "./b.ts";\nimport { d } from "./d.ts";',
    "saves/b.ts": 'export type { C } from "./c.ts";\nimport { d } from "./d.ts";',
    "saves/c.ts": 'const a = import("./a.ts");',
  };
  assert.deepEqual(faultsOf(files), ["A circle: saves/a.ts > saves/b.ts > saves/c.ts > saves/a.ts"]);
  assert.deepEqual(faultsOf({ ...files, "saves/c.ts": "" }), []);
});
