// A whole game through the element, and the events that tell the page of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";

export function playCases(visit) {
  test("a game of Classic by keyboard, from the title to game over and a new game", async (t) => {
    const driver = await visit(t, game('id="a"'));
    const { page, run } = driver;
    await driver.play("a");
    await page.keyboard.press("KeyP");
    await run(() => probe.until(() => a.state.phase === "paused"));
    await page.keyboard.press("KeyP");
    await run(() => probe.until(() => a.state.phase === "playing"));

    // Shooting scores. After that, hyperspace and full thrust use the ships up.
    await page.keyboard.down("ArrowUp");
    while ((await run(() => a.state.phase)) === "playing") {
      await page.keyboard.press((await run(() => a.state.score)) ? "ArrowDown" : " ");
      await run(() => probe.frames(4));
    }
    await page.keyboard.up("ArrowUp");
    const events = await run(() => probe.events);
    const names = [...new Set(events.map(({ name }) => name))];
    assert.deepEqual(names.toSorted(), ["gameover", "pause", "ready", "resume", "score", "start", "wave"]);
    assert.deepEqual([names[0], names[1], names.at(-1)], ["ready", "start", "gameover"]);
    const { detail } = events.at(-1);
    assert.ok(detail.score > 0 && detail.lives === 0 && /^[0-9a-f]{16}$/.test(detail.hash));

    // The results ignore keys for a moment, so that a shot fired too late does not dismiss them.
    while ((await run(() => a.state.phase)) === "over") {
      await page.keyboard.press("Enter");
      await run(() => probe.frames(4));
    }
    assert.deepEqual(await run(() => [a.state.phase, a.state.lives]), ["playing", 3]);
  });
}
