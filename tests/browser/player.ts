// What a player does and sees, for the tests of menus, devices and saves.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { load, patience, servePage, until, untilPhase, withGame } from "./harness.ts";

/** Context options that spare a software renderer: a still demo, no animated menus, and few pixels. */
export const calm = { reducedMotion: "reduce", deviceScaleFactor: 0.5 } as const;

/** A page of the game's origin with no game on it. */
export const blankPage = servePage("/blank.html", "<title>Blank</title>");

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Clicks through the menus. */
export async function choose(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** The name of the focused control. */
export const cursor = (page: Page): Promise<string> =>
  withGame(page, (game) => {
    const focused = game.shadowRoot.activeElement;
    return focused?.ariaLabel ?? focused?.textContent;
  });

/** Waits for a notice that no earlier call has taken, since an earlier one may linger and say much the same. */
export async function notice(page: Page, text: RegExp): Promise<void> {
  const unread = page.getByRole("status").getByText(text).and(page.locator(":not([data-read])")).first();
  await unread.evaluate((element) => element.toggleAttribute("data-read"));
}

export async function ship(page: Page, index = 0) {
  return (await until(page, (now, at) => now.ships.length > at, index)).ships[index];
}

/** The smaller angle from one heading to another, positive to the left. */
export const turnBetween = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** Waits until the first ship points within a few degrees of `heading`. */
export const untilFacing = (page: Page, heading: number) =>
  until(page, (now, wanted) => Math.cos(now.ships[0]?.heading - wanted) > 0.99, heading);

/** Waits until a ship has turned from where it pointed, and returns which way: positive is left. */
export async function untilTurned(page: Page, from: { heading: number }, index = 0): Promise<number> {
  const { ships } = await until(page, (now, [at, was]) => Math.cos(now.ships[at]?.heading - was) < 0.999, [
    index,
    from.heading,
  ]);
  return turnBetween(from.heading, ships[index].heading);
}

export const untilMoved = (page: Page, from: { x: number; y: number }) =>
  until(page, ({ ships: [now] }, was) => now && Math.hypot(now.x - was.x, now.y - was.y) > 2, from);

/** Runs the headless simulator, and returns its report and the replay that it recorded. */
export function simulate(...flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "shardwake-"));
  const file = join(folder, "run.swrp");
  try {
    const report = execFileSync(process.execPath, [
      "build/web/shardwake-sim.js",
      "run",
      ...flags,
      "--record",
      file,
    ]);
    return { ...JSON.parse(String(report)), replay: readFileSync(file) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The simulator's report on a replay. */
export function verify(replay: Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), "shardwake-"));
  const file = join(folder, "run.swrp");
  try {
    writeFileSync(file, replay);
    return JSON.parse(String(execFileSync(process.execPath, ["build/web/shardwake-sim.js", "verify", file])));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A whole run, and the same run stopped half a second before its end. */
export function lostRun(mode: string, seed: number, ...others: string[]) {
  const flags = ["--mode", mode, "--seed", String(seed), ...(others.length ? others : ["--pilot", "idle"])];
  const whole = simulate(...flags);
  return { ...whole, almost: simulate(...flags, "--ticks", String(whole.ticks - 30)).replay };
}

export async function seedStorage(page: Page, items: Record<string, string>): Promise<void> {
  await page.goto(blankPage);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), items);
}

/** Leaves a run in storage as a closed tab would, so that a test need not fly all of it. */
export async function leaveUnfinished(page: Page, run: ReturnType<typeof lostRun>): Promise<void> {
  const id = run.seed.toString(16).padStart(16, "0");
  const record = {
    id,
    board: run.mode,
    score: 0,
    ticks: 0,
    practice: false,
    savedAt: Date.now(),
    base64: run.almost.toString("base64"),
    ghost: "",
  };
  await seedStorage(page, { [`shardwake#run-${id}-v2`]: JSON.stringify({ version: 2, run: record }) });
}

export async function continueRun(page: Page, run: ReturnType<typeof lostRun>): Promise<void> {
  await leaveUnfinished(page, run);
  await load(page);
  await choose(page, /^Continue/);
  await untilPhase(page, "paused");
}

export async function finishRun(page: Page): Promise<void> {
  await choose(page, "Resume");
  await untilPhase(page, "over");
}

/** Does `action` again and again until `done`, and fails rather than going on for ever. */
export async function repeat(action: () => Promise<unknown>, done: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + patience;
  while (!(await done())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${done}`);
    await action();
  }
}

/** Presses a button that opens a file chooser, and chooses a file with these contents. */
export async function pick(page: Page, name: string, contents: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, name)]);
  await chooser.setFiles({
    name: "file",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(contents),
  });
}

/** Presses a button that downloads a file, and returns the file's path. */
export async function saveDownload(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, name)]);
  return download.path();
}

/** Fills localStorage as the host page might, until only `room` characters are free. */
export const fillStorage = (page: Page, room = 0) =>
  page.evaluate((free) => {
    localStorage.setItem("-", "x".repeat(free));
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
    localStorage.removeItem("-");
  }, room);
