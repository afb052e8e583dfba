// The zip in a portal's frame, joined as docs/portals.md shows to stand-ins for the portals' scripts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { readSave } from "../../web/src/saves/format.ts";
import { frames, newPage, routes, servePage, server, until, untilPhase, withGame } from "./harness.ts";
import { example } from "./manual.ts";
import { button, calm, choose } from "./player.ts";

const zip = unzipSync(readFileSync("build/package/shardwake.zip"));

const standIns = {
  Poki: `var PokiSDK = { init: async () => {}, gameLoadingFinished() {}, gameplayStart: note("start"), gameplayStop: note("stop"),
    commercialBreak: () => new Promise(advertise) };`,
  CrazyGames: `var CrazyGames = { SDK: { init: async () => {}, game: { gameplayStart: note("start"), gameplayStop: note("stop") },
    ad: { requestAd: (_, { adError }) => advertise(adError) }, data: { getItem: (key) => data[key] ?? null, setItem(key, text) { data[key] = text; } } } };`,
};

test("the zip is within the portals' limits", () => {
  assert.ok(Object.keys(zip).length <= 50 && Object.keys(zip).every((name) => !name.includes("/")));
  assert.ok(Object.values(zip).reduce((sum, { length }) => sum + length, 0) < 4e6);
});

for (const [portal, standIn] of Object.entries(standIns))
  test(`${portal} hears of play, holds a run for its advertisement, and is not scrolled`, async (t) => {
    const scripts = `<script>var calls = [], data = {}, note = (name) => () => calls.push(name);
      function advertise(done) { calls.push("break"); window.endBreak = done; } ${standIn}</script>
      <script type="module">${example("portals", portal)}</script>`;
    for (const [name, bytes] of Object.entries(zip))
      routes.set(`/${portal}/${name}`, (_request, response) => {
        response.setHeader("Content-Type", name.endsWith(".html") ? "text/html" : "text/javascript");
        response.end(
          name === "index.html" ? Buffer.from(bytes).toString().replace("</title>", `$&${scripts}`) : bytes,
        );
      });
    const page = await newPage(t, { ...calm, viewport: { width: 700, height: 400 } });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(
      servePage(
        `/${portal}.html`,
        `<iframe width="640" height="360" allow="fullscreen" src="/${portal}/index.html?mode=dodge"></iframe><p style="height: 300vh">`,
      ),
    );
    const game = page.frames()[1];
    await game.locator("[data-default]").click();
    await until(game, (now) => now.score > 0);
    await page.keyboard.press("p");
    assert.equal(await button(game, /fullscreen/i).count(), 0);
    await choose(game, "Resume");
    await withGame(game, (element) => element.end());
    await frames(game, 60);
    await choose(game, "Play again");
    await game.waitForFunction(() => window.endBreak);
    await page.mouse.wheel(0, 300);
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
    await frames(page, 20);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await game.evaluate(() => endBreak());
    await untilPhase(game, "playing");
    assert.deepEqual(await game.evaluate(() => calls), ["start", "stop", "start", "stop", "break", "start"]);
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(server.url)),
      [],
    );
    if (portal !== "CrazyGames") return;
    await game.waitForFunction(() => data.shardwake?.includes('"board":"dodge"'));
    assert.equal(readSave(await game.evaluate(() => data.shardwake)).save.scores.length, 1);
  });
