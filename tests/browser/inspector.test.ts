import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { frames, load, newPage, requests, servePage, state, untilPhase, withGame } from "./harness.ts";
import { calm, choose, continueRun, finishRun, lostRun } from "./player.ts";

const viewport = { width: 900, height: 420 };
const fetched = () => requests.filter((path) => path.includes("inspector")).length;
const leftovers = (page) =>
  withGame(page, ({ shadowRoot }) => [
    shadowRoot.querySelector(".box").childElementCount,
    shadowRoot.adoptedStyleSheets.length,
  ]);

async function openStrictPage(t, mode) {
  const path = servePage(
    "/strict.html",
    '<title>Host</title><script type="module" src="/shardwake.js"></script><shardwake-game quality="low"></shardwake-game>',
    { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'" },
  );
  const page = await load(await newPage(t, { viewport, drawn: true }), path);
  await withGame(page, (game, chosen) => game.start({ mode: chosen, seed: 3 }), mode);
  await withGame(page, (game) => game.pause());
  const panel = page.getByRole("region", { name: "Inspector" });
  const press = (name) => panel.getByRole("button", { name, exact: true }).click();
  return { page, panel, press };
}

test("the inspector shows, steps and edits a run, and leaves nothing behind", async (t) => {
  const { page, panel, press } = await openStrictPage(t, "classic");
  const before = await leftovers(page);
  assert.equal(fetched(), 0);
  await page.getByRole("button", { name: "Inspector" }).click();
  await panel.waitFor();
  assert.equal(fetched(), 1);

  const start = await state(page);
  await press("Step");
  assert.equal((await state(page)).tick, start.tick + 1);
  assert.ok((await withGame(page, (game) => game.exportReplay().length)) > 0);
  await press("Step back");
  assert.deepEqual(await state(page), start);
  await panel.getByText("Edited, so not ranked").waitFor();

  // Classic's ship starts in the middle of the field.
  for (let i = 0; i < 3; i++) await press("Step");
  await page.locator("shardwake-game canvas").click();
  const x = panel.getByLabel("Pose.position.0", { exact: true });
  await x.fill("12.5");
  await x.press("Enter");
  assert.equal((await state(page)).ships[0].x, 12.5);
  await x.fill("far");
  await x.press("Enter");
  assert.match(await panel.getByRole("alert").textContent(), /not a finite number/);
  const speed = panel.getByLabel("Velocity.linear.0");
  await speed.fill("30");
  await speed.press("Enter");

  await press("Systems");
  await panel.getByLabel("move_bodies", { exact: true }).uncheck();
  await press("Step");
  assert.equal((await state(page)).ships[0].x, 12.5);
  await panel.getByLabel("move_bodies", { exact: true }).check();
  await press("Step");
  assert.ok((await state(page)).ships[0].x > 12.5);

  await page.evaluate(await readFile("node_modules/axe-core/axe.min.js", "utf8"));
  for (const name of ["World", "Entity", "Resources", "Tree", "Systems"]) {
    await press(name);
    const { violations } = await withGame(page, (game) => axe.run(game, { preload: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`),
      [],
    );
  }

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert.deepEqual(await leftovers(page), before);
  await page.keyboard.press("Backquote");
  await panel.waitFor();
  await withGame(page, (game) => game.remove());
});

test("opened only after game over, the inspector steps back into the run", async (t) => {
  const run = lostRun("dodge", 2);
  const page = await newPage(t, { ...calm, viewport, drawn: true });
  await continueRun(page, run);
  await finishRun(page);
  await page.getByRole("button", { name: "Watch" }).focus();
  await page.keyboard.press("Backquote");
  await choose(page, "Step back");
  assert.equal((await untilPhase(page, "paused")).tick, run.ticks - 1);
  await choose(page, "Step");
  assert.equal((await untilPhase(page, "over")).hash, run.hash);
});

test("the inspector pages through Storm's rocks while it runs", async (t) => {
  const { page, panel, press } = await openStrictPage(t, "storm");
  await page.getByRole("button", { name: "Inspector" }).click();
  await panel
    .getByRole("button", { name: /^\d+,\d{3} / })
    .first()
    .click();
  await press("Next");
  await panel.getByText(/^26 to 50 of /).waitFor();
  assert.equal(await panel.getByRole("row").count(), 26);

  const row = panel.getByRole("row").nth(1);
  const [still, { tick }] = [await row.textContent(), await state(page)];
  await press("Run");
  await page.evaluate(async (wanted) => {
    const game = document.querySelector("shardwake-game");
    while (game.state.tick < wanted) await new Promise(requestAnimationFrame);
  }, tick + 5);
  await press("Pause");
  assert.notEqual(await row.textContent(), still);
  await row.getByRole("button").click();
  await panel.getByRole("heading", { name: /^Entity \d+v\d+/ }).waitFor();
});

test("the inspector leaves the game in sight on a right-to-left page, and its own page room at 320 px", async (t) => {
  const { page, panel, press } = await openStrictPage(t, "classic");
  await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  await withGame(page, (game) => game.focus());
  await page.keyboard.press("Backquote");
  await panel.waitFor();
  const canvas = page.locator("shardwake-game canvas");
  for (const width of [900, 320]) {
    await page.setViewportSize({ width, height: 520 });
    await frames(page, 2);
    const [game, tools, rows] = await Promise.all(
      [canvas, panel, panel.locator(".page")].map((part) => part.boundingBox()),
    );
    assert.ok(game.width > 70 && game.x + game.width <= tools.x + 1, `the game is covered at ${width}`);
    assert.ok(rows.height > tools.height / 2, `the tools fill the panel at ${width}`);
  }

  await page.setViewportSize(viewport);
  for (let i = 0; i < 3; i++) await press("Step");
  await canvas.click();
  const x = panel.getByLabel("Pose.position.0", { exact: true });
  await frames(page, 3);
  const before = await canvas.screenshot();
  await x.fill("50");
  await x.press("Enter");
  await frames(page, 3);
  assert.ok(!before.equals(await canvas.screenshot()), "a paused edit shows at once");

  for (const inFlight of [false, true]) {
    await (inFlight ? press("Run") : canvas.click());
    await page.keyboard.press("Escape");
    await panel.waitFor({ state: "detached" });
    await untilPhase(page, "paused");
    await page.keyboard.press("Backquote");
    await panel.waitFor();
  }
});
