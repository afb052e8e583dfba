// The keyboard, the wheel and focus stay the host page's, except while the player is flying.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";
import { host } from "./host.ts";

const tall = `<div style="height: 3000px"></div>`;

export function inputCases(visit) {
  test("a text field beside the game", async (t) => {
    const { page, run, click, turns } = await visit(
      t,
      `<input id="field">${game('id="a" mode="classic" seed="1" autostart')}`,
    );
    await run(() => probe.until(() => a.state.ships[0]));
    await click("field");
    assert.equal(await turns("a", "a"), false);
    await page.keyboard.type(" wasd p");
    assert.deepEqual(await run(() => [field.value, a.state.phase]), ["a wasd p", "playing"]);
  });

  test("with focus, the game takes its own keys and no others", async (t) => {
    const driver = await visit(t, `${game('id="a"')}<input id="field">${tall}`);
    const { page, run, turns, hover } = driver;
    await driver.play("a");
    assert.equal(await turns("a"), true);
    for (const key of ["ArrowDown", " ", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    await run(() => probe.frames(10));
    assert.equal(await run(() => scrollY), 0);

    // The listener cancels each key after looking, so that the browser does not really reload or go fullscreen.
    await run(() => {
      window.cancelled = {};
      window.note = (event) => {
        cancelled[event.code] = event.defaultPrevented;
        event.preventDefault();
      };
      addEventListener("keydown", note);
    });
    for (const key of ["F5", "F11", "F12", " "]) await page.keyboard.press(key);
    await page.keyboard.down("Control");
    for (const key of ["KeyA", "KeyD", "KeyP"]) await page.keyboard.press(key);
    await page.keyboard.up("Control");
    const left = {
      F5: false,
      F11: false,
      F12: false,
      ControlLeft: false,
      KeyA: false,
      KeyD: false,
      KeyP: false,
    };
    assert.deepEqual(await run(() => cancelled), left, "Space is not even heard");
    await run(() => removeEventListener("keydown", note));

    for (let tabs = 0; !(await run(() => document.activeElement === field)); tabs++) {
      assert.ok(tabs < 3, "Tab leaves the game");
      await page.keyboard.press("Tab");
    }
    assert.equal(await run(() => a.state.phase), "paused");

    await run(() => a.resume());
    await hover("a");
    await driver.wheel(120);
    await run(() => probe.until(() => scrollY > 0));
  });

  test("a key held while focus moves away is released", async (t) => {
    const driver = await visit(t, `${game('id="a"')}<input id="field">`);
    const { page, run, click, turns } = driver;
    await driver.play("a");
    await page.keyboard.down("ArrowLeft");
    assert.equal(await turns("a", null), true);
    await click("field");
    await page.keyboard.up("ArrowLeft");
    assert.equal(await run(() => a.state.phase), "paused");
    await run(() => {
      a.resume();
      return probe.ticks(a, 30); // The turn has inertia.
    });
    assert.equal(await turns("a", null), false);
  });

  test("two games and an unrelated canvas keep to themselves", async (t) => {
    const body = `<canvas id="canvas" width="30" height="20"></canvas>${game('id="a"')}${game('id="b" mode="classic" seed="2" autostart muted')}`;
    const driver = await visit(t, body);
    const { run, turns } = driver;
    await driver.play("a");
    await run(() => probe.until(() => b.state.ships[0]));
    assert.deepEqual([await turns("a"), await turns("b")], [true, false]);
    await run(() => a.pause());
    assert.deepEqual(await run(() => [a, b].map((one) => [one.state.phase, one.state.seed, one.muted])), [
      ["paused", 1, false],
      ["playing", 2, true],
    ]);
    assert.equal(
      await run(() => probe.audio.length),
      1,
      "only the game that was clicked has opened its sound",
    );
    assert.deepEqual(await run(() => [canvas.width, canvas.height, !!canvas.getContext("2d")]), [
      30,
      20,
      true,
    ]);
    const wasm = host.requests.filter((path) => path.endsWith(".wasm"));
    assert.equal(wasm.filter((path) => !path.includes("-later-")).length, 1);
    assert.equal(new Set(wasm).size, wasm.length);
  });

  test("inside a shadow root", async (t) => {
    const driver = await visit(
      t,
      `<div id="outer"><template shadowrootmode="open">${game()}</template></div>`,
    );
    await driver.run(() => probe.ready(outer.shadowRoot));
    const inner = "outer.shadowRoot.firstElementChild";
    await driver.play(inner);
    assert.equal(await driver.turns(inner), true);
    assert.ok(
      await driver.run(() => probe.events.some(({ name }) => name === "start")),
      "events reach the document",
    );
  });
}
