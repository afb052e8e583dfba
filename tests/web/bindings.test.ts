// The rules of rebinding, and the names shown for keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { actions, controlsOf, type Scheme } from "../../web/src/engine/bindings.ts";
import { Labels } from "../../web/src/engine/labels.ts";
import { holderOf, rebind } from "../../web/src/engine/rebind.ts";
import { bindableKeys, defaultEngineSettings } from "../../web/src/engine/settings.ts";
import { readSave, writeSave } from "../../web/src/saves/format.ts";
import { newSave } from "../../web/src/saves/save.ts";
import { settingsOf } from "../../web/src/saves/settings.ts";
import { english } from "./english.ts";
import { Random } from "./fixtures.ts";

const defaults = defaultEngineSettings().bindings;

test("taking another action's only key gives it the old one in exchange", () => {
  const after = rebind(defaults, "solo", "thrust", 0, "Space");
  assert.deepEqual(after?.solo.thrust, ["Space", "KeyW"]);
  assert.deepEqual(after?.solo.fire, ["ArrowUp"]);
  assert.deepEqual(after?.split, defaults.split);
});

test("the action that a key is taken from is found, at another seat too", () => {
  assert.deepEqual(holderOf(defaults, "solo", "Space"), { action: "fire", seat: undefined });
  assert.deepEqual(holderOf(defaults, 0, "ArrowUp"), { action: "thrust", seat: 1 });
  assert.deepEqual(holderOf(defaults, 2, "KeyP"), { action: "pause", seat: undefined });
  assert.equal(holderOf(defaults, "solo", "KeyJ"), undefined);
});

test("a change that would leave an action with nothing is refused", () => {
  assert.equal(rebind(defaults, "solo", "fire", 0, undefined), undefined);
  assert.equal(rebind(defaults, 0, "left", 1, "ArrowLeft"), undefined);
});

test("after any history of changes no control does two things, and the bindings can be saved", () => {
  const random = new Random(1);
  const keys = [...bindableKeys.keys()];
  let bindings = defaults;
  for (let round = 0; round < 1500; round++) {
    const scheme = random.pick<Scheme>(["solo", "pad", 0, 1, 2, 3]);
    const action = random.pick(actions);
    const control =
      random.below(8) === 0 ? undefined : scheme === "pad" ? random.below(16) : random.pick(keys);
    const after = rebind(bindings, scheme, action, random.below(2), control);
    if (after && control !== undefined) assert.ok(controlsOf(after, scheme)[action].includes(control));
    bindings = after ?? bindings;

    const shared = [
      ...bindings.split.flatMap(({ pause: _, ...flight }) => Object.values(flight).flat()),
      ...controlsOf(bindings, 0).pause,
    ];
    for (const group of [Object.values(bindings.solo).flat(), Object.values(bindings.pad).flat(), shared]) {
      assert.equal(new Set<unknown>(group).size, group.length);
    }
    for (const seat of bindings.split) assert.deepEqual(seat.pause, bindings.split[0]?.pause);
    const save = newSave();
    save.settings.bindings = bindings;
    assert.deepEqual(settingsOf(readSave(writeSave({ save })).save.settings).bindings, bindings);
  }
});

test("keys are named as on a US keyboard until the player's own layout shows itself", () => {
  const labels = new Labels(english);
  const press = (code: string, key: string, shiftKey = false) =>
    labels.learn({ code, key, shiftKey } as KeyboardEvent);
  const names = (...codes: string[]) => codes.map((code) => labels.name(code));
  assert.deepEqual(names("KeyW", "ArrowUp", "Numpad4", "ShiftLeft", "Minus"), [
    "W",
    "Up",
    "Num 4",
    "Shift Left",
    "-",
  ]);
  for (const [code, key] of Object.entries({ KeyW: "z", Minus: "ß", KeyA: "ф" })) press(code, key);
  press("Digit1", "!", true);
  press("Space", " ");
  assert.deepEqual(names("KeyW", "Minus", "KeyA", "Digit1", "Space"), ["Z", "ß", "Ф", "1", "Space"]);
});

test("the HUD's prompts hold only letters that its font has", () => {
  const labels = new Labels(english);
  labels.learn({ code: "KeyA", key: "ф" } as KeyboardEvent);
  labels.learn({ code: "KeyW", key: "z" } as KeyboardEvent);
  assert.deepEqual(labels.controls(defaults, "keyboard", 0).turn, ["Ф", "D"]);
  const { turn, thrust } = labels.controls(defaults, "keyboard", 0, true);
  assert.deepEqual([turn, thrust], [["A", "D"], ["Z"]]);
});
