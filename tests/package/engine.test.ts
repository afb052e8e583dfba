// docs/tutorial.md, followed outside the checkout with a copy of the installed engine, and the game that it leads to.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { frames, newPage } from "../browser/harness.ts";
import { button, choose, repeat } from "../browser/player.ts";

const outside = mkdtempSync(`${tmpdir()}/shardwake-`);
const folder = `${outside}/breakout`;
after(() => rmSync(outside, { recursive: true }));

const tutorial = readFileSync("docs/tutorial.md", "utf8");
const blocks = (language) =>
  [...tutorial.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);
const [, buildForWeb, buildNatively] = blocks("sh");

/** main.cpp after each step: the blocks so far, and that step's `main`. */
const code = blocks("cpp");
const stages = code.flatMap((main, at) =>
  at % 2 ? [[...code.slice(0, at).filter((_, earlier) => earlier % 2 === 0), main].join("\n")] : [],
);

const shell = (script) =>
  promisify(execFile)("bash", ["-euc", script], {
    cwd: folder,
    env: { ...process.env, SHARDWAKE: outside },
  }).catch((error) => assert.fail(error.message + error.stdout));

/**
 * Presses Space so many times, and closes the window. It fails unless the game then ends well. Without `-noreset`,
 * the display restarts each time that xdotool leaves it, and SDL may find none and draw off screen.
 */
const playNatively = (presses) =>
  shell(`xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24 -noreset" bash -ec '
    SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy native/breakout & game=$!
    until xdotool search --onlyvisible --name Breakout windowfocus; do kill -0 $game; sleep 0.1; done
    for _ in $(seq ${presses}); do xdotool key space; sleep 0.2; done
    kill $game; wait $game'`);

before(async () => {
  cpSync("build/engine", `${outside}/build/engine`, { recursive: true });
  mkdirSync(folder);
  writeFileSync(`${folder}/CMakeLists.txt`, blocks("cmake")[0]);
  for (const stage of stages) {
    writeFileSync(`${folder}/main.cpp`, stage);
    await shell(buildNatively);
    await playNatively(2);
  }
  await shell(buildForWeb);
});

async function openBreakout(t, options) {
  const page = await newPage(t, {
    viewport: { width: 900, height: 500 },
    deviceScaleFactor: 0.5,
    ...options,
  });
  await page.goto(String(pathToFileURL(`${folder}/web/breakout.html`)));
  await page.locator("canvas:focus").waitFor();
  return page;
}

const field = async (page, path) => Number(await page.getByLabel(path, { exact: true }).inputValue());

async function select(page, component) {
  await choose(page, "World");
  if (await button(page, "‹ Archetypes").isVisible()) await choose(page, "‹ Archetypes");
  await page.getByRole("button").filter({ hasText: component }).click();
  await page.locator("button.id").first().click();
}

test("the tutorial ends at the example, which has at most 250 lines", () => {
  assert.equal(stages.length, 5);
  assert.equal(stages.at(-1), readFileSync("examples/breakout/main.cpp", "utf8"));
  assert.equal(blocks("cmake")[0], readFileSync("examples/breakout/CMakeLists.txt", "utf8"));
  assert.ok(stages.at(-1).trimEnd().split("\n").length <= 250);
});

test("in a browser it is drawn, steered by keys, heard, lost and played again", async (t) => {
  const page = await openBreakout(t, { drawn: true });
  assert.equal(await page.title(), "Breakout");
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.heard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.apply(this, when);
    };
  });
  const before = await page.screenshot();
  await page.keyboard.press("Backquote");
  await select(page, "Paddle");
  await choose(page, "Run");
  await page.keyboard.down("ArrowLeft");
  await repeat(
    () => frames(page, 5),
    async () => (await field(page, "Body.position.0")) < -45,
  );
  await choose(page, "Resources");
  await page.locator("canvas").focus();
  await repeat(
    () => page.keyboard.press("Space"),
    async () => (await field(page, "Score.balls")) < 2,
  );
  assert.ok((await field(page, "Score.points")) > 0);
  assert.ok(await page.evaluate(() => window.heard));
  await repeat(
    () => page.keyboard.press("Space"),
    async () => (await field(page, "Score.balls")) === 3,
  );
  await page.keyboard.press("Escape");
  assert.notDeepEqual(await page.screenshot(), before);
});

test("a tap moves the paddle and serves, and the inspector edits, steps and steps back", async (t) => {
  const page = await openBreakout(t, { hasTouch: true });
  await frames(page, 3);
  await page.touchscreen.tap(600, 400);
  await frames(page, 20);
  await page.keyboard.press("Backquote");
  await select(page, "Paddle");
  assert.ok(Math.abs((await field(page, "Body.position.0")) - 27) < 1);
  await page.getByLabel("Body.size.0").fill("60");
  await page.keyboard.press("Enter");
  await select(page, "Ball");
  const height = await field(page, "Body.position.1");
  assert.ok(height > -35);
  await choose(page, "Step");
  assert.notEqual(await field(page, "Body.position.1"), height);
  await choose(page, "Step back");
  assert.equal(await field(page, "Body.position.1"), height);
  await select(page, "Paddle");
  assert.equal(await field(page, "Body.size.0"), 60);
  await choose(page, "Systems");
  await page.getByLabel("break_bricks").waitFor();
});

test("natively, Space serves and a brick breaks, and with no display it says so", async () => {
  // A software renderer may take any time over the ball's first flight, so each game is twice as long as the last.
  let [presses, output] = [5, ""];
  await repeat(
    async () => {
      presses *= 2;
      output = (await playNatively(presses)).stdout;
      assert.match(output, /^Score: \d+\n$/);
    },
    async () => /[1-9]/.test(output),
  );
  const { stderr } = await shell("env -u DISPLAY SDL_VIDEODRIVER=x11 native/breakout || true");
  assert.match(stderr, /Breakout needs a display/);
});
