// Posting to a real server's boards, and racing what is there.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { readSave } from "../../web/src/saves/format.ts";
import { runServer } from "../server/process.ts";
import { fireAll, hands, levels } from "./aiming.ts";
import {
  server as elsewhere,
  frames,
  load,
  newPage,
  openGame,
  servePage,
  state,
  until,
  untilPhase,
  withGame,
} from "./harness.ts";
import { button, calm, choose, notice, pick, repeat, saveDownload } from "./player.ts";

const folder = mkdtempSync(`${tmpdir()}/shardwake-`);
const contest = {
  id: "weekend",
  title: "<i>Weekend</i> cup",
  challenge: { mode: "classic", seed: 7, seconds: 5 },
  closes: "2999-01-01T00:00:00Z",
};
writeFileSync(`${folder}/boards.json`, JSON.stringify([contest]));
const flags = [
  "--site",
  "dist",
  "--database",
  `${folder}/boards.db`,
  "--boards",
  `${folder}/boards.json`,
  "--origin",
  elsewhere.url,
];
let server = await runServer(flags);
const { url } = server;
after(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const [strike] = levels;
const laptop = { ...calm, viewport: { width: 800, height: 600 } };
const phone = { ...calm, hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } };
const entriesOf = async (board: string) => (await (await fetch(`${url}/api/boards/${board}`)).json()).entries;
const rows = (page) =>
  page.locator("table.board tr").evaluateAll((all) => all.map((row) => row.cells[1].textContent));

/** Spins and fires to the end of a timed run, and again if that scored nothing. */
async function fly(page, fire = () => page.keyboard.press("Space", { delay: 30 })) {
  await untilPhase(page, "playing");
  await page.keyboard.down("ArrowLeft");
  await repeat(fire, async () => (await state(page)).phase === "over");
  await page.keyboard.up("ArrowLeft");
  await frames(page, 60);
  if ((await state(page)).score > 0) return;
  await page.locator("[data-default]").click();
  await fly(page, fire);
}

async function post(page, name: string) {
  await choose(page, "Post");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await choose(page, "Post");
}

test("one player posts a run flown by keys, and another opens its short link on a phone, races it and ranks beside it", async (t) => {
  const ada = await newPage(t, laptop);
  const posts = [];
  ada.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await load(ada, `${url}/?mode=storm&seconds=4&seed=3`);
  await choose(ada, /^Play\s*Storm/);
  await fly(ada);
  const { score } = await state(ada);
  await button(ada, "Post").waitFor();
  assert.deepEqual(posts, []);
  await post(ada, "<b>Ada</b>");
  await ada.getByText("Your best is number 1").waitFor();
  await choose(ada, "Short link");
  const link = (await ada.getByRole("textbox").inputValue()).split("\n")[1];
  assert.match(link, new RegExp(`^${url}/r/\\w{6,16}$`));

  const bo = await openGame(t, link, phone);
  await bo.getByRole("heading", { name: "<b>Ada</b> challenges you" }).waitFor();
  await bo.getByText(score.toLocaleString("en"), { exact: true }).waitFor();
  await button(bo, "Race ghost").tap();
  await bo.getByText(`of ${score.toLocaleString("en")}`).waitFor();
  await fly(bo, () => bo.touchscreen.tap(300, 400).then(() => frames(bo, 12)));
  await post(bo, "ボー");
  await bo.getByText(/Your best is number/).waitFor();
  assert.deepEqual((await rows(bo)).sort(), ["<b>Ada</b>", "ボーYou"]);
  const entries = await entriesOf("storm-r3-s4");
  assert.equal(entries.find(({ name }) => name === "<b>Ada</b>").score, score);

  // The export carries the key, so another browser can remove the run.
  await choose(ada, "Close", "Back", "Menu", "Settings", "Save");
  const exported = readFileSync(await saveDownload(ada, "Export save"), "utf8");
  assert.equal(Object.keys(readSave(exported).save.progress.keys).length, 1);
  const later = await openGame(t, `${url}/?mode=storm&seconds=4`, laptop);
  await choose(later, "Settings", "Save");
  await pick(later, "Import save", exported);
  await notice(later, /mported/);
  await choose(later, "Back", "Scores", "Everyone");
  const { place } = entries.find(({ name }) => name === "ボー");
  await choose(later, `Watch run ${place}`);
  await untilPhase(later, "replay");
  await button(later, "Close the replay").press("Enter");
  assert.equal(await button(later, `Remove run ${place}`).count(), 0);
  await choose(later, /^Remove run/, "Remove");
  await later.getByText("<b>Ada</b>").waitFor({ state: "detached" });
  assert.deepEqual(await rows(later), ["ボー"]);
  await load(later, link);
  await notice(later, /no such run/);
  later.errors = later.errors.filter((error) => !error.includes("status of 404"));
});

test("a contest in another site's page, where a post made while the server is down is kept and sent later", async (t) => {
  const path = servePage(
    "/contest.html",
    `<shardwake-game server="${url}" board="weekend"></shardwake-game><script type="module" src="/shardwake.js"></script>`,
  );
  const page = await openGame(t, path, laptop);
  await page.getByRole("heading", { name: contest.title }).waitFor();
  await page.getByText("Nobody has posted here yet.").waitFor();
  await server.stop();
  await choose(page, "Play");
  assert.equal((await until(page, (now) => now.phase === "playing")).seed, 7);
  await fly(page);
  await post(page, "Cy");
  await page.getByText("The server cannot be reached. Your run is kept").waitFor();

  await page.goto("about:blank");
  server = await runServer([...flags, "--port", new URL(url).port]);
  await load(page, path);
  await notice(page, /has been posted/);
  assert.deepEqual(
    (await entriesOf("weekend")).map(({ name }) => name),
    ["Cy"],
  );
  assert.deepEqual(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("post"))),
    [],
  );
  await load(page, path);
  await choose(page, "Race run 1");
  await page.getByText(/^Ghost/).waitFor();

  await load(
    page,
    servePage(
      "/typo.html",
      `<shardwake-game server="${url}" board="weekned"></shardwake-game><script type="module" src="/shardwake.js"></script>`,
    ),
  );
  await page.getByText(/no such run or board/).waitFor();
  page.errors = page.errors.filter((error) => !/ERR_CONNECTION|status of 404/.test(error));
});

test("a cleared level ranks on its board, and one's own level gets a short link that plays it", async (t) => {
  const ada = await openGame(t, `${url}/?level=strike&autostart`, laptop);
  const clear = async (page) => {
    await untilPhase(page, "playing");
    await withGame(page, (game) => game.focus());
    await hands.keys.aim(page, strike.hint.heading);
    await fireAll(page);
  };
  await clear(ada);
  await post(ada, "Ada");
  await ada.getByText("Your best is number 1").waitFor();
  assert.equal((await entriesOf("level-strike-r3"))[0].score, (await state(ada)).score);

  const { id: _, ...file } = strike;
  const drop = (game, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.json"));
    game.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  await withGame(ada, drop, JSON.stringify({ ...file, title: "Mine" }));
  await clear(ada);
  await choose(ada, "Short link", "Post");
  const link = (await ada.getByRole("textbox", { name: "Short link" }).inputValue()).split("\n")[1];
  const bo = await openGame(t, link, laptop);
  await choose(bo, "Race ghost");
  await bo.locator(".level-name").getByText("Mine").waitFor();
});

test("the demo page's contest has a board where the site has a server", async (t) => {
  const page = await openGame(t, `${url}/demo.html`, laptop);
  await page.locator("#contest shardwake-game").scrollIntoViewIfNeeded();
  await page.locator("#contest").getByRole("heading", { name: "Storm · 1:00" }).waitFor();
  assert.match(await page.locator("#contest pre").textContent(), /board="storm-r3-s60"/);
});

test("a server with no database offers no posting", async (t) => {
  const bare = await runServer(["--site", "dist"]);
  t.after(bare.stop);
  const page = await openGame(t, `${bare.url}/?mode=dodge&seconds=1&autostart`, laptop);
  await page.waitForResponse(/\/api$/);
  await frames(page, 5);
  await button(page, "Share").waitFor();
  assert.equal(await button(page, "Post").count(), 0);
});
