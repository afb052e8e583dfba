// Which language a game speaks, what it downloads for that, and an owner's own messages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readLocale } from "../../scripts/languages.ts";
import {
  frames,
  load,
  newPage,
  requests,
  routes,
  servePage,
  state,
  ticks,
  until,
  withGame,
} from "./harness.ts";
import { example } from "./manual.ts";
import { button, calm, choose, notice, pick, repeat } from "./player.ts";
import { watchLetters } from "./screen.ts";

const [es, de, fr, ja, ru] = ["es", "de", "fr", "ja", "ru"].map(readLocale);
const size = { ...calm, viewport: { width: 800, height: 450 } };
let pages = 0;
const pageOf = (markup: string) =>
  servePage(
    `/speaking-${pages++}.html`,
    `<script>var errors = []; addEventListener("shardwake:error", ({ detail }) => errors.push(detail));</script>${markup}<script type="module" src="/shardwake.js"></script>`,
  );
const speaks = (place, words) => button(place, words["common.settings"]).waitFor();
const fetched = () => requests.splice(0).flatMap((path) => /language-(\w+)/.exec(path)?.[1] ?? []);

test("the site follows the browser, and English downloads no other language", async (t) => {
  for (const [locale, wanted] of [
    ["en-US", []],
    ["it-IT", []],
    ["es-MX", ["es"]],
    ["ja", ["ja"]],
  ]) {
    const page = await newPage(t, { ...size, locale });
    fetched();
    await load(page, "/");
    await speaks(page, readLocale(wanted[0] ?? "en"));
    assert.equal(
      requests.some((path) => /-(load|owners)-/.test(path)),
      wanted.length > 0,
    );
    assert.deepEqual(fetched(), wanted);
  }
});

test("the setting comes before the nearest lang, and that before the browser's, for each game by itself", async (t) => {
  const page = await newPage(t, { ...size, locale: "ru" });
  const path = pageOf(
    `<div lang="de"><shardwake-game id="a"></shardwake-game><shardwake-game id="b" lang="es-MX" storage-key="b"></shardwake-game></div>`,
  );
  await load(page, path);
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await Promise.all([speaks(a, de), speaks(b, es)]);
  assert.equal(await b.locator(".ui").getAttribute("lang"), "es-MX");
  await a.evaluate((game) => game.parentNode.setAttribute("lang", "tlh"));
  await speaks(a, ru);
  await choose(a, ru["common.settings"], ru["settings.page.language"], "Français");
  await a.getByRole("heading", { name: fr["common.settings"] }).waitFor();
  fetched();
  await load(page, path);
  await Promise.all([speaks(a, fr), speaks(b, es)]);
  assert.deepEqual(fetched().sort(), ["es", "fr"]);
});

test("a change in mid-run reaches the HUD, with its letters and numbers, and leaves the run alone", async (t) => {
  const page = await newPage(t, size);
  await page.addInitScript(watchLetters);
  await load(page, pageOf("<shardwake-game></shardwake-game>"));
  await withGame(page, (game) => game.start({ mode: "voyage", seed: 3 }));
  await ticks(page, 60);
  const glyphs = () =>
    frames(page, 3).then(() => page.evaluate(() => window.letters.map(({ glyph }) => glyph)));
  const english = await glyphs();
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ja"));
  await button(page, ja["common.pause"]).waitFor();
  // Were they missing, all would be one question mark.
  assert.ok(new Set((await glyphs()).filter((glyph) => !english.includes(glyph))).size > 8);
  assert.deepEqual([(await state(page)).phase, (await state(page)).seed], ["playing", 3]);

  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await withGame(page, (game) => game.start({ mode: "storm", seed: 3, pilot: "expert" }));
  await until(page, (now) => now.score >= 1000);
  await withGame(page, (game) => game.end());
  await page
    .getByText((await state(page)).score.toLocaleString("de"))
    .first()
    .waitFor();
});

test("errors are in the player's language, whether the page or the engine finds them", async (t) => {
  const page = await load(await newPage(t, size), pageOf('<shardwake-game lang="ru"></shardwake-game>'));
  await withGame(page, (game) => game.loadReplay(new Uint8Array(40)).catch(() => {}));
  await page.getByText(ru["unplayable.other_kind"]).waitFor();
  await choose(page, ru["status.dismiss"], ru["common.settings"], ru["settings.page.save"]);
  await pick(page, ru["save.importButton"], "hello");
  await notice(page, new RegExp(ru["problem.otherKind"]));

  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.reload();
  await page.getByText(ru["failure.noWasm"]).waitFor();
});

test("a language that does not come leaves English, and says so", async (t) => {
  const page = await newPage(t, size);
  await page.route(/language-fr/, (route) => route.abort());
  await load(page, pageOf('<shardwake-game lang="fr"></shardwake-game>'));
  await page.getByText(/language could not be downloaded/).waitFor();
  await speaks(page, readLocale("en"));
  await page.unroute(/language-fr/);
  await page.reload();
  await speaks(page, fr);
  page.errors = page.errors.filter((error) => !error.includes("ERR_FAILED"));
});

test("an owner's messages add a language or reword ours, stay text, and name a broken file", async (t) => {
  const serve = (name: string, text: string) =>
    routes.set(`/${name}`, (_request, response) => response.end(text));
  serve("italiano.json", example("languages", "Your own words", "json"));
  serve("mio.json", JSON.stringify({ "title.modes": "<img src=x>", "title.mdoes": "x" }));
  serve("roto.json", "{,}");
  const page = await load(await newPage(t, size), pageOf(example("languages", "Your own words", "html")));
  await button(page, /^Gioca/).waitFor();
  await speaks(page, readLocale("en"));

  const errorAfter = async (messages: string) => {
    await withGame(
      page,
      (game, file) => Object.assign(game, { lang: "es", messages: file }) && undefined,
      messages,
    );
    const error = await (await page.waitForFunction(() => errors.pop())).jsonValue();
    assert.equal(error.code, "messages");
    await page.getByRole("alert").getByText(error.message).waitFor();
    await speaks(page, es);
    return error.message;
  };
  assert.match(await errorAfter("mio.json"), /mio\.json.*title\.mdoes/);
  await button(page, "<img src=x>").waitFor();
  assert.match(await errorAfter("roto.json"), /roto\.json.*not JSON/);
  assert.match(await errorAfter("nada.json"), /nada\.json.*404/);
  page.errors = page.errors.filter((error) => !error.includes("status of 404"));
});

test("offline, the site has the language that was used, and has fetched no other", async (t) => {
  const page = await newPage(t, { ...size, locale: "de", serviceWorkers: "allow" });
  fetched();
  await load(page, "/");
  await until(page, () => navigator.serviceWorker.controller);
  const stored = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join(),
    );
  await repeat(
    () => frames(page, 5),
    async () => /language-de/.test(await stored()),
  );
  assert.deepEqual([...new Set(fetched())], ["de"]);
  await page.context().setOffline(true);
  await load(page, "/");
  await speaks(page, de);
  page.errors.length = 0; // It looks for a new build.
});
