// The models that come after the first frame: the game never waits for them, and shows them once they are there.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { frames, load, newPage, routes, ticks, until, withGame } from "./harness.ts";
import { calm, simulate } from "./player.ts";

const file = readdirSync("dist").find((name) => name.includes("-models-"));
// By its last tick a saucer is on the field.
const { replay } = simulate(..."--mode classic --rules 1 --seed 1 --pilot idle --ticks 1020".split(" "));

test("a run goes on without them, a wrong file is not used, and they show as soon as they come", async (t) => {
  const asked = [];
  routes.set(`/${file}`, ({ method }, response) =>
    method === "GET" ? asked.push(response) : response.end(),
  );
  const page = await load(await newPage(t, { ...calm, drawn: true }), "/?quality=low&mode=dodge&autostart");
  await ticks(page, 10);
  while (asked.length < 1) await frames(page, 1);

  await withGame(page, (game, bytes) => game.loadReplay(Uint8Array.from(bytes)), [...replay]);
  await withGame(page, (game) => game.pause());
  await page.getByRole("slider").focus();
  await page.keyboard.press("End");
  await until(page, (state) => state.tick === 1020);
  const picture = async () => {
    await frames(page, 2);
    return page.screenshot({
      style: "* { transition: none }",
      clip: { x: 0, y: 0, width: 480, height: 200 },
    });
  };
  const standIn = await picture();

  asked[0].end("<!doctype html><title>The page that this server gives for any unknown path</title>");
  while (asked.length < 2) await frames(page, 1);
  assert.ok(standIn.equals(await picture()));
  assert.match(page.errors.splice(0).join(), /integrity/);

  asked[1].end(readFileSync(`dist/${file}`));
  for (let tries = 0; standIn.equals(await picture()); tries++) assert.ok(tries < 100, "the saucer appears");
});
