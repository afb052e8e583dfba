// Where a share link leads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, newPage, servePage, server, withGame } from "./harness.ts";
import { calm, choose, simulate } from "./player.ts";

const { replay } = simulate("--mode", "dodge", "--seed", "1", "--ticks", "600");

test("to link-base, else the canonical address, else the page without the visitor's query", async (t) => {
  const html =
    '<script type="module" src="/shardwake.js"></script><shardwake-game quality="low"></shardwake-game>';
  const page = await load(await newPage(t, calm), `${servePage("/blog/", html)}?p=123&token=secret#top`);
  await withGame(page, (game, bytes) => game.loadReplay(Uint8Array.from(bytes)), [...replay]);
  await withGame(page, (game) => game.pause());
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "canonical" })),
  );
  for (const [canonical, base, expected] of [
    ["", null, `${server.url}/blog/`],
    ["/?p=123", null, `${server.url}/?p=123`],
    ["javascript:alert(1)", null, `${server.url}/blog/`],
    ["/?p=123", "https://games.example/play?id=7#old", "https://games.example/play?id=7"],
    ["/?p=123", "arcade.html", `${server.url}/blog/arcade.html`],
  ]) {
    await page
      .locator("link[rel=canonical]")
      .evaluate((link, href) => link.setAttribute("href", href), canonical);
    await withGame(page, (game, linkBase) => void Object.assign(game, { linkBase }), base);
    await choose(page, "Share");
    const text = await page.getByRole("textbox", { name: "Share this run" }).inputValue();
    assert.equal(text.split("\n")[1].split("#beat=")[0], expected);
    await choose(page, "Replay");
    assert.equal(
      (await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#shardwake=")[0],
      expected,
    );
    await choose(page, "Close", "Close");
  }
  await withGame(page, (game) => game.setAttribute("link-base", "javascript:alert(1)"));
  await page
    .getByRole("alert")
    .getByText(/link-base attribute must be an http or https address/)
    .waitFor();
});

test("a link to the site's own page cannot send its player's links elsewhere", async (t) => {
  const page = await load(await newPage(t, calm), "/?quality=low&link-base=https://elsewhere.example/");
  assert.equal(await withGame(page, (game) => game.linkBase), null);
});
