// Playing with two thumbs on a phone, by real multi-touch events.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, openGame, state, ticks, until, untilPhase } from "./harness.ts";
import { button, calm, ship, untilFacing, untilMoved } from "./player.ts";

const phones = {
  sideways: { width: 568, height: 320, notch: { left: 44, right: 44, bottom: 20 } },
  upright: { width: 320, height: 568, notch: { top: 44, bottom: 30 } },
};

for (const [held, { width, height, notch }] of Object.entries(phones)) {
  test(`two thumbs on a phone held ${held}`, async (t) => {
    const page = await openGame(t, "/?quality=low&mode=classic&seed=1", {
      viewport: { width, height },
      ...calm,
      hasTouch: true,
      isMobile: true,
    });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: notch });
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
      ...touchPoints: { id: number; x: number; y: number }[]
    ) => session.send("Input.dispatchTouchEvent", { type, touchPoints });

    /** The middle of a control, which must be clear of the notch. */
    async function middle(selector: string) {
      const box = await page.locator(selector).boundingBox();
      const { top, right, bottom, left } = { top: 0, right: 0, left: 0, ...notch };
      assert.ok(box && box.x >= left && box.y >= top, selector);
      assert.ok(box.x + box.width <= width - right && box.y + box.height <= height - bottom, selector);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }

    assert.match(await page.locator(".legend").innerText(), /Left thumb/);
    await middle(".corner");
    await button(page, /^Play/).tap();
    await untilPhase(page, "playing");
    const fire = { id: 2, ...(await middle(".pad.fire")) };
    const ability = { id: 3, ...(await middle(".pad.ability")) };
    assert.equal(await page.locator(".pad.ability .icon").getAttribute("data-name"), "hyperspace");
    const pause = { id: 4, ...(await middle(".pause-button")) };

    // A light push turns without thrust. Opposite pushes give opposite headings, however the camera is turned.
    const thumb = (dx: number, dy: number) => ({ id: 1, x: 110 + dx, y: height - 120 + dy });
    const start = await ship(page);
    const rightwards = held === "sideways" ? 0 : -Math.PI / 2;
    await touch("touchStart", thumb(0, 0));
    await touch("touchMove", thumb(-24, 0));
    const { ships } = await untilFacing(page, rightwards + Math.PI);
    assert.deepEqual([ships[0].x, ships[0].y], [start.x, start.y]);

    const { entities } = await state(page);
    await touch("touchStart", thumb(-24, 0), fire);
    await until(page, (now, before) => now.entities > before, entities);
    await touch("touchMove", thumb(90, 0), fire);
    await untilFacing(page, rightwards);
    await untilMoved(page, await ship(page));
    await touch("touchEnd", fire);

    await touch("touchStart", thumb(90, 0), pause);
    await touch("touchEnd", pause);
    await untilPhase(page, "paused");
    await touch("touchEnd");
    await frames(page, 2);
    assert.deepEqual(
      await page.evaluate(() => [
        scrollX,
        scrollY,
        visualViewport?.scale,
        String(getSelection()),
        document.fullscreenElement,
      ]),
      [0, 0, 1, "", null],
    );

    // Hyperspace takes the ship off the field for a moment.
    await button(page, "Restart").tap();
    await ticks(page, 2);
    const before = await ship(page);
    await touch("touchStart", ability);
    await touch("touchEnd");
    await untilMoved(page, before);

    await touch("touchStart", thumb(0, 0));
    await touch("touchMove", thumb(0, 60));
    await touch("touchCancel");
    await untilPhase(page, "paused");
  });
}
