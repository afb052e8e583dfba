// What each release left in a browser, in a file and in a link, opened as a player would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { released } from "../web/fixtures.ts";
import { load, newPage, openGame, until, untilPhase } from "./harness.ts";
import { button, calm, choose, notice, pick, seedStorage } from "./player.ts";

const releases = [
  {
    release: 1,
    key: "shardwake",
    linked: "voyage-2.swrp",
    files: ["classic-keys.swrp", "dodge-keys.swrp", "voyage-keys.swrp"],
  },
  {
    release: 2,
    key: "shardwake#v2",
    linked: "dodge.swrp",
    files: ["classic-online.swrp", "daily-2.swrp", "duel-2.swrp"],
  },
];

for (const { release, key, linked, files } of releases) {
  const read = (name: string) => released(name, release);
  const results = JSON.parse(read("results.json"));
  const items = JSON.parse(read("local-storage.json"));
  const { scores, lifetime, tallies, progress } = JSON.parse(items[key]).data;

  async function assertSaveShown(page: Page): Promise<void> {
    assert.equal(await page.locator(".high-contrast").count(), 1);
    if (progress) {
      await choose(page, "Achievements");
      await page.getByText(new RegExp(`${Object.keys(progress.achievements).length} of 30`)).waitFor();
      await choose(page, "Back", "Hangar");
      assert.deepEqual(await page.locator(".option[aria-disabled] i").allTextContents(), [
        "3",
        "4",
        "5",
        "6",
      ]);
      assert.equal(await page.locator(".ships .option[aria-disabled]").count(), 0);
      await choose(page, "Back");
    }
    await choose(page, "Scores", "Lifetime");
    const { runs } = lifetime ?? tallies[0].figures;
    assert.match(await page.locator(".lifetime").innerText(), new RegExp(`runs\\s+${runs}\\s`, "i"));
    for (const board of ["Daily", "Storm", "Dodge", "Voyage", "Classic"]) {
      await choose(page, board);
      const entries = scores.filter((entry) => entry.board === board.toLowerCase());
      for (const level of new Set(entries.map((entry) => entry.difficulty))) {
        if (level && board === "Voyage") await choose(page, `Rules ${release}, difficulty ${level}`);
        assert.deepEqual(
          await page.locator("tbody :is(bdi, .points)").allTextContents(),
          entries
            .filter((entry) => entry.difficulty === level)
            .flatMap(({ name, score }) => [name, score.toLocaleString("en")]),
        );
      }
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

  test(`release ${release}'s storage shows its scores and settings, plays their replays, and continues its run`, async (t) => {
    const page = await newPage(t, calm);
    await seedStorage(page, items);
    await load(page);
    await assertSaveShown(page);
    await choose(page, "Watch run 1");
    await assertEndsAs(page, "classic.swrp");
    await choose(page, "Back", /^Continue/);
    assert.partialDeepStrictEqual(await untilPhase(page, "paused"), JSON.parse(read("unfinished-run.json")));
  });

  test(`release ${release}'s link, export and replay files open`, async (t) => {
    const page = await openGame(t, `/?quality=low${read("link-fragment.txt").trim()}`, calm);
    await assertEndsAs(page, linked);
    await choose(page, "Settings", "Save");
    await pick(page, "Import save", read("exported-save.json"));
    await notice(page, new RegExp(`${scores.length} new scores`));
    await choose(page, "Back");
    await assertSaveShown(page);
    for (const name of files) {
      await pick(page, "Open a replay", readFileSync(`tests/release-${release}/replays/${name}`));
      await assertEndsAs(page, name);
    }
    await button(page, "Watch run 1").click();
    await assertEndsAs(page, "classic.swrp");
  });
}
