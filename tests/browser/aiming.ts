// Aims and fires at a level with each device, as a player would.
import type { Page } from "playwright-core";
import { readLevels } from "../../assets/cook/levels.ts";
import { frames, state, ticks } from "./harness.ts";
import { repeat, turnBetween } from "./player.ts";

export const levels = readLevels("assets/levels").map(([id, text]) => ({ id, ...JSON.parse(text) }));

/** In degrees, positive to the left. */
async function errorOf(page: Page, heading: number): Promise<number> {
  const [ship] = (await state(page)).ships;
  return (turnBetween(ship.heading, (heading * Math.PI) / 180) * 180) / Math.PI;
}

/** `press` holds a control that turns one way for that many ticks. The shortest press is one step. */
async function home(page: Page, heading: number, press: (left: boolean, held: number) => Promise<unknown>) {
  await repeat(
    async () => {
      const error = await errorOf(page, heading);
      await press(error > 0, Math.abs(error) > 60 ? 42 : Math.abs(error) > 14 ? 22 : 0);
      await ticks(page, 2);
    },
    async () => Math.abs(await errorOf(page, heading)) < 0.2,
  );
}

/** Closes in on the place that aims there, by what each try does, so that it needs nothing of the camera. */
async function point(page: Page, heading: number, at: (x: number, y: number) => Promise<unknown>) {
  const { x, y, width, height } = await page.locator("shardwake-game").boundingBox();
  const [ship] = (await state(page)).ships;
  const turned = height > width;
  const scale = 0.85 * (turned ? Math.min(width / 90, height / 160) : Math.min(width / 160, height / 90));
  let angle = (heading * Math.PI) / 180;
  await repeat(
    async () => {
      let reach = 70;
      const target = () => [ship.x + reach * Math.cos(angle), ship.y + reach * Math.sin(angle)];
      while (Math.abs(target()[0]) > 72 || Math.abs(target()[1]) > 40) reach -= 1;
      const [across, up] = target();
      await at(
        x + width / 2 + (turned ? -up : across) * scale,
        y + height / 2 - (turned ? across : up) * scale,
      );
      await ticks(page, 2);
      angle += ((await errorOf(page, heading)) * Math.PI * 0.8) / 180;
    },
    async () => Math.abs(await errorOf(page, heading)) < 1.1,
  );
}

async function tapPad(page: Page, role: string) {
  const { x, y, width } = await page.locator(`.pad[data-role=${role}]`).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + width / 2);
}

export const hands = {
  keys: {
    aim: (page: Page, heading: number) =>
      home(page, heading, async (left, held) => {
        const key = left ? "ArrowLeft" : "ArrowRight";
        await page.keyboard.down(key);
        if (held) await ticks(page, held);
        await page.keyboard.up(key);
      }),
    slide: (page: Page) => page.keyboard.press("ArrowUp"),
    fire: (page: Page) => page.keyboard.press("Space"),
  },
  mouse: {
    aim: (page: Page, heading: number) => point(page, heading, (x, y) => page.mouse.move(x, y, { steps: 3 })),
    slide: async (page: Page) => {
      await page.mouse.down({ button: "right" });
      await page.mouse.up({ button: "right" });
    },
    fire: async (page: Page) => {
      await page.mouse.down();
      await page.mouse.up();
    },
  },
  touch: {
    async aim(page: Page, heading: number) {
      await point(page, heading, (x, y) => page.touchscreen.tap(x, y));
      await home(page, heading, (left) => tapPad(page, left ? "left" : "right"));
    },
    slide: (page: Page) => tapPad(page, "thrust"),
    fire: (page: Page) => tapPad(page, "fire"),
  },
};

/** Fires until the try is over, at whatever the ship faces. */
export const fireAll = (page: Page) =>
  repeat(
    async () => {
      // By the time that a key press arrived, it might be the results that took it.
      await page.evaluate(() => {
        const game = document.querySelector("shardwake-game");
        for (const type of game.state.phase === "playing" ? ["keydown", "keyup"] : [])
          game.shadowRoot.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
      });
      await frames(page, 6);
    },
    async () => (await state(page)).phase === "over",
  );
