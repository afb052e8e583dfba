// What a player is told when a real server does not take a run, and that it comes true.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { sqliteFiles } from "../server/databases.ts";
import { openBoards } from "../server/poster.ts";
import { unmarked } from "../server/replays.ts";
import { frames, load, newPage, servePage, server, untilPhase } from "./harness.ts";
import { calm, choose, finishRun, leaveUnfinished, lostRun, notice } from "./player.ts";

const files = sqliteFiles();
after(files.stop);

const run = lostRun("classic", 4, "--pilot", "novice", "--seconds", "20");
const waiting = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("post")));

/** Flies the run's end in a page of another site, and posts it. */
async function post(page, boards) {
  const game = `<shardwake-game server="${boards.url}"></shardwake-game><script type="module" src="/shardwake.js"></script>`;
  await leaveUnfinished(page, { ...run, almost: unmarked(run.almost) });
  await load(page, servePage("/posting.html", game));
  await choose(page, /^Continue/);
  await untilPhase(page, "paused");
  await finishRun(page);
  await frames(page, 60);
  await choose(page, "Post");
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await choose(page, "Post");
}

const forgetRefusals = (page) => {
  page.errors = page.errors.filter((error) => !/status of [45]\d\d/.test(error));
};
const open = async (t, options) => openBoards(t, await files.create(), { origins: [server.url], ...options });
const laptop = { ...calm, viewport: { width: 800, height: 600 } };

test("a run that the server has no room for is kept, and ranks once there is", async (t) => {
  const full = await open(t, { limits: { storageBytes: 1 } });
  const page = await newPage(t, laptop);
  await post(page, full);
  await page.getByText("The server has no room for more runs. Your run is kept").waitFor();
  assert.equal((await waiting(page)).length, 1);

  await full.close();
  const roomy = await open(t, { port: Number(new URL(full.url).port) });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await notice(page, /has been posted/);
  assert.deepEqual([await roomy.names("classic-r3-s20"), await waiting(page)], [["Ada"], []]);
  forgetRefusals(page);
});

for (const [options, message] of [
  [{ origins: [] }, "The server does not take runs from this site."],
  [{ limits: { cost: 1 } }, "This run is longer than the server will check."],
  [{ limits: { replayBytes: 60 } }, "This replay is larger than the server takes."],
])
  test(`a run that will never be taken is not kept: ${message}`, async (t) => {
    const boards = await open(t, options);
    const page = await newPage(t, laptop);
    await post(page, boards);
    await page.getByText(message, { exact: true }).waitFor();
    assert.deepEqual([await boards.names("classic-r3-s20"), await waiting(page)], [[], []]);
    forgetRefusals(page);
  });
