// Each package, used the way its user would, from outside the checkout.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { listen, pathOf, sendFile } from "../../scripts/server.ts";
import { load, newPage, until } from "../browser/harness.ts";

const outside = mkdtempSync(`${tmpdir()}/shardwake `);
after(() => rmSync(outside, { recursive: true }));

const runIn = (cwd, command, ...words) =>
  promisify(execFile)(command, words, { cwd, maxBuffer: 1 << 26 }).catch((error) =>
    assert.fail(error.message + error.stdout),
  );

function project(name, files) {
  const folder = `${outside}/${name}`;
  mkdirSync(folder);
  for (const [file, content] of Object.entries(files)) writeFileSync(`${folder}/${file}`, content);
  return folder;
}

async function serve(t, folder) {
  const server = await listen((request, response) => void sendFile(folder, pathOf(request), response));
  t.after(server.close);
  return server.url;
}

async function play(t, address) {
  const page = await newPage(t, { reducedMotion: "reduce" });
  await load(page, address);
  await page.locator("[data-default]").click();
  const { ships } = await until(page, (now) => now.phase === "playing" && now.ships[0]);
  await page.keyboard.down("ArrowLeft");
  await until(page, (now, heading) => now.ships[0]?.heading !== heading, ships[0].heading);
  await page.keyboard.press("Backquote"); // What is loaded late has come along too.
  await page.getByRole("region", { name: "Inspector" }).waitFor();
  return page;
}

const viteApp = {
  "package.json": '{ "type": "module", "private": true }',
  "index.html": `<!doctype html><link rel="icon" href="data:,"><shardwake-game quality="low"></shardwake-game>
    <script type="module" src="./main.ts"></script>`,
  "main.ts": `import "shardwake";
    import type { GameState } from "shardwake";
    const game = document.querySelector("shardwake-game");
    const show = (state: GameState) => { document.title = state.mode; };
    game?.addEventListener("shardwake:start", (event) => show(event.detail));
    game?.addEventListener("shardwake:beforestart", ({ detail }) => detail.waitUntil(Promise.resolve()));
    game?.addEventListener("shardwake:gameover", ({ detail }) => detail.result.best_cascade.toFixed());
    export function control(bytes: ArrayBuffer) {
      if (!game) return;
      game.modes = ["dodge", "storm"];
      game.storage = { load: async () => null, save: (text) => text.length };
      void game.race(bytes).then(() => [game.seek(60), game.end()]);
    }
    // @ts-expect-error: the types know the modes.
    export const wrong = () => game?.start({ mode: "pong" });`,
};
const install = ["install", "--no-audit", "--no-fund"];

test("the tarball, in a new Vite project: types, a server-side import, a build and a game", async (t) => {
  const app = project("vite", viteApp);
  await runIn(app, "npm", ...install, "vite@8.4.5", resolve(globSync("build/package/*.tgz")[0]));
  await runIn(
    app,
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "preserve",
    "main.ts",
  );
  await runIn(app, "node", "--input-type=module", "-e", 'await import("shardwake")');
  const { stderr } = await runIn(app, "npx", "vite", "build", "--base", "./");
  assert.doesNotMatch(stderr, /shardwake/i);
  assert.equal(await (await play(t, await serve(t, `${app}/dist`))).title(), "voyage");

  const licences = readFileSync(`${app}/node_modules/shardwake/dist/licences.txt`, "utf8");
  for (const holder of [/Sam Lantinga/, /G-Truc/, /Emscripten authors/, /Open Font License/i])
    assert.match(licences, holder);
});

const reactApp = {
  "package.json": viteApp["package.json"],
  "index.html": `<!doctype html><link rel="icon" href="data:,"><div id="root"></div>
    <script type="module" src="./main.tsx"></script>`,
  "Game.tsx": /```tsx\n([^`]+)```/.exec(readFileSync("docs/embedding.md", "utf8"))[1],
  "main.tsx": `import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Game } from "./Game";
    const root = createRoot(document.getElementById("root")!);
    const show = (mode?: "dodge") =>
      root.render(<StrictMode><Game mode={mode} onScore={(score) => { document.title += "[" + score + "]"; }} /></StrictMode>);
    Object.assign(window, { show, root });
    show();
    export const right: React.ReactNode = <shardwake-game className="wide" seed={7} storage-key="mine" noFullscreen autostart />;
    // @ts-expect-error: the types know the modes.
    export const wrong = <shardwake-game mode="pong" />;`,
};

test("the manual's React component, under StrictMode: types, props, events and unmounting", async (t) => {
  const app = project("react", reactApp);
  const react = ["react", "react-dom", "@types/react", "@types/react-dom"].map((name) => `${name}@19.2.0`);
  await runIn(app, "npm", ...install, ...react, resolve(globSync("build/package/*.tgz")[0]), "vite@8.4.5");
  const strict = ["--noEmit", "--strict", "--module", "preserve", "--jsx", "react-jsx"];
  await runIn(app, resolve("node_modules/.bin/tsc"), ...strict, "main.tsx");
  // StrictMode mounts twice only in a development build.
  await runIn(app, "env", "NODE_ENV=development", "npx", "vite", "build", "--base", "./");

  const page = await play(t, await serve(t, `${app}/dist`));
  assert.equal(await page.title(), "[0]");
  const game = await page.locator("shardwake-game").elementHandle();
  for (const mode of ["dodge", undefined]) {
    await page.evaluate((next) => show(next), mode);
    await page.waitForFunction(([element, next]) => element.mode === next, [game, mode ?? null]);
  }
  await page.evaluate(() => root.unmount());
  await page.waitForFunction((element) => !element.shadowRoot.firstChild, game);
});

test("installed from a git URL, the package builds itself", async (t) => {
  const repository = project("repository", {});
  const { stdout } = await runIn(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of stdout.split("\0").filter(Boolean)) cpSync(file, `${repository}/${file}`);
  for (const words of [
    ["init", "-q"],
    ["add", "."],
    ["-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "All"],
  ])
    await runIn(repository, "git", ...words);

  const app = project("from-git", {
    "package.json": viteApp["package.json"],
    "index.html": viteApp["index.html"].replace("./main.ts", "./node_modules/shardwake/dist/shardwake.js"),
  });
  await runIn(app, "npm", ...install, `git+${pathToFileURL(repository)}`);
  await play(t, await serve(t, app));
});

test("the zip plays from a folder of a portal", async (t) => {
  const files = unzipSync(readFileSync("build/package/shardwake.zip"));
  assert.ok("index.html" in files && "licences.txt" in files);
  project("upload-17", files);
  await play(t, `${await serve(t, outside)}/upload-17/index.html?quality=low`);
});

test("the single file plays from disk", async (t) => {
  cpSync("build/package/shardwake.html", `${outside}/game.html`);
  await play(t, `${pathToFileURL(`${outside}/game.html`)}?quality=low`);
});
