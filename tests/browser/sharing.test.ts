// Medals, challenge links, pictures and clips.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { challengeLink } from "../../web/src/runs/challenge-link.ts";
import { marksOf } from "../../web/src/runs/medals.ts";
import { frames, load, newPage, openGame, requests, server, state, untilPhase, withGame } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  finishRun,
  lostRun,
  notice,
  saveDownload,
  simulate,
} from "./player.ts";

const endedResult = (page) =>
  withGame(page, (game) => {
    const over = new Promise((resolve) =>
      game.addEventListener("shardwake:gameover", ({ detail }) => resolve(detail.result)),
    );
    game.end();
    return over;
  });

const phone = { ...calm, hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } };
const home = `${server.url}/`;
const sent = { name: "Ada", score: 1234, assisted: false, practice: false, bot: false };

async function watch(page, { replay }) {
  await withGame(page, (game, bytes) => game.loadReplay(new Uint8Array(bytes)).then(() => game.pause()), [
    ...replay,
  ]);
}

test("a result has its medal, and its link starts the same run on a friend's phone in one press", async (t) => {
  const run = lostRun(
    "voyage",
    5,
    "--pilot",
    "person",
    "--hands",
    "keys",
    "--difficulty",
    "4",
    "--ship",
    "heron",
  );
  const page = await newPage(t, { ...calm, viewport: { width: 800, height: 600 } });
  await continueRun(page, run);
  await finishRun(page);
  const { score } = await state(page);
  const marks = marksOf({ mode: "voyage", rules: 3, difficulty: 4, seconds: 0 });
  const earned = marks.filter((mark) => score >= mark).length;
  assert.ok(earned === 1 || earned === 2, "the run has a medal, and a next one");
  await page.getByText(["Bronze", "Silver"][earned - 1], { exact: true }).waitFor();
  await page
    .getByText(`${(marks[earned] - score).toLocaleString("en")} to ${["silver", "gold"][earned - 1]}`)
    .waitFor();
  await page.getByRole("textbox").fill("<b>Zoë</b> 星");
  await frames(page, 60);
  await choose(page, "Share");
  const text = await page.getByRole("textbox", { name: "Share this run" }).inputValue();
  const [line, link] = text.split("\n");
  assert.ok(line.includes(score.toLocaleString("en")) && link.length - home.length <= 120, text);

  const friend = await openGame(t, link, phone);
  await friend.getByRole("heading", { name: "<b>Zoë</b> 星 challenges you" }).waitFor();
  await friend.getByText("This score is the sender's word.").waitFor();
  await friend.getByText(score.toLocaleString("en")).waitFor();
  for (const press of ["Accept", "Play again"]) {
    await button(friend, press).tap();
    await friend.getByText(`To beat: ${score.toLocaleString("en")}`, { exact: true }).waitFor();
    const result = await endedResult(friend);
    assert.deepEqual([result.seed, result.ship, result.difficulty], [5, "heron", 4]);
    await friend.getByText(/Still to beat/).waitFor();
    await frames(friend, 60);
  }
});

test("a link starts any mode with its options, ahead of autostart, and a broken one says so", async (t) => {
  const page = await newPage(t, calm);
  const challenges = [
    { mode: "storm", rules: 2, seed: 9, seconds: 30 },
    { mode: "daily", seed: 20260102 },
    { mode: "duel", seed: 4, players: 3, pilot: "expert", ship: "swift" },
    { mode: "trick", level: "nautilus" },
  ];
  for (const [at, challenge] of challenges.entries()) {
    await load(page, challengeLink(`${home}?autostart&visit=${at}`, { ...sent, ...challenge }));
    await choose(page, "Accept");
    await untilPhase(page, "playing");
    const result = await endedResult(page);
    const { mode, pilot: _, ...options } = challenge;
    assert.deepEqual(result, { ...result, ...options, ...(mode === "daily" ? { daily: true } : { mode }) });
  }
  await load(page, challengeLink(home, { ...sent, mode: "dodge", seed: 1 }).replace(/.Ze$/, "Ze"));
  await notice(page, /changed or cut short/);
});

test("a replay's bar marks its great moments, goes to them, and says that a bot flew it", async (t) => {
  const run = simulate("--mode", "voyage", "--seed", "3", "--ticks", "4000");
  const page = await openGame(t, "/", { ...calm, viewport: { width: 800, height: 450 } });
  await watch(page, run);
  await page.getByText("Flown by a bot").waitFor();
  assert.ok((await page.locator(".track .great").count()) > 1);
  const [next, best] = [button(page, /^Go to the cascade/), `Go to the cascade of ${run.best_cascade}`];
  for (let label = ""; label !== best; ) {
    label = await next.getAttribute("aria-label");
    await next.click();
    await button(page, label).waitFor({ state: "detached" });
  }
  assert.ok((await state(page)).tick > 200);
});

const probe = (file: string) =>
  JSON.parse(
    String(
      execFileSync("ffprobe", [
        "-v",
        "error",
        "-count_frames",
        "-show_streams",
        "-show_format",
        "-of",
        "json",
        file,
      ]),
    ),
  );
const filtered = (file: string, ...flags: string[]) =>
  String(spawnSync("ffmpeg", ["-i", file, ...flags, "-f", "null", "-"]).stderr);

test("a clip has every frame, moves and sounds, and its code comes only when it is asked for", async (t) => {
  const page = await openGame(t, "/?quality=low", { ...calm, drawn: true });
  await watch(page, simulate("--mode", "voyage", "--seed", "3", "--ticks", "900"));
  await choose(page, "Share");
  assert.deepEqual(
    requests.filter((path) => /encode|studio/.test(path)),
    [],
  );
  const before = await state(page);
  await choose(page, "Clip");
  const file = await saveDownload(page, "Save file");
  const { streams, format } = probe(file);
  const [video, audio] = ["video", "audio"].map((kind) =>
    streams.find(({ codec_type }) => codec_type === kind),
  );
  assert.ok(statSync(file).size <= 8e6 && format.duration > 3 && audio.channels === 2);
  assert.ok(
    Math.abs(video.nb_read_frames - 30 * format.duration) < 4,
    "30 frames a second, however slowly they were drawn",
  );
  assert.ok(Number(/mean_volume: (\S+)/.exec(filtered(file, "-af", "volumedetect"))[1]) > -45);
  assert.doesNotMatch(
    filtered(file, "-vf", "freezedetect=d=2,blackdetect=d=0.2:pix_th=0.01"),
    /freeze_start|black_start/,
  );
  assert.deepEqual(await state(page), before);
});

test("where the browser cannot encode, the picture is offered, through the share sheet if there is one", async (t) => {
  const page = await newPage(t, { ...calm, drawn: true });
  await page.addInitScript(() => {
    delete window.VideoEncoder;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) =>
      Object.assign(window, { shared: files.map(({ name, type }) => [name, type]) });
  });
  await load(page);
  const run = simulate("--mode", "voyage", "--seed", "3", "--ticks", "900");
  await watch(page, run);
  await choose(page, "Share", "Clip", "Send");
  await page.getByText("This browser cannot make a clip, so here is a picture.").waitFor();
  assert.deepEqual(await page.evaluate(() => window.shared), [
    [`shardwake-voyage-${run.score}.png`, "image/png"],
  ]);
  const file = await saveDownload(page, "Save file");
  const [{ width, height }] = probe(file).streams;
  assert.deepEqual([width, height], [1200, 630]);
  assert.ok(readFileSync(file).length > 100_000, "it shows the field, and not only words");
});

test("an encoder that does not download leaves the picture, and a lost context is worth another try", async (t) => {
  const page = await openGame(t, "/", calm);
  await page.route(/encode/, (route) => route.abort());
  await watch(page, simulate("--mode", "voyage", "--seed", "3", "--ticks", "900"));
  await page.evaluate(() => {
    const game = document.querySelector("shardwake-game").shadowRoot;
    WebGL2RenderingContext.prototype.isContextLost = function () {
      return !window.recovered && !game.contains(this.canvas);
    };
  });
  await choose(page, "Share", "Picture");
  await page.getByText("Close other tabs, and try again.").waitFor();
  assert.equal(await button(page, "Save file").count(), 0);

  await page.evaluate(() => Object.assign(window, { recovered: true }) && undefined);
  await choose(page, "Close", "Clip");
  const [{ codec_name }] = probe(await saveDownload(page, "Save file")).streams;
  assert.equal(codec_name, "png");
  await page.getByText("What makes a clip could not be downloaded, so here is a picture.").waitFor();
  page.errors = page.errors.filter((error) => !error.includes("ERR_FAILED"));
});
