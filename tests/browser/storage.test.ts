// Replays in a real browser's IndexedDB: with little room, with it refused, and where storage does not last.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { released } from "../web/fixtures.ts";
import { load, newPage, openGame, servePage, server, ticks, untilPhase, withGame } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  fillStorage,
  finishRun,
  lostRun,
  notice,
  saveDownload,
  seedStorage,
} from "./player.ts";

// Its replay is larger than the room that is left.
const run = lostRun("dodge", 1, "--pilot", "expert");
const refuseDatabase = () => {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Denied", "SecurityError");
  };
};
const shelved = () => Object.keys(localStorage).filter((key) => key.includes("#replay-")).length;
const points = (page: Page) => page.locator("tbody .points").allTextContents();

for (const database of ["working", "refused"]) {
  test(`with little room and IndexedDB ${database}, two tabs keep a score and settings`, async (t) => {
    const page = await newPage(t, calm);
    if (database === "refused") await page.context().addInitScript(refuseDatabase);
    await continueRun(page, run);
    const other = await load(await page.context().newPage());
    await fillStorage(page, 1000);
    await finishRun(page);
    if (database === "refused") {
      await page.getByRole("dialog", { name: "Results" }).getByText("Replay not saved").waitFor();
      await page
        .getByRole("alert")
        .getByText(/though its score is/)
        .waitFor();
    }
    await page.getByRole("textbox", { name: "Your name" }).fill("Ada");
    await choose(other, "Mute", "Scores", "Dodge");
    await other.getByText("Ada").waitFor();
    await other.close();

    await load(page);
    await button(page, "Unmute").waitFor();
    await choose(page, "Scores", "Dodge", "Watch run 1");
    if (database === "working") await untilPhase(page, "replay");
    else await notice(page, /not in the browser's storage/);
  });
}

test("the player sees what takes room, and removing it stores what was not saved", async (t) => {
  const page = await newPage(t, { ...calm, viewport: { width: 390, height: 664 } });
  await page.context().addInitScript(refuseDatabase);
  await seedStorage(page, JSON.parse(released("local-storage.json", 2)));
  await fillStorage(page);
  await load(page);
  await choose(page, "Mute");
  const strip = page.getByRole("alert").getByText(/Make room in Settings, under Save/);
  await strip.waitFor();
  await choose(page, "Settings", "Save", "Make room");
  await page.getByText("Other data of this site").waitFor();
  await button(page, /^Remove: Unfinished Voyage · 975/).waitFor();
  await choose(page, /^Remove: Replay of Daily/, "Cancel");
  assert.equal(await page.evaluate(shelved), 6);
  await choose(page, /^Remove: Replay of Daily/, "Remove");
  await strip.waitFor({ state: "hidden" });
  await button(page, /^Remove: Replay of Daily/).waitFor({ state: "detached" });

  await load(page);
  await choose(page, "Unmute", "Scores", "Daily");
  assert.deepEqual(await points(page), ["1,644,565"]);
});

test("replays move to IndexedDB while two tabs open at once, and can be removed from there", async (t) => {
  const page = await newPage(t, calm);
  const items = JSON.parse(released("local-storage.json", 2));
  await seedStorage(page, items);
  const other = await page.context().newPage();
  await Promise.all([load(page), load(other)]);
  await page.waitForFunction(`(${shelved})() === 0`);
  await other.close();
  await choose(page, "Settings", "Save");
  const exported = async () => JSON.parse(readFileSync(await saveDownload(page, "Export save"), "utf8")).data;
  const { replays } = await exported();
  assert.equal(replays.length, 6);
  for (const { id, base64 } of replays) assert.equal(base64, items[`shardwake#replay-${id}`]);

  await choose(page, "Make room", "Remove all replays", "Remove");
  await button(page, "Remove all replays").waitFor({ state: "detached" });
  await choose(page, "Back");
  const after = await exported();
  assert.deepEqual([after.replays.length, after.scores.length], [0, 6]);
});

test("what is not saved outlasts the game being taken off the page, or given another key", async (t) => {
  const page = await openGame(t, undefined, calm);
  await fillStorage(page);
  await choose(page, /^Play/);
  await ticks(page, 5);
  await withGame(page, async (game) => {
    game.destroy();
    game.storageKey = "another";
    game.parentNode.append(game);
    await game.ready;
    game.storageKey = null;
  });
  await choose(page, /^Continue/);
  assert.ok((await untilPhase(page, "paused")).tick >= 5);
});

test("in another site's frame Safari is said to forget, with the export beside it, and no other browser is", async (t) => {
  const elsewhere = server.url.replace("127.0.0.1", "localhost");
  const framed = (origin) =>
    `<iframe src="${origin}/?quality=low&mode=dodge" width="460" height="250"></iframe>`;
  for (const [vendor, origin, warned] of [
    ["Apple Computer, Inc.", elsewhere, true],
    ["Apple Computer, Inc.", server.url, false],
    ["Google Inc.", elsewhere, false],
  ]) {
    const page = await newPage(t, calm);
    await page.addInitScript((value) => Object.defineProperty(navigator, "vendor", { value }), vendor);
    await page.goto(servePage("/portal.html", framed(origin)));
    const frame = page.frames()[1];
    const strip = frame.getByRole("alert").getByText(/only until you close it/);
    await choose(frame, /^Play/);
    await ticks(frame, 5);
    assert.equal(await strip.count(), 0);
    await choose(frame, "Pause", "Save and quit", "Settings", "Save");
    assert.deepEqual(
      [await strip.count(), await frame.getByText(/import it next time/).count()],
      [+warned, +warned],
    );
    if (warned) await Promise.all([page.waitForEvent("download"), choose(frame, "Export")]);
    await page.close();
  }
});
