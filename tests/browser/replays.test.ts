// Watching, joining and sharing replays, by the controls that a player has.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { makeLink } from "../../web/src/saves/link.ts";
import { frames, load, newPage, openGame, server, state, ticks, until, untilPhase } from "./harness.ts";
import {
  button,
  calm,
  choose,
  continueRun,
  finishRun,
  lostRun,
  notice,
  pick,
  saveDownload,
  simulate,
} from "./player.ts";

const run = lostRun("dodge", 2);

async function drop(page: Page, bytes: Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(contents)], "download.bin"));
      return transfer;
    },
    [...bytes],
  );
  await page.locator("shardwake-game").dispatchEvent("drop", { dataTransfer });
}

test("a run shared by link opens elsewhere, where it can be sought, sped up, taken over and raced", async (t) => {
  const sender = await newPage(t, { ...calm, permissions: ["clipboard-read", "clipboard-write"] });
  await continueRun(sender, run);
  await finishRun(sender);
  await choose(sender, "Watch", "Close the replay", "Share", "Replay", "Copy link");
  await notice(sender, /copied/);
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  assert.ok(sender.url().includes("?") && !link.includes("?"), "the sender's query is left out");
  assert.deepEqual(
    readFileSync(await saveDownload(sender, "Save file")),
    run.replay,
    "the browser and the simulator write one file",
  );
  await sender.close();

  const page = await newPage(t, calm);
  await load(page, `${link.replace("#", "?quality=low#")}).%20`);
  await untilPhase(page, "replay");
  await page.getByText(`Dodge · ${run.score.toLocaleString("en")}`).waitFor({ state: "attached" });
  await choose(page, "Pause");
  const position = page.getByRole("slider", { name: "Position" });
  const seek = async (tick: number) => {
    await position.fill(String(tick));
    return until(page, (now, wanted) => now.tick === wanted, tick);
  };
  assert.equal((await seek(run.ticks)).hash, run.hash);
  const early = await seek(60);
  assert.equal(
    early.hash,
    simulate("--mode", "dodge", "--seed", "2", "--pilot", "idle", "--ticks", "60").hash,
  );
  await frames(page, 3);
  assert.equal((await state(page)).tick, 60);

  await choose(page, "Speed 1×", "Speed 2×", "Speed 4×", "Play");
  await until(page, (now, end) => now.tick === end, run.ticks);
  await button(page, "Play").waitFor();

  await seek(run.ticks - 20);
  await choose(page, "Take over");
  await untilPhase(page, "over");
  await page.getByText("Practice").waitFor();
  assert.equal(await page.getByRole("textbox").count(), 0, "practice earns no place in the table");
  await choose(page, "Watch");
  await page.getByRole("dialog", { name: "Replay" }).getByText("Practice").waitFor();
  await choose(page, "Share");
  assert.match(await page.getByRole("textbox", { name: "Share this run" }).inputValue(), /Practice/);
  await choose(page, "Replay");
  await page.getByRole("dialog", { name: "Share the replay" }).getByText("Practice").waitFor();
  await choose(page, "Close", "Close", "Close the replay", "Menu", "Scores", "Lifetime");
  await pick(page, "Open a replay", run.replay);
  await choose(page, "Close the replay");
  await page.getByText("Time flown").waitFor();
  await pick(page, "Open a replay", run.replay);
  await choose(page, "Race ghost");
  const race = await untilPhase(page, "playing");
  assert.ok(race.seed === 2 && race.tick < run.ticks);
  await untilPhase(page, "over");
  await page.getByText("Level with the ghost").waitFor();
  await page.keyboard.press("Enter");
  assert.equal((await untilPhase(page, "playing")).seed, 2);
});

test("the replay bar gets out of the way, and a reload comes back to the race, ghost and all", async (t) => {
  const long = simulate("--mode", "classic", "--seed", "9", "--ticks", "3000");
  const page = await openGame(t, `/?quality=low${makeLink("", long.replay)}`, calm);
  await untilPhase(page, "replay");
  const opacity = (wanted: string) =>
    page.waitForFunction(
      (value) =>
        getComputedStyle(document.querySelector("shardwake-game").shadowRoot.querySelector(".bar"))
          .opacity === value,
      wanted,
    );
  await opacity("0");
  await page.getByRole("slider", { name: "Position" }).click({ position: { x: 20, y: 10 } });
  await page.keyboard.press("Space");
  await button(page, "Play").waitFor();
  await opacity("1");
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();

  await page.reload();
  await choose(page, "Race ghost");
  const ghost = page.getByText(new RegExp(`^Ghost [\\d,]+ of ${long.score.toLocaleString("en")}$`));
  await ghost.waitFor();
  const flown = await ticks(page, 20);
  await page.reload();
  await button(page, "Resume").waitFor();
  const { tick, seed } = await state(page);
  assert.ok(tick >= flown.tick && seed === 9);
  await choose(page, "Resume");
  await ghost.waitFor();

  await choose(page, "Pause", "Save and quit");
  await page.reload();
  await choose(page, "Unfinished runs");
  await page.getByText("Race", { exact: true }).waitFor();
  await page.reload();
  await choose(page, /^Continue/, "Resume");
  const ghostScoreAt = (at: number) =>
    simulate("--mode", "classic", "--seed", "9", "--ticks", String(at)).score;
  await page.getByText(/^Ghost [1-9]/).waitFor();
  await choose(page, "Pause");
  const paused = await untilPhase(page, "paused");
  const shown = `Ghost ${ghostScoreAt(paused.tick).toLocaleString("en")} of`;
  await page.getByText(shown).waitFor({ state: "attached" });
});

test("a bad file or link says what is wrong and leaves the game alone; a good one is played", async (t) => {
  const page = await openGame(t, "/?quality=low&mode=classic", calm);
  await choose(page, /^Play/);
  await ticks(page, 5);
  await choose(page, "Pause");
  const before = await untilPhase(page, "paused");

  const altered = Buffer.from(run.replay);
  altered[altered.length - 6] ^= 1;
  for (const [bytes, message] of [
    [new Uint8Array(), /empty/],
    [run.replay.subarray(0, -5), /cut short/],
    [altered, /altered/],
    [Buffer.from("GIF89a and so on, for a while longer"), /not a Shardwake replay/],
    [Buffer.from('{"name": "a package"}'), /not a Shardwake save/],
  ] as const) {
    await drop(page, bytes);
    await notice(page, message);
  }
  const link = makeLink(`${server.url}/`, run.replay);
  await page.evaluate((fragment) => location.assign(fragment), new URL(link).hash.slice(0, -9));
  await notice(page, /link was cut short/);
  assert.deepEqual(await state(page), before);

  await drop(page, run.replay);
  await untilPhase(page, "replay");
  await choose(page, "Close the replay");
  assert.deepEqual(await untilPhase(page, "paused"), before);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Beat this:\n${link}!`);
  await page.keyboard.press("Control+v");
  await untilPhase(page, "replay");
});

test("checking a long replay shows progress, and can be cancelled", async (t) => {
  const page = await openGame(t, undefined, calm);
  // The page presses Cancel itself, part of the way through: a click from here could come too late.
  const cancelled = page.locator(".checking").evaluate(
    (panel) =>
      new Promise((resolve) => {
        const bar = panel.querySelector("progress") as HTMLProgressElement;
        new MutationObserver(() => {
          if (bar.value === 0) return;
          resolve(bar.checkVisibility() && bar.value < 1);
          panel.querySelector("button")?.click();
        }).observe(bar, { attributes: true });
      }),
  );
  await frames(page, 1);
  await drop(page, simulate("--mode", "storm", "--seed", "1", "--pilot", "idle", "--ticks", "1200").replay);
  assert.ok(await cancelled);
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  await frames(page, 3);
  assert.equal((await state(page)).phase, "menu");
  assert.equal(await page.locator("p.toast").count(), 0);
});
