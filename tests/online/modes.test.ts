// One room plays match after match: what each player brings to them, and how they end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until, withGame } from "../browser/harness.ts";
import { choose } from "../browser/player.ts";
import { flyToTheEnd, hide, serveGame, standAside, untilTogether, verified, visitor } from "./friends.ts";

test("two friends", async (t) => {
  const server = await serveGame(t);
  const ann = await visitor(t, server.url);
  await withGame(ann, (game) => game.setAttribute("seed", "2"));
  const { link } = await withGame(ann, (game) => game.host());
  await ann.getByLabel("Your name").fill("Ann");
  const bo = await visitor(t, link);
  await untilTogether(ann, 2);

  await t.test("Duel: each picks a ship, both are told who won, and both keep it", async () => {
    await choose(ann, "Duel", "Heron");
    await choose(bo, "Swift");
    await ann.getByRole("listitem").getByText("Swift").waitFor();
    await choose(ann, "Start");
    for (const page of [ann, bo]) await until(page, (now) => now.phase === "playing" && now.mode === "duel");
    const { ship, players, won } = await flyToTheEnd([bo], [ann]);
    assert.deepEqual([ship, players], ["heron", 2]);
    const [winner, loser, name] = won ? [ann, bo, "Ann"] : [bo, ann, "P2"];
    await winner.getByRole("heading", { name: "You win" }).waitFor();
    await loser.getByRole("heading", { name: `${name} wins` }).waitFor();
    for (const page of [ann, bo])
      assert.match(await page.evaluate(() => localStorage["shardwake#v2"]), /"board":"duel"/);
  });

  await t.test("Voyage: each flies the ship picked, and one player's assists reach nobody", async () => {
    await choose(ann, "Menu", "Voyage");
    await choose(bo, "Menu");
    await choose(ann, "Start");
    await standAside(bo);
    await choose(bo, "Settings", "Assists");
    for (const name of ["Auto-fire", "Slower game"]) await bo.getByRole("switch", { name }).click();
    await choose(bo, "Back", "Quit to the lobby");
    await withGame(ann, (game) => game.start());
    await until(bo, (now) => now.mode === "voyage" && now.phase === "playing" && now.tick > 30);
    const { ship, difficulty, assisted } = await verified(bo);
    assert.deepEqual([ship, difficulty, assisted], ["heron", 1, false]);
    await standAside(bo);
    for (const words of ["Heron", "Swift"]) await bo.getByRole("listitem").getByText(words).waitFor();
  });

  await t.test("the options of the host's page hold for all, whatever is unlocked", async () => {
    await withGame(ann, (game) => game.start({ mode: "voyage", ship: "wraith", difficulty: 4 }));
    await until(bo, (now) => now.phase === "playing" && now.tick > 30);
    const { ship, difficulty, players } = await verified(bo);
    assert.deepEqual([ship, difficulty, players], ["wraith", 4, 2]);
  });

  await bo.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(text, (key, value) => (key === "seed" && value === 7 ? 8 : value));
  });
  // A slow machine may be dropped at the start, and so find the difference while it catches up.
  for (const late of [false, true]) {
    await t.test(
      `games that differ end the match unranked, found ${late ? "on the way back" : "in flight"}`,
      async () => {
        await hide(bo, late);
        await withGame(ann, (game) => game.start({ mode: "classic", seed: 7 }));
        if (late) await until(ann, (now) => now.phase === "playing" && now.tick > 150);
        await hide(bo, false);
        for (const page of [ann, bo]) {
          await page.getByText(/games no longer agreed/).waitFor();
          await page.getByText("Not ranked", { exact: true }).waitFor();
          assert.equal((await verified(page)).seed, page === ann ? 7 : 8);
        }
      },
    );
  }
});
