// WebKit, Safari's engine, behind the few calls of Playwright's that the embedding tests make. Debian's build
// speaks only classic WebDriver, which neither Playwright nor Puppeteer does.
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../../scripts/server.ts";

// biome-ignore format: a table
const specialKeys = {
  Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", Control: "\uE009", Escape: "\uE00C", " ": "\uE00D",
  ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015",
  F5: "\uE035", F11: "\uE03B", F12: "\uE03C",
};
const buttons = { left: 0, middle: 1, right: 2 };

async function startDriver() {
  const home = mkdtempSync(`${tmpdir()}/shardwake-webkit-`);
  // This is how GTK asks for reduced motion, which stills the demo.
  mkdirSync(`${home}/gtk-3.0`);
  writeFileSync(`${home}/gtk-3.0/settings.ini`, "[Settings]\ngtk-enable-animations=0\n");
  const { url, close } = await listen(() => {}); // Only to find a free port.
  close();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(url).port}`], {
    stdio: "ignore",
    env: { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
  });
  const exited = new Promise((resolve) => driver.on("close", resolve));
  while (!(await fetch(`${url}/status`).catch(() => false))) {
    if (driver.exitCode !== null) throw new Error("WebKitWebDriver did not start.");
    await sleep(20);
  }
  const stop = async () => {
    driver.kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  return { url, stop };
}

export async function launchWebKit({ width, height }) {
  const driver = await startDriver();
  let session = `${driver.url}/session`;
  async function call(path, body, method = "POST") {
    const response = await fetch(session + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const wanted = { timeouts: { script: 120_000 }, "webkitgtk:browserOptions": { args: ["--automation"] } };
  const { sessionId } = await call("", { capabilities: { alwaysMatch: wanted } }).catch(async (error) => {
    await driver.stop();
    throw error;
  });
  session += `/${sessionId}`;

  async function evaluate(code, argument) {
    const expression = typeof code === "string" ? code : `(${code})(${JSON.stringify(argument)})`;
    // In a microtask, or WebKit would run other microtasks in the middle of the script, as no page's does.
    const script = `const done = arguments[0];
      Promise.resolve().then(() => (${expression})).then((value) => done(JSON.stringify({ value })))
        .catch((error) => done(JSON.stringify({ error: String(error) })));`;
    const { value, error } = JSON.parse(await call("/execute/async", { script, args: [] }));
    if (error) throw new Error(error);
    return value;
  }
  const inFirstFrame = async (code, argument) => {
    await call("/frame", { id: 0 });
    return evaluate(code, argument).finally(() => call("/frame", { id: null }));
  };
  const act = (type, ...actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: specialKeys[name] ?? name.replace(/^Key/, "").toLowerCase() });
  const stroke = (name) => [key("keyDown", name), key("keyUp", name)];
  const moveTo = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
  const click = (button) => ["pointerDown", "pointerUp"].map((type) => ({ type, button: buttons[button] }));

  const page = {
    evaluate,
    goto: (url) => call("/url", { url }),
    mainFrame: () => page,
    frames: () => [page, { evaluate: inFirstFrame }],
    keyboard: {
      down: (name) => act("key", key("keyDown", name)),
      up: (name) => act("key", key("keyUp", name)),
      press: (name) => act("key", ...stroke(name)),
      type: (text) => act("key", ...[...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => act("pointer", moveTo(x, y)),
      click: (x, y, { button = "left" } = {}) => act("pointer", moveTo(x, y), ...click(button)),
      wheel: (deltaY) => act("wheel", { type: "scroll", x: 100, y: 100, deltaX: 0, deltaY }),
    },
  };

  const toolbar = await evaluate(() => outerHeight - innerHeight);
  await call("/window/rect", { width, height: height + toolbar });
  // There is no window manager to do it.
  execFileSync("xdotool", ["search", "--onlyvisible", "--class", "minibrowser", "windowfocus", "--sync"]);
  return {
    page,
    screenshot: async () => Buffer.from(await call("/screenshot", undefined, "GET"), "base64"),
    releaseInput: () => call("/actions", undefined, "DELETE"),
    close: () => call("", undefined, "DELETE").finally(driver.stop),
  };
}
