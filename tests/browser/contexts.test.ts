// Chromium's own limit of 16 WebGL contexts to a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, servePage } from "./harness.ts";
import { calm } from "./player.ts";

test("a game whose context the browser took says so, and gets the next that is given up", async (t) => {
  const game = '<shardwake-game quality="low" style="width: 160px"></shardwake-game>';
  const path = servePage(
    "/crowded.html",
    `<script type="module" src="/shardwake.js"></script>${game}${game}`,
  );
  const page = await openGame(t, path, { ...calm, drawn: true });
  const banners = page.getByRole("alert");
  await page.evaluate(() => {
    window.others = Array.from({ length: 15 }, () => document.createElement("canvas").getContext("webgl2"));
  });
  assert.match(await banners.textContent(), /taken this game's graphics/);

  await page
    .locator("shardwake-game")
    .filter({ hasNot: banners })
    .evaluate((other) => {
      other.hidden = true;
    });
  await banners.waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => others.filter((context) => context.isContextLost()).length), 0);
});
