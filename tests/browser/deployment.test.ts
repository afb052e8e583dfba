// A page with no service worker that outlives a deployment, and the addresses that a build is given.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { indexPage } from "../../scripts/bundle.ts";
import { load, newPage, routes, servePage, state, ticks, untilPhase, withGame } from "./harness.ts";
import { button, calm, choose, notice } from "./player.ts";

const host = servePage(
  "/article.html",
  '<script type="module" src="shardwake.js"></script><shardwake-game quality="low" server="./"></shardwake-game>',
);
const lateFiles = readdirSync("dist").filter((file) => /-(later|inspector|online)-/.test(file));

/** The old build's late files go, and its script stays in the HTTP cache. Returns what deploys the new one. */
function oldBuild(t) {
  const script = readFileSync("dist/shardwake.js", "utf8");
  const serve = (body) => (_request, response) =>
    response.writeHead(200, { "Content-Type": "text/javascript", "Cache-Control": "max-age=600" }).end(body);
  const restore = () => {
    for (const file of lateFiles) routes.delete(`/${file}`);
  };
  t.after(restore);
  routes.set("/shardwake.js", serve(script));
  for (const file of lateFiles) routes.set(`/${file}`, (_request, response) => response.writeHead(404).end());
  return () => {
    restore();
    routes.set("/shardwake.js", serve(`${script};window.isNew=true`));
  };
}

const reloadBy = async (page, name) => {
  await Promise.all([page.waitForEvent("load"), choose(page, name)]);
  assert.ok(await page.evaluate(() => "isNew" in window));
};

for (const wanted of ["Settings", "Inspector"]) {
  test(`${wanted}, gone from the site, is reached by a reload that keeps the run`, async (t) => {
    const deploy = oldBuild(t);
    const page = await load(await newPage(t, calm), host);
    await withGame(page, (game) => game.start({ mode: "dodge" }));
    await ticks(page, 10);
    await withGame(page, (game) => game.pause());
    const paused = await state(page);
    await choose(page, wanted);
    await page.getByRole("dialog").getByText("Your run will be waiting").waitFor();

    routes.set("/shardwake.js", (_request, response) => response.destroy());
    await choose(page, "Reload");
    await notice(page, /cannot be reached/);
    await choose(page, wanted);
    await button(page, "Reload").waitFor();
    deploy();
    await reloadBy(page, "Reload");
    assert.deepEqual(await untilPhase(page, "paused"), paused);
    await choose(page, wanted, wanted === "Settings" ? "Picture" : "Step");
    page.errors.length = 0; // Each missing file is one.
  });
}

test("with its models gone the title offers the new version, and online play offers a reload", async (t) => {
  const deploy = oldBuild(t);
  const page = await load(await newPage(t, calm), host);
  await notice(page, /new version/);
  await choose(page, "Play online", "Not now");
  deploy();
  await reloadBy(page, "Load the new version");
  page.errors.length = 0;
});

test("SERVER_URL becomes the page's server, and a wrong address stops the build by name", async () => {
  const read = (SERVER_URL) =>
    spawnSync(process.execPath, ["-p", 'require("./scripts/address.ts").addressIn("SERVER_URL")'], {
      env: { SERVER_URL },
      encoding: "utf8",
    });
  const address = read(" https://rooms.example/a&b$& ").stdout.trim();
  assert.match(
    await indexPage("", "", address),
    /<shardwake-game standalone server="https:\/\/rooms\.example\/a&amp;b\$&amp;\/" lang="">/,
  );
  for (const wrong of [
    "rooms.example",
    "javascript:alert(1)",
    "https://me:secret@rooms.example/",
    "https://rooms.example/?a",
  ])
    assert.match(
      `${read(wrong).status} ${read(wrong).stderr}`,
      /^2 SERVER_URL must be an http or https address/,
    );
});
