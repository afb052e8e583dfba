// Trick shots as a player meets them: the map, each device, the Daily shot, the editor and its links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fireAll, hands, levels } from "./aiming.ts";
import { frames, load, newPage, openGame, state, ticks, until, untilPhase, withGame } from "./harness.ts";
import { button, calm, choose, cursor, notice, pick, pressKeys, saveDownload, verify } from "./player.ts";

const desk = { ...calm, viewport: { width: 800, height: 450 } };
const phone = { ...calm, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const [strike, doors, third, fourth] = levels;

const results = (page) => page.getByRole("dialog", { name: "Results" });
const starsOn = (part) => part.getByRole("img").first().getAttribute("aria-label");
const replayOf = async (page) => Uint8Array.from(await withGame(page, (game) => [...game.exportReplay()]));
const aiming = (page) =>
  until(page, ({ phase, mode, tick }) => phase === "playing" && mode === "trick" && tick > 2);

for (const [device, hand] of Object.entries(hands)) {
  test(`by ${device}, a newcomer is aiming in two presses, and clears a level and one with a rail`, async (t) => {
    const page = await openGame(t, undefined, device === "touch" ? phone : desk);
    const press = (name) => button(page, name)[device === "touch" ? "tap" : "click"]();
    await press("Trick shots");
    await press(/^Strike/);
    for (const level of [strike, doors]) {
      await aiming(page);
      for (let stop = 0; stop < (level.hint.stop ?? 0); stop++) {
        await hand.slide(page);
        await ticks(page, 12);
      }
      await hand.aim(page, level.hint.heading);
      await hand.fire(page);
      assert.equal(await starsOn(results(page)), "3 stars");
      const { stars, level: id, bot } = verify(await replayOf(page));
      assert.deepEqual({ stars, id, bot }, { stars: 3, id: level.id, bot: false });
      await press("Next");
    }
    await load(page);
    await choose(page, "Trick shots");
    assert.equal(await starsOn(button(page, /^Strike/)), "3 stars");
    assert.match(await cursor(page), new RegExp(`^${third.title}`));
    assert.equal(await page.locator(".level:not([aria-disabled])").count(), 4);
  });
}

test("two levels are always open, and a retry is one press that keeps the aim", async (t) => {
  const page = await openGame(t, undefined, desk);
  await choose(page, "Trick shots");
  await button(page, new RegExp(`^${fourth.title}`)).click({ force: true });
  await notice(page, /Earn a star/);
  await choose(page, /^Strike/);
  await aiming(page);
  await hands.keys.aim(page, 60);
  await fireAll(page);
  assert.match(await results(page).innerText(), /Out of lances/);
  assert.equal(await cursor(page), "Retry");
  await pressKeys(page, "Space");
  const [ship] = (await aiming(page)).ships;
  assert.equal(Math.round((ship.heading * 180) / Math.PI), 60);

  const { tick } = await ticks(page, 30);
  await pressKeys(page, "r");
  await until(page, (now, before) => now.tick < before, tick);
  await pressKeys(page, "Escape");
  await choose(page, "Quit", new RegExp(`^${doors.title}`));
  await aiming(page);
  await load(page);
  assert.equal(await button(page, /^Continue/).count(), 0);
});

test("three tries at the Daily shot count, a reload gives none back, and the result spoils nothing", async (t) => {
  const page = await newPage(t, desk);
  await page.clock.setFixedTime(new Date("2027-01-05T23:00:00Z"));
  await load(page);
  await choose(page, "Daily shot");
  await page.getByText(/The next comes in 1:00:00/).waitFor();
  await choose(page, /^Play 3 tries left/);
  await aiming(page);
  await pressKeys(page, "r", "Space");
  await page.waitForFunction(() => localStorage["shardwake#v2"]?.includes("20270105:1"));

  await load(page, "/?quality=low&again#daily-shot");
  await choose(page, /^Play 2 tries left/);
  await aiming(page);
  await fireAll(page);
  assert.equal(verify(await replayOf(page)).level, "20270105");
  await choose(page, "Retry");
  await aiming(page);
  await fireAll(page);
  await choose(page, "Share");
  const text = await page.getByRole("textbox").inputValue();
  assert.match(text, /^Shardwake Daily shot, 5 Jan 2027\n✖️\n([🟩⬛]+( ⭐+)?\n){2}http:\S+#daily-shot$/u);

  await choose(page, "Close", "Retry");
  await aiming(page);
  await fireAll(page);
  assert.match(await results(page).innerText(), /Not ranked/);
  await choose(page, "Back");
  assert.ok(await button(page, /^6 Jan 2027/).isDisabled());
  await choose(page, /^4 Jan 2027/);
  assert.equal((await aiming(page)).seed, 20270104);
  await page.getByText("Not ranked").waitFor();
});

async function openEditor(t, options) {
  const page = await openGame(t, undefined, options);
  await choose(page, "Trick shots", "Your levels", "Make a level");
  await page.locator(".bench").waitFor();
  await frames(page, 3);
  return page;
}

/** Where a place of the field is on the screen. */
const onScreen = (page, x, y) =>
  page
    .locator(".bench g")
    .first()
    .evaluate(
      (world, at) => {
        const { x: left, y: top } = new DOMPoint(...at).matrixTransform(world.getScreenCTM());
        return [left, top];
      },
      [x, y],
    );

const drawn = async (page, kind = "stone") =>
  (
    await page
      .locator(`.bench [data-kind=${kind}]`)
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")))
  )
    .flatMap((path) => [...path.matchAll(/M(\S+) (\S+?)h0/g)])
    .map(([, x, y]) => [Math.round(x) + 0, Math.round(y) + 0]);

test("a level made on a phone must be cleared, and is then beaten from its link in another browser", async (t) => {
  const page = await openEditor(t, phone);
  const title = "<b>日本</b> & _x_";
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await choose(page, "Test");
  await notice(page, /Place a rock/);
  await button(page, "Line").tap();
  await page.touchscreen.tap(...(await onScreen(page, 0, 0)));
  await choose(page, "Share");
  await page.getByRole("dialog", { name: "Clear it first" }).waitFor();
  await button(page, "Test").tap();
  await aiming(page);
  await hands.touch.fire(page);
  assert.equal(await starsOn(results(page)), "3 stars");
  await choose(page, "Share");
  const link = await page.getByRole("textbox").inputValue();
  const file = JSON.parse(readFileSync(await saveDownload(page, "Save file"), "utf8"));
  assert.deepEqual([file.title, file.pieces.length, file.best], [title, 6, (await state(page)).score]);

  const friend = await openGame(t, link.replace("#", "?quality=low#"), desk);
  await aiming(friend);
  await friend.reload();
  await friend.locator(".level-name").waitFor();
  await aiming(friend);
  assert.equal(await friend.locator(".level-name bdi").innerText(), title);
  await withGame(friend, (game) => game.focus());
  await hands.keys.fire(friend);
  assert.match(await results(friend).innerText(), /Perfect.*Author's score/s);
  await choose(friend, "Back");
  assert.equal(await starsOn(friend.locator(".kept")), "3 stars");

  // A change takes the author's score away, and undo brings it back.
  await choose(page, "Close", "Editor", "Turn left (Q)", "Share", "Cancel", "Undo (Z)", "Share");
  assert.equal(await page.getByRole("textbox").inputValue(), link);
});

test("the editor works by mouse and by keys, keeps its draft, and exports it with the save", async (t) => {
  const page = await openEditor(t, desk);
  const drag = async (from, to) => {
    await page.mouse.move(...(await onScreen(page, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, ...to)), { steps: 3 });
    await page.mouse.up();
  };
  for (const x of [0, 20]) await page.mouse.click(...(await onScreen(page, x, 0)));
  await drag([20, 0], [20, 20]);
  assert.deepEqual(await drawn(page), [
    [0, 0],
    [20, 20],
  ]);
  await drag([-10, -10], [30, 30]);
  await choose(page, "Mirror (X)");
  assert.deepEqual(await drawn(page), [
    [20, 0],
    [0, 20],
  ]);
  await pressKeys(page, ..."qqqqqq");
  assert.deepEqual(await drawn(page), [
    [20, 20],
    [0, 0],
  ]);
  await pressKeys(page, "Delete");
  assert.deepEqual(await drawn(page), []);
  await pressKeys(page, "Control+z");

  await choose(page, "Ice");
  await page.getByRole("application", { name: /The field/ }).focus();
  await pressKeys(page, "Escape", ...Array(5).fill("ArrowDown"), "Enter", "Enter", "ArrowRight", "Enter");
  assert.deepEqual(await drawn(page, "ice"), [[2, -10]]);

  await load(page);
  await choose(page, "Settings", "Save");
  const saved = readFileSync(await saveDownload(page, "Export save"));
  const other = await openGame(t, undefined, desk);
  await choose(other, "Trick shots", "Your levels");
  await pick(other, "Open a file", saved);
  await choose(other, /^Untitled/);
  await other.locator(".bench").waitFor();
  assert.equal((await drawn(other)).length, 2);
  await choose(other, "Back", "Remove Untitled", "Remove");
  await pick(other, "Open a file", saved);
  await notice(other, /mported/);
  assert.equal(await other.locator(".kept").count(), 0);
});

test("a level's file opens however it was saved, or says what is wrong, and a cut link says so", async (t) => {
  const page = await openGame(t, "/?quality=low#level=1vAQMA", desk);
  await notice(page, /cut short.*level file/);
  await choose(page, "Trick shots", "Your levels");
  const text = JSON.stringify({ ...strike, id: undefined }, null, 1);
  await pick(page, "Open a file", Buffer.from(`\ufeff${text}`, "utf16le"));
  await notice(page, /Save it as UTF-8/);
  await pick(page, "Open a file", text.replace('"par": 1', '"par": 0'));
  await notice(page, /"par" must be a whole number/);
  await pick(page, "Open a file", JSON.stringify({ ...JSON.parse(text), pieces: [] }));
  await notice(page, /no rock to break/);
  assert.equal(await page.locator(".kept").count(), 0);
  await pick(page, "Open a file", `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await aiming(page);
});

test("a replay of a level can be watched, taken over as practice, and retried", async (t) => {
  const page = await openGame(t, undefined, desk);
  const bytes = [...readFileSync("tests/replays/v3-trick-windmill.swrp")];
  await withGame(page, (game, all) => game.loadReplay(new Uint8Array(all)), bytes);
  await untilPhase(page, "replay");
  await choose(page, /^Take over/);
  await page.locator(".level-name").getByText("Practice").waitFor();
  await fireAll(page);
  await choose(page, "Retry");
  await aiming(page);
  assert.equal(verify(await replayOf(page)).level, "windmill");
});
