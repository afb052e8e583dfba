// When the attributes, a link, the host's calls and the player all ask for something, the latest choice wins.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeLink } from "../../web/src/saves/link.ts";
import {
  frames,
  newPage,
  openGame,
  routes,
  servePage,
  state,
  ticks,
  untilPhase,
  withGame,
} from "./harness.ts";
import { button, calm, choose, simulate } from "./player.ts";

const { replay } = simulate("--mode", "classic", "--seed", "9", "--ticks", "1200");
const bytes = [...replay];
const savedRuns = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("#run-")));

test("a share link wins over autostart, and a restarted race leaves no run to continue", async (t) => {
  const page = await openGame(t, `/?quality=low&mode=dodge&autostart${makeLink("", replay)}`, calm);
  assert.equal((await untilPhase(page, "replay")).seed, 9);

  await choose(page, "Race ghost");
  await ticks(page, 5);
  await choose(page, "Pause");
  const [abandoned] = await savedRuns(page);
  assert.ok(abandoned);
  await choose(page, "Restart");
  await untilPhase(page, "playing");
  assert.ok(!(await savedRuns(page)).includes(abandoned));

  // Pressing Continue twice goes on with one run.
  await ticks(page, 5);
  await choose(page, "Pause", "Save and quit");
  const kept = await savedRuns(page);
  await button(page, /^Continue/).evaluate((control) => control.click() || control.click());
  await untilPhase(page, "paused");
  await choose(page, "Resume", "Pause");
  assert.deepEqual(await savedRuns(page), kept);
});

test("calls made while loading keep their order, and a Play button leaves the keys working", async (t) => {
  const path = servePage(
    "/early.html",
    `<button>Go</button><script type="module" src="/shardwake.js"></script>`,
  );
  const page = await newPage(t, calm);
  await page.goto(path);
  await page.getByText("Go").click();
  const outcome = await page.evaluate(async (file) => {
    const game = document.createElement("shardwake-game");
    game.setAttribute("quality", "low");
    game.setAttribute("replay", "/never-fetched.swrp");
    document.body.append(game);
    const loading = game.loadReplay(new Uint8Array(file)).catch((error) => error.name);
    game.start({ mode: "dodge" });
    return [await loading, game.state.phase, game.state.mode, game.shadowRoot.activeElement?.localName];
  }, bytes);
  assert.deepEqual(outcome, ["AbortError", "playing", "dodge", "canvas"]);
});

test("a slow replay does not replace the run that the player began, and Dismiss keeps the keys", async (t) => {
  const { promise: dropped, resolve } = Promise.withResolvers();
  routes.set("/slow.swrp", (_request, response) => response.on("close", resolve));
  const page = await openGame(t, "/?quality=low&replay=slow.swrp&mode=nonsense", calm);
  await choose(page, "Dismiss");
  await page.keyboard.press("Enter");
  await untilPhase(page, "playing");
  await dropped;
  await frames(page, 3);
  assert.equal((await state(page)).phase, "playing");
  assert.equal(await withGame(page, (game) => game.shadowRoot.activeElement.localName), "canvas");
});

test("a key pressed just before a new run does not act in it", async (t) => {
  const page = await openGame(t, "/?quality=low&autostart", calm);
  await withGame(page, (game) => {
    // In one task, so that no frame comes between the two.
    game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyP", key: "p" }));
    game.start();
  });
  await frames(page, 3);
  assert.equal((await state(page)).phase, "playing");
});
