// What the first release left in a browser, in a file and in a link, opened as a player would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { released } from "../web/fixtures.ts";
import { load, newPage, openGame, until, untilPhase } from "./harness.ts";
import { button, calm, choose, notice, pick, seedStorage } from "./player.ts";

const results = JSON.parse(released("results.json"));
const items = JSON.parse(released("local-storage.json"));
const { scores, lifetime } = JSON.parse(items.shardwake).data;

async function assertSaveShown(page: Page): Promise<void> {
  assert.equal(await page.locator(".high-contrast").count(), 1);
  await choose(page, "Scores", "Lifetime");
  assert.match(await page.locator(".lifetime").innerText(), new RegExp(`runs\\s+${lifetime.runs}\\s`, "i"));
  for (const board of ["Storm", "Dodge", "Voyage", "Classic"]) {
    await choose(page, board);
    const entries = scores.filter((entry) => entry.board === board.toLowerCase());
    assert.deepEqual(
      await page.locator("tbody :is(bdi, .points)").allTextContents(),
      entries.flatMap(({ name, score }) => [name, score.toLocaleString("en")]),
    );
  }
}

async function assertEndsAs(page: Page, name: string): Promise<void> {
  const { ticks, score, hash } = results[name];
  await untilPhase(page, "replay");
  await page.getByRole("slider", { name: "Position" }).fill(String(ticks));
  const end = await until(page, (now, last) => now.tick === last, ticks);
  assert.deepEqual([end.score, end.hash], [score, hash], name);
  await choose(page, "Close the replay");
}

test("its storage shows its scores and settings, plays their replays, and continues its run", async (t) => {
  const page = await newPage(t, calm);
  await seedStorage(page, items);
  await load(page);
  await assertSaveShown(page);
  await choose(page, "Watch run 1");
  await assertEndsAs(page, "classic.swrp");
  await choose(page, "Back", /^Continue/);
  assert.partialDeepStrictEqual(
    await untilPhase(page, "paused"),
    JSON.parse(released("unfinished-run.json")),
  );
});

test("its link, its export and its replay files open", async (t) => {
  const page = await openGame(t, `/?quality=low${released("link-fragment.txt").trim()}`, calm);
  await assertEndsAs(page, "voyage-2.swrp");
  await choose(page, "Settings", "Save");
  await pick(page, "Import save", released("exported-save.json"));
  await notice(page, /5 new scores/);
  await choose(page, "Back");
  await assertSaveShown(page);
  for (const name of ["classic-keys.swrp", "dodge-keys.swrp", "voyage-keys.swrp"]) {
    await pick(page, "Open a replay", readFileSync(`tests/release-1/replays/${name}`));
    await assertEndsAs(page, name);
  }
  await button(page, "Watch run 1").waitFor();
});
