// Replays through the element's own interface, checked against the native simulator.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import {
  load,
  newPage,
  openGame,
  routes,
  servePage,
  state,
  ticks,
  until,
  untilPhase,
  withGame,
} from "./harness.ts";

const folder = mkdtempSync(join(tmpdir(), "shardwake-"));
const file = join(folder, "run.swrp");
after(() => rmSync(folder, { recursive: true }));

const nativeSim = (...words) => JSON.parse(String(execFileSync("build/native/shardwake-sim", words)));

function recordNatively(mode, seed, length, ...flags) {
  const words = ["--mode", mode, "--seed", String(seed), "--ticks", String(length), ...flags];
  return { ...nativeSim("run", ...words, "--record", file), bytes: readFileSync(file) };
}

/** Pauses, exports the run, and checks that it gives the same game natively. Returns the file. */
async function exportAndVerify(page) {
  const { now, bytes } = await withGame(page, (game) => {
    game.pause();
    return { now: game.state, bytes: [...game.exportReplay()] };
  });
  writeFileSync(file, Buffer.from(bytes));
  const verified = nativeSim("verify", file);
  assert.deepEqual([verified.ticks, verified.score, verified.hash], [now.tick, now.score, now.hash]);
  return Buffer.from(bytes);
}

/** Resolves to the reason for a refusal, or to null with the replay paused at its start. */
const loadReplay = (page, bytes) =>
  withGame(
    page,
    (game, values) =>
      game.loadReplay(Uint8Array.from(values)).then(
        () => game.pause() ?? null,
        (error) => error.message,
      ),
    [...bytes],
  );

async function seek(page, tick) {
  await page.getByRole("slider", { name: "Position" }).fill(String(tick));
  return until(page, (now, wanted) => now.tick === wanted, tick);
}

async function fly(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.down(key);
    await ticks(page, 6);
    await page.keyboard.up(key);
  }
}

const isPractice = (bytes) => (bytes[22] & 16) !== 0;

test("a run flown with real keys verifies natively, and loads back", async (t) => {
  const page = await openGame(t, "/?quality=low&mode=voyage&seed=5&autostart");
  await untilPhase(page, "playing");
  await fly(page, "ArrowLeft", "Space", "ArrowUp", "ArrowRight", "ArrowDown", "Space");
  const bytes = await exportAndVerify(page);
  const flown = await state(page);
  assert.notEqual(flown.hash, recordNatively("voyage", 5, flown.tick, "--pilot", "idle").hash);
  assert.ok(!isPractice(bytes));

  assert.equal(await loadReplay(page, bytes), null);
  assert.equal((await seek(page, flown.tick)).hash, flown.hash);
});

test("native runs of every mode load, seek either way, and export unchanged", async (t) => {
  const page = await openGame(t);
  for (const [mode, ...flags] of [
    ["classic", "--players", "2"],
    ["voyage"],
    ["dodge"],
    ["storm", "--rocks", "500"],
  ]) {
    const run = recordNatively(mode, 2, 700, ...flags);
    assert.equal(await loadReplay(page, run.bytes), null);
    const end = await seek(page, run.ticks);
    assert.deepEqual([end.phase, end.mode, end.score, end.hash], ["replay", mode, run.score, run.hash]);
    assert.equal((await seek(page, 333)).hash, recordNatively(mode, 2, 333, ...flags).hash);
    assert.deepEqual(Buffer.from(await withGame(page, (game) => [...game.exportReplay()])), run.bytes);
  }
});

test("a run taken over and a race against a ghost are true replays of their own", async (t) => {
  const page = await openGame(t);
  const run = recordNatively("voyage", 3, 900);
  await loadReplay(page, run.bytes);
  await seek(page, 450);
  await page.getByRole("button", { name: "Take over" }).click();
  await untilPhase(page, "playing");
  await fly(page, "ArrowLeft", "Space");
  assert.ok(isPractice(await exportAndVerify(page)));
  assert.ok((await state(page)).tick > 450);

  await loadReplay(page, run.bytes);
  await page.getByRole("button", { name: "Race ghost" }).click();
  await untilPhase(page, "playing");
  await ticks(page, 30);
  assert.ok(!isPractice(await exportAndVerify(page)));
  const race = await state(page);
  assert.equal(
    race.hash,
    recordNatively("voyage", 3, race.tick, "--pilot", "idle").hash,
    "the ghost touches nothing",
  );
});

test("a bad replay is refused with its cause, and the game goes on untouched", async (t) => {
  const page = await openGame(t, "/?quality=low&mode=classic&seed=1&autostart");
  await ticks(page, 10);
  await withGame(page, (game) => game.pause());
  const before = await state(page);

  const good = recordNatively("classic", 1, 400).bytes;
  const forge = (change) => {
    const bytes = Buffer.from(good);
    change(bytes);
    bytes.writeUInt32LE(crc32(bytes.subarray(18)), 10);
    bytes.writeUInt32LE(crc32(bytes.subarray(4, 14)), 14);
    return bytes;
  };
  for (const [bytes, cause] of [
    [[], /empty/],
    [Buffer.from("<!doctype html>"), /not a Shardwake replay/],
    [good.subarray(0, 30), /cut short/],
    [good.map((byte, at) => (at === 24 ? ~byte : byte)), /altered/],
    [forge((bytes) => bytes.writeUInt16LE(999, 4)), /newer version/],
    [forge((bytes) => bytes.writeUInt16LE(999, 18)), /newer version/],
    [forge((bytes) => bytes.writeUInt32LE(2 ** 30, 27)), /too many rocks/],
    [forge((bytes) => bytes.writeUInt32LE(2 ** 30, 6)), /too large/],
    [forge((bytes) => bytes.writeUInt32LE(2, 23)), /does not reproduce/],
  ]) {
    assert.match(await loadReplay(page, bytes), cause);
  }
  assert.match(
    await withGame(page, (game) => game.loadReplay(new ArrayBuffer(80e6)).catch(String)),
    /not a Shardwake replay/,
  );
  assert.deepEqual(await state(page), before);

  await withGame(page, (game) => game.resume());
  await ticks(page, 5);
  await exportAndVerify(page);
});

test("the replay attribute plays a file, follows a change, and reports a bad one", async (t) => {
  const first = recordNatively("dodge", 4, 600).bytes;
  const files = {
    "/a.swrp": first,
    "/b.swrp": recordNatively("classic", 9, 600).bytes,
    "/cut.swrp": first.subarray(0, -3),
  };
  for (const [path, bytes] of Object.entries(files))
    routes.set(path, (_request, response) => response.end(bytes));
  const page = await newPage(t);
  await load(
    page,
    servePage(
      "/watch",
      `<script type="module" src="/shardwake.js"></script><shardwake-game quality="low" replay="a.swrp"></shardwake-game>`,
    ),
  );
  await until(page, (now) => now.phase === "replay" && now.seed === 4 && now.tick > 5);
  await withGame(page, (game) => game.setAttribute("replay", "b.swrp"));
  await until(page, (now) => now.phase === "replay" && now.seed === 9);

  const failure = await withGame(page, (game) => {
    game.setAttribute("replay", "cut.swrp");
    return new Promise((resolve) =>
      game.addEventListener("shardwake:error", ({ detail }) => resolve(detail)),
    );
  });
  assert.equal(failure.code, "replay");
  assert.match(failure.message, /cut short/);
  assert.equal((await state(page)).seed, 9);
});
