import assert from "node:assert/strict";
import { test } from "node:test";
import { wrongIncludes } from "../../scripts/check-layers.ts";

test("the layer check names includes that go the wrong way, and only those", () => {
  const headers = ["view/view.hpp", "SDL.h", "GLES3/gl3.h", "chrono", "../app/session.hpp"];
  const fine = ["ecs/ecs.hpp", "game/input.hpp", "glm/vec2.hpp", "vector"];
  const source = [...fine, ...headers].map((header) => `#include "${header}"`).join("\n");
  assert.deepEqual(wrongIncludes("game", source), headers);
  assert.deepEqual(wrongIncludes("ecs", "#include <glm/vec2.hpp>\n#include <span>"), ["glm/vec2.hpp"]);
});
