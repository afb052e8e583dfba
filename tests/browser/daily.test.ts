// The turn of the day, and Dailies of other days.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, newPage, ticks, untilPhase, withGame } from "./harness.ts";
import { button, calm, choose } from "./player.ts";

test("the menus say when the day turns in local time, and turn with it; yesterday's ghost is no Voyage", async (t) => {
  const page = await newPage(t, { ...calm, timezoneId: "Asia/Kolkata", locale: "en-GB" });
  await page.clock.setFixedTime("2027-03-04T23:59:00Z");
  await load(page, "/?quality=low&mode=daily");
  await choose(page, /^Play Daily\s+until 05:30/);
  await ticks(page, 5);
  const replay = await withGame(page, (game) => [...game.exportReplay()]);
  await choose(page, "Pause", "Quit without saving", "Modes");
  await button(page, /4 Mar 2027\s+Next Daily at 05:30/).waitFor();
  await page.clock.setFixedTime("2027-03-05T00:00:01Z");
  await button(page, /5 Mar 2027/).waitFor();

  await withGame(page, (game, bytes) => game.loadReplay(Uint8Array.from(bytes)), replay);
  await withGame(page, (game) => game.pause());
  await page.getByText(/Replay · Daily/).waitFor({ state: "attached" });
  await choose(page, "Race ghost");
  assert.equal((await untilPhase(page, "playing")).seed, 20270304);
  await choose(page, "Pause");
  await page
    .getByRole("dialog")
    .getByText(/^Daily · /)
    .waitFor();
});
