// Gamepads, wheels and pedals, as browsers really show them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { axisControl, minus, plus } from "../../web/src/engine/pads/layouts.ts";
import { PadNavigation } from "../../web/src/engine/pads/navigation.ts";
import { Pads } from "../../web/src/engine/pads/pads.ts";
import { defaultEngineSettings } from "../../web/src/engine/settings.ts";

const device = (id, axes, buttons, more = {}) => ({
  id,
  index: 0,
  mapping: "",
  connected: true,
  axes,
  buttons: Array.from({ length: buttons }, () => ({ pressed: false, value: 0 })),
  ...more,
});
const standardPad = (more = {}) => device("Pad", [0, 0, 0, 0], 17, { mapping: "standard", ...more });

function plugIn(...gamepads) {
  const settings = defaultEngineSettings();
  const pads = new Pads(() => settings);
  const navigation = new PadNavigation();
  let now = 0;
  /** Runs some frames, and gives what the menus got. */
  const frames = (count = 1) =>
    Array.from({ length: count }, () => {
      now += 16;
      pads.update([null, ...gamepads], now);
      return navigation.update(pads.awake, now, false);
    }).flat();
  const push = (axis, value, gamepad = gamepads[0]) => {
    gamepad.axes[axis] = value;
    return frames();
  };
  const press = (button, pressed = true, gamepad = gamepads[0]) => {
    gamepad.buttons[button] = { pressed, value: Number(pressed) };
    return frames();
  };
  const held = () =>
    Object.entries(pads.awake[0].read().held).flatMap(([action, down]) => (down ? action : []));
  assert.deepEqual(frames(), []);
  return { settings, pads, frames, push, press, held };
}

test("a device that nobody has touched does nothing, wherever its axes and switches rest", () => {
  for (const axes of [
    [0, 1],
    [1, 1, 1],
    [-1, -1],
    [0.45, -0.7],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 3.286],
  ]) {
    const idle = device("Pedals", axes, 16);
    idle.buttons[0] = idle.buttons[13] = { pressed: true, value: 1 };
    const { pads, frames, push } = plugIn(idle);
    assert.deepEqual([...frames(200), ...push(1, axes[1] - 0.04), ...frames(200)], []);
    assert.deepEqual(pads.awake, []);
  }
});

test("a pedal can be bound, is let go at its rest, and never steers or scrolls", () => {
  // The second reads 0 until it first moves.
  for (const atFirst of [1, 0]) {
    const { settings, pads, frames, push, held } = plugIn(device("Pedals", [0, atFirst], 0));
    assert.deepEqual([...frames(100), ...push(1, 0.97), ...push(1, 0.1), ...push(1, -1)], []);
    const [pedals] = pads.awake;
    assert.deepEqual(
      pedals.pressed.map((control) => pedals.nameOf(control)),
      ["Axis 2-"],
    );
    settings.padBindings = { [pedals.kind]: { ...pedals.defaults, thrust: pedals.pressed } };
    assert.deepEqual(held(), ["thrust"]);
    assert.deepEqual([...push(1, 1), ...frames(200)], []);
    assert.deepEqual([held(), pedals.read().y], [[], 0]);
  }
});

test("a raw Xbox pad has its Start, triggers and D-pad where they are printed", () => {
  for (const triggers of [-1, 0]) {
    const { pads, push, press, held } = plugIn(
      device("Controller", [0, 0, triggers, 0, 0, triggers, 0, 0], 11),
    );
    assert.deepEqual([press(7), held()], [["start"], ["pause"]]);
    press(7, false);
    assert.deepEqual([push(5, -1), held()], [[], []]);
    assert.deepEqual([push(5, 1), held()], [[], ["thrust"]]);
    push(5, -1);
    assert.deepEqual([push(6, -1), held()], [["left"], ["left"]]);
    push(6, 0);
    assert.deepEqual(push(7, 1), ["down"]);
    const [pad] = pads.awake;
    assert.deepEqual(
      pad.bindings.thrust.map((control) => pad.nameOf(control)),
      ["RT", "D-pad up"],
    );
  }
});

test("an unknown pad's hat is its D-pad", () => {
  const { push, held } = plugIn(device("USB Gamepad", [0, 0, 0, 0, 0, 0, 0, 0, 0, 1.286], 12));
  assert.deepEqual([push(9, -1), held()], [["up"], ["thrust"]]);
  push(9, -5 / 7);
  assert.deepEqual(held(), ["right", "thrust"]);
  assert.deepEqual([push(9, 1.286), held()], [[], []]);
  assert.deepEqual(push(9, 1 / 7), ["down"]);
});

test("a stick that was pushed when it was first seen finds its middle", () => {
  const { frames, push } = plugIn(device("Stick", [-1, 0], 4));
  assert.deepEqual([...push(0, 0), ...frames(70)], []);
  assert.deepEqual(push(0, -1), ["left"]);
});

test("each kind of pad has its own bindings, and a stick that is bound stops aiming", () => {
  const [wheel, pad] = [device("__proto__", [0, 0], 40), standardPad({ index: 1 })];
  const { settings, pads, push, press } = plugIn(wheel, pad);
  push(0, 1);
  assert.deepEqual(
    pads.awake.map(({ kind }) => kind),
    ["standard", "__proto__"],
    "in the order of first use",
  );
  settings.padBindings = {};
  assert.equal(pads.awake[1].read().x, 1);

  const own = {
    ...pads.awake[1].defaults,
    left: [axisControl(0, minus)],
    right: [axisControl(0, plus)],
    fire: [33],
  };
  settings.padBindings = Object.fromEntries([["__proto__", own]]);
  press(33);
  press(0, true, pad);
  const [ofPad, ofWheel] = pads.awake.map((each) => each.read());
  assert.deepEqual([ofWheel.x, ofWheel.held.right, ofWheel.held.fire], [0, true, true]);
  assert.deepEqual([ofPad.held.right, ofPad.held.fire], [false, true]);

  pad.connected = false;
  press(33, false);
  assert.equal(pads.awake.length, 1);
});
