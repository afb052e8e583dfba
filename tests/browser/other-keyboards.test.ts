// Other layouts, input methods, a browser's translator and a screen reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, newPage, openGame, until, withGame } from "./harness.ts";
import { button, calm, choose, continueRun, cursor, finishRun, lostRun } from "./player.ts";

const run = lostRun("dodge", 1);

async function keyboardOf(page) {
  const session = await page.context().newCDPSession(page);
  async function press(code, key, windowsVirtualKeyCode = 0) {
    const text = key.length === 1 ? key : undefined;
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text, windowsVirtualKeyCode });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", code, key, windowsVirtualKeyCode });
  }
  return { session, press };
}

test("M and F go by the letter on a Latin layout, and by its place on any other", async (t) => {
  const page = await openGame(t, undefined, calm);
  const { press } = await keyboardOf(page);
  for (const [code, key, mutes] of [
    ["KeyM", "ь", true], // Russian
    ["KeyM", "μ", true], // Greek
    ["KeyM", "ة", true], // Arabic
    ["Semicolon", "m", true], // AZERTY
    ["KeyM", ",", false],
    ["KeyM", "ö", false], // Turkish F
    ["KeyV", "м", false],
  ]) {
    await withGame(page, (game) => Object.assign(game, { muted: false }).muted);
    await press(code, key);
    assert.equal(await withGame(page, (game) => game.muted), mutes, key);
  }
  await press("KeyF", "а");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("an input method keeps its Enter and Escape, the page hears no typing, and a translator leaves the name", async (t) => {
  const page = await newPage(t, calm);
  await continueRun(page, run);
  await finishRun(page);
  await page.evaluate(() => {
    window.heard = [];
    const names =
      "keydown keyup input beforeinput compositionstart compositionupdate compositionend paste copy";
    for (const name of names.split(" ")) document.addEventListener(name, () => heard.push(name));
  });
  const { session, press } = await keyboardOf(page);
  const field = page.getByRole("textbox", { name: "Your name" });
  await press("Backquote", "ё");
  for (const key of ["Enter", "Escape"]) {
    await session.send("Input.imeSetComposition", { text: "あ", selectionStart: 1, selectionEnd: 1 });
    await press(key, key, 229);
    await session.send("Input.insertText", { text: "明" });
    await press(key, key, 229); // As Safari does, after the composition has ended.
    assert.equal(await cursor(page), "Your name");
  }
  assert.equal(await field.inputValue(), "ё明明");
  assert.deepEqual(await page.evaluate(() => heard), []);
  await page.keyboard.press("Enter");
  assert.equal(await cursor(page), "Play again");

  await choose(page, "Scores");
  assert.equal(await page.getByText("ё明明").evaluate((name) => name.translate), false);
  await choose(page, "Watch run 1", "Pause");
  const time = page.locator(".transport .time");
  await frames(page, 2);
  await time.evaluate((element) => element.replaceChildren("translated"));
  await frames(page, 3);
  assert.equal(await time.textContent(), "translated");
});

test("clicking a setting's words works its control", async (t) => {
  const page = await openGame(t, undefined, calm);
  await choose(page, "Settings");
  await page.getByText("Effects").click();
  assert.equal(await cursor(page), "Effects");
  await choose(page, "Picture");
  await page.getByText("Darker space").click();
  assert.ok(await page.getByRole("switch", { name: "High contrast" }).isChecked());
  await page.getByText("Auto keeps the game smooth").or(page.getByText("This page fixes it")).click();
  assert.equal(await cursor(page), "Auto");
  await button(page, "Back").waitFor();
});

test("a screen reader can read the score, ships and wave in flight, and is told of a lost ship and not of points", async (t) => {
  const page = await openGame(t, undefined, calm);
  const readout = page.getByRole("group", { name: "This run" });
  const [line, spoken] = [readout.locator("p").first(), readout.locator("[aria-live=polite]")];
  await spoken.evaluate((element) => {
    window.said = [];
    new MutationObserver(() => said.push(element.textContent)).observe(element, { childList: true });
  });
  await withGame(page, (game) => game.start({ mode: "classic", seed: 1, pilot: "spin" }));
  await line.getByText(/^Score [1-9]/).waitFor();
  await until(page, ({ lives }) => lives < 3);
  await spoken.getByText(/[12] ships?\./).waitFor();
  await withGame(page, (game) => game.pause());
  const said = await page.evaluate(() => said.map((text) => text.replace(/^Score \S+ /, "")));
  assert.deepEqual([...new Set(said)], said, "each is news of a ship or a wave");
  const { score, wave } = await until(page, ({ phase }) => phase === "paused");
  assert.match(
    await line.textContent(),
    new RegExp(`^Score ${score.toLocaleString("en")}\\. . ships?\\. Wave ${wave}\\.$`),
  );
});
