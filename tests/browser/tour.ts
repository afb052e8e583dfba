// Goes through every screen that one player can reach, in any language.
import { after } from "node:test";
import type { Page } from "playwright-core";
import { readLocale, translatable } from "../../scripts/languages.ts";
import { startServer } from "../../web/server/server.ts";
import { challengeLink } from "../../web/src/runs/challenge-link.ts";
import { unmarked } from "../server/replays.ts";
import { frames, load, routes, servePage, server, until, untilPhase, withGame } from "./harness.ts";
import { leaveUnfinished, lostRun, simulate } from "./player.ts";

const rooms = await startServer((_request, response) => response.end(), { origins: [server.url] });
after(rooms.close);

const shop = simulate(..."--rules 2 --mode voyage --seed 3 --ticks 908".split(" "));
const voyage = lostRun("voyage", 5, ..."--pilot person --hands keys --difficulty 4".split(" "));

/** English with each word 40% longer, and accents to show what has been through the catalogue. */
function madeUpLanguage(): Record<string, string> {
  const longer = (word: string) => word.replace(/e/gi, "é") + "ñ".repeat(Math.round(0.4 * word.length));
  const stretch = (text: string) => {
    let depth = 0;
    // Text lies at even depths of braces, and names at odd ones.
    return text.replace(/[{}]|<\/?\w+>|[A-Za-z]+/g, (part) => {
      depth += { "{": 1, "}": -1 }[part] ?? 0;
      return depth % 2 === 0 && /^[a-z]+$/i.test(part) ? longer(part) : part;
    });
  };
  return Object.fromEntries(Object.entries(translatable()).map(([id, text]) => [id, stretch(text)]));
}

routes.set("/made-up.json", (_request, response) => response.end(JSON.stringify(madeUpLanguage())));

/** "xx" is the made-up one. */
export async function tour(page: Page, code: string, visit: (scene: string) => Promise<unknown>) {
  const words = code === "xx" ? madeUpLanguage() : readLocale(code);
  const game = `<shardwake-game standalone server="${rooms.url}" quality="low" lang="${code}" ${code === "xx" ? 'messages="/made-up.json"' : ""} style="position: fixed; inset: 0; height: 100%">`;
  await leaveUnfinished(page, { ...voyage, almost: unmarked(voyage.almost) });
  await load(
    page,
    servePage(
      `/tour-${code}.html`,
      `<meta name="viewport" content="width=device-width">${game}</shardwake-game><script type="module" src="/shardwake.js"></script>`,
    ),
  );
  const press = async (...ids: string[]) => {
    for (const id of ids) {
      const label = words[id].replace(/[^\p{L}\d]/gu, ".");
      const named = page.getByRole("button", { name: new RegExp(`^${label}$`) });
      await ((await named.count()) > 0 ? named : page.getByRole("button", { name: new RegExp(`^${label}`) }))
        .first()
        .press("Enter");
    }
  };
  const open = async (id: string, scene = id) => {
    const before = await page.locator(".screen").elementHandle();
    await press(id);
    await before.waitForElementState("hidden");
    await visit(scene);
  };
  const watchToEnd = async ({ replay, ticks }) => {
    await withGame(
      page,
      (game, [bytes, tick]) =>
        game.loadReplay(new Uint8Array(bytes)).then(() => [game.pause(), game.seek(tick)]),
      [[...replay], ticks - 1],
    );
    await until(page, (now, last) => now.tick >= last, ticks - 1);
  };

  await visit("title");
  await press("title.continue");
  await untilPhase(page, "paused");
  await visit("pause");
  await press("pause.resume");
  await untilPhase(page, "over");
  await frames(page, 50);
  await visit("results");
  await open("common.share");
  await press("common.close");
  await open("common.scores");
  await press("common.back", "results.menu");
  await open("title.modes");
  await open("board.duel");
  await press("common.back", "common.back");
  for (const id of ["common.hangar", "common.achievements", "common.help", "title.dailyShot"]) {
    await open(id);
    await press("common.back");
  }
  for (const id of ["board.trick", "tricks.own", "tricks.new"]) await open(id);
  await press("common.back", "common.back", "common.back");
  await open("title.online");
  await press("entrance.host");
  await page.getByRole("button", { name: words["lobby.leave"] }).waitFor();
  await visit("lobby");
  await press("lobby.leave");
  await page.locator(".title").waitFor();
  await open("common.settings");
  for (const tab of ["picture", "assists", "controls", "save", "language"]) {
    await press(`settings.page.${tab}`);
    await visit(`settings.${tab}`);
  }

  await withGame(page, (game) => game.start({ level: "nautilus" }));
  await untilPhase(page, "playing");
  await visit("level");
  await withGame(page, (game) => game.end());
  await visit("level.results");
  await withGame(page, (game) => game.start({ mode: "voyage", seed: 3 }));
  await until(page, (now) => now.mode === "voyage" && now.tick > 45);
  await visit("lesson");

  await watchToEnd(shop);
  await visit("replay");
  await press("replay.takeOver");
  await untilPhase(page, "playing");
  await visit("shop");
  await withGame(page, (game) => game.end());

  const sent = {
    mode: "dodge",
    seed: 1,
    seconds: 120,
    name: "Ада 星",
    score: 20,
    assisted: true,
    practice: false,
    bot: false,
  };
  await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, challengeLink("", sent));
  await page.locator(".challenge").waitFor();
  await visit("invitation");
}
