// Where the game's keys and buttons end and the page's begin.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";

const listen = `<script>
  window.heard = [];
  for (const type of ["keydown", "keypress", "keyup"])
    document.addEventListener(type, (event) => heard.push(type + " " + event.key));
</script>`;

export function keyCases(visit) {
  test("the page hears the keys that the game does not consume, and no others", async (t) => {
    const driver = await visit(t, listen + game('id="a" mode="classic" seed="1"'));
    const { page, run } = driver;
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return run(() => heard.splice(0));
    };
    await run(() => a.focus());
    assert.deepEqual(await press("ArrowDown", "ArrowUp", "m", "Enter"), []);
    await run(() => probe.until(() => a.state.phase === "playing"));
    assert.deepEqual(await press("ArrowRight", "s", " ", "m"), []);
    assert.deepEqual(await press("q"), ["keydown q", "keypress q", "keyup q"]);
    assert.deepEqual(await press("Escape"), []);
    await run(() => probe.until(() => a.state.phase === "paused"));
    assert.deepEqual(await press(" "), [], "a button of the menu has it");
    await run(() => probe.until(() => a.state.phase === "playing"));
  });

  test("a game that cannot be seen takes no keys", async (t) => {
    const driver = await visit(t, `${listen}${game('id="a"')}<div style="height: 9000px"></div>`);
    const { page, run } = driver;
    await driver.play("a");
    await run(() => probe.ticks(a, 5));
    await run(() => scrollTo(0, 600));
    await run(() => probe.until(() => a.state.phase === "paused" && document.activeElement !== a));
    const { tick } = await run(() => a.state);

    const readOn = async (key) => {
      await run(() => scrollTo(0, 600));
      await page.keyboard.press(key);
      await run(() => probe.until(() => scrollY > 600));
      assert.ok((await run(() => heard.splice(0))).includes(`keydown ${key}`));
      assert.deepEqual(await run(() => [a.state.phase, a.state.tick]), ["paused", tick]);
    };
    for (const key of ["ArrowDown", " "]) await readOn(key);
    await run(() => probe.inside(a, "[data-default]").focus({ preventScroll: true }));
    await readOn(" ");
  });

  test("in a modal dialog, Escape pauses a flight and closes the title", async (t) => {
    const body = `<button id="go" onclick="pen.showModal(); a.start()">Play</button>
      <dialog id="pen">${game('id="a" mode="classic"')}</dialog>`;
    const { page, run, click } = await visit(t, body);
    await click("go");
    await run(() => probe.ticks(a, 3)); // It had no context while the dialog was closed.
    await page.keyboard.press("Escape");
    await run(() => probe.until(() => a.state.phase === "paused"));
    assert.equal(await run(() => pen.open), true);
    await run(() =>
      [...a.shadowRoot.querySelectorAll("button")].find((one) => /quit/i.test(one.textContent)).click(),
    );
    await page.keyboard.press("Escape");
    assert.deepEqual(await run(() => [a.state.phase, pen.open]), ["menu", false]);
  });

  test("start() and resume() take focus from a field only for a click or its Enter", async (t) => {
    const body = `<form onsubmit="a.start(); return false"><input id="field"></form>
      <div id="note" contenteditable oninput="a.start()">Text</div>${game('id="a" mode="classic" autostart')}`;
    const { page, run, click } = await visit(t, body);
    const focused = () => run(() => document.activeElement.id);
    await click("field");
    await page.keyboard.type("ab");
    await run(() => new Promise((done) => setTimeout(() => done([a.pause(), a.resume(), a.start()]))));
    assert.equal(await focused(), "field");
    await click("note");
    await page.keyboard.type("c");
    assert.equal(await focused(), "note");
    await click("field");
    await page.keyboard.press("Enter");
    assert.equal(await focused(), "a");
  });

  test("in flight, the right button opens no menu and the middle one pastes nothing", async (t) => {
    const driver = await visit(t, `<p id="text">Text</p>${game('id="a"')}`);
    const { page, run, click, turns } = driver;
    await run(() => {
      window.allowed = [];
      for (const type of ["contextmenu", "mouseup", "auxclick", "paste"])
        addEventListener(type, (event) => {
          if (type === "paste" || (!event.defaultPrevented && (type === "contextmenu" || event.button === 1)))
            allowed.push(type);
        });
    });
    await driver.play("a");
    await page.keyboard.down("a");
    await click("a", "right");
    await page.keyboard.up("a");
    await click("a", "middle");
    assert.deepEqual(await run(() => allowed), []);

    await run(() => a.start()); // The middle button was a jump, which may have wrecked the ship.

    // A menu of the page's own hides the key's release just as well.
    await page.keyboard.down("a");
    assert.equal(await turns("a", null), true);
    await run(() => text.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true })));
    await run(() => probe.ticks(a, 30)); // The turn has inertia.
    assert.equal(await turns("a", null), false);
    await page.keyboard.up("a");
  });
}
