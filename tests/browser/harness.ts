// What every browser test shares: one Chromium and one server of dist/ for each test file.
// Software rendering is slow and uneven, so tests wait on ticks and events, never on seconds.
import assert from "node:assert/strict";
import { after } from "node:test";
import { listen, pathOf, sendFile } from "../../scripts/server.ts";
import { launchChromium } from "./chromium.ts";

export const patience = Number(process.env.PATIENCE_MS ?? 120_000);

/** Pages and faults that a test sets up: a path's handler takes the place of dist/. */
export const routes = new Map([["/api", (_request, response) => response.end('{"boards":false}')]]);
/** The paths asked for so far. */
export const requests = [];

export const server = await listen((request, response) => {
  const path = pathOf(request);
  requests.push(path);
  response.setHeader("Access-Control-Allow-Origin", "*");
  if (routes.has(path)) routes.get(path)(request, response);
  else void sendFile("dist", path, response);
});

export function servePage(path, html, headers = {}) {
  routes.set(path, (_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
    response.end(`<!doctype html><html lang="en"><link rel="icon" href="/icon.svg">${html}`);
  });
  return path;
}

export const browser = await launchChromium();

after(async () => {
  await browser.close();
  server.close();
});

/** An init script. Drawing in software is nearly all of a test's time, and most never look at the picture. */
export function skipDrawing() {
  for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
    WebGL2RenderingContext.prototype[call] = () => {};
}

/**
 * A page in a context of its own, closed when test `t` ends. The test fails if `page.errors`, which collects
 * console errors and uncaught exceptions, is not empty by then. `options` are Playwright's for a context.
 * The canvas stays blank unless `drawn` is among them, or DRAWN is set in the environment.
 */
export async function newPage(t, { drawn = process.env.DRAWN, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 480, height: 270 },
    baseURL: server.url,
    serviceWorkers: "block",
    ...options,
  });
  if (!drawn) await context.addInitScript(skipDrawing);
  context.setDefaultTimeout(patience);
  const page = await context.newPage();
  page.errors = [];
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  page.on("pageerror", (error) => page.errors.push(String(error.stack ?? error)));
  t.after(async () => {
    await context.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

/** Goes to `path` and waits for its game to be ready. */
export async function load(page, path = "/?quality=low") {
  await page.goto(path);
  await page.evaluate(async () => {
    await customElements.whenDefined("shardwake-game");
    await Promise.all([...document.querySelectorAll("shardwake-game")].map((game) => game.ready));
  });
  return page;
}

export async function openGame(t, path, options) {
  return load(await newPage(t, options), path);
}

/** Runs `action(element, argument)` in the page. */
export function withGame(page, action, argument) {
  return page.locator("shardwake-game").first().evaluate(action, argument);
}

export const state = (page) => withGame(page, (game) => game.state);

/** Waits until `holds(state, argument)`, which runs in the page, and returns that state. */
export async function until(page, holds, argument) {
  const handle = await page.waitForFunction(
    `(s => (${holds})(s, ${JSON.stringify(argument)}) && s)(document.querySelector("shardwake-game").state)`,
  );
  return handle.jsonValue();
}

export const untilPhase = (page, phase) => until(page, (now, wanted) => now.phase === wanted, phase);

export async function ticks(page, count) {
  return until(page, (now, tick) => now.tick >= tick, (await state(page)).tick + count);
}

/** Waits for `count` of the browser's frames, for checking that something does not happen. */
export function frames(page, count) {
  return page.evaluate(async (left) => {
    for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
  }, count);
}
