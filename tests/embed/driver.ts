// The few things that the embedding tests ask of a page, in calls that Playwright and Puppeteer both have.
import assert from "node:assert/strict";
import { publish, script } from "./host.ts";

/** Small and plain, since software rendering pays for every pixel. */
export const game = (attributes = "") =>
  `<shardwake-game quality="low" style="width: 320px" ${attributes}></shardwake-game>`;

export function driverFor(openPage) {
  /** Opens a host page. The test fails on an uncaught error or a policy violation there. */
  return async function visit(t, body, { headers, ready = true, head = script } = {}) {
    const { page, close, ...abilities } = await openPage();
    t.after(async () => {
      const violations = await page.evaluate(() => probe.violations).finally(close);
      assert.deepEqual(violations, []);
    });
    await page.goto(publish(head + body, headers));
    if (ready) await page.evaluate(() => probe.ready());

    const middleOf = (element) =>
      page.evaluate(
        `(({x, y, width, height}) => [x + width / 2, y + height / 2])(${element}.getBoundingClientRect())`,
      );
    return {
      ...abilities,
      page,
      run: page.evaluate.bind(page),
      /** `element` is an expression, so that it can reach into shadow roots. */
      click: async (element, button = "left") => page.mouse.click(...(await middleOf(element)), { button }),
      hover: async (element) => page.mouse.move(...(await middleOf(element))),
      /** Holds a key for some ticks of the game, and says whether its ship turned. */
      async turns(element, key = "ArrowLeft") {
        const heading = () => page.evaluate(`${element}.state.ships[0].heading`);
        const before = await heading();
        if (key) await page.keyboard.down(key);
        await page.evaluate(`probe.ticks(${element}, 8)`);
        if (key) await page.keyboard.up(key);
        return (await heading()) !== before;
      },
      /** Starts Classic as a player would, with a click on the title's first button. */
      async play(element) {
        await page.evaluate(
          `${element}.setAttribute("mode", "classic"), ${element}.setAttribute("seed", "1")`,
        );
        await page
          .evaluate(`Promise.all(${element}.shadowRoot.getAnimations().map((a) => a.finish?.()))`)
          .catch(() => {});
        await this.click(`${element}.shadowRoot.querySelector("[data-default]")`);
        await page.evaluate(
          `probe.until(() => ${element}.state.phase === "playing" && ${element}.state.ships[0])`,
        );
      },
    };
  };
}
