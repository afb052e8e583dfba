// The page around the game is as it was: its layout, its globals, its history, its memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";
import { folder, host } from "./host.ts";

export function pageCases(visit) {
  test("loading and playing change nothing else on the page", async (t) => {
    const driver = await visit(t, `<input id="field">${game('id="a" autostart')}`, {
      head: "",
      ready: false,
    });
    const { run } = driver;
    const survey = () => ({
      title: document.title,
      address: location.href,
      history: history.length,
      globals: Object.getOwnPropertyNames(window).sort(),
      navigator: Object.getOwnPropertyNames(navigator),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      markup: document.documentElement.outerHTML,
      focus: document.activeElement.id,
    });
    await run(() => field.focus());
    await run(survey); // Browsers define some globals at their first use.
    const before = await run(survey);
    await run((path) => import(path).then(() => probe.ready()), `${folder}shardwake.js`);
    await run(() => probe.ticks(a, 20));
    assert.deepEqual(await run(survey), before);
    assert.equal(await run(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
    assert.ok(
      !(await run(() => probe.leftovers().listeners)).some((type) => /unload/.test(type)),
      "back stays cached",
    );
    const foreign = host.requests.filter(
      (path) => !path.startsWith(folder) && !/^\/(articles|probe|favicon)/.test(path),
    );
    assert.deepEqual(foreign, []);
  });

  test("it is 16:9 from the start, and sharp at any size, zoom and in fullscreen", async (t) => {
    const body = `<div id="box" style="width: 320px"><shardwake-game id="a" quality="low"></shardwake-game></div>
      <p id="below">Text</p><button id="full" onclick="a.requestFullscreen()">Full</button>`;
    const { promise: held, resolve: release } = Promise.withResolvers();
    host.wasmFault = (response) =>
      held.then(() => response.writeHead(307, { Location: response.req.url }).end());
    const driver = await visit(t, body, { ready: false });
    const { run } = driver;
    const layout = () => [a.offsetWidth, a.offsetHeight, below.offsetTop];
    await run(() => probe.until(() => a.shadowRoot?.querySelector("progress")));
    const loading = await run(layout);
    assert.deepEqual(loading.slice(0, 2), [320, 180]);
    host.wasmFault = undefined;
    release();
    await run(() =>
      probe
        .ready()
        .then(() => a.start({ mode: "classic" }))
        .then(() => a.pause()),
    );
    assert.deepEqual(await run(layout), loading);

    const fits = () =>
      probe.until(() => {
        const { drawingBufferWidth: width, drawingBufferHeight: height } = a.shadowRoot
          .querySelector("canvas")
          .getContext("webgl2");
        const box = a.getBoundingClientRect();
        return (
          Math.abs(width - box.width * devicePixelRatio) <= 1 &&
          Math.abs(height - box.height * devicePixelRatio) <= 1
        );
      });
    await run(fits);
    await run(() => box.setAttribute("style", "width: 203.5px"));
    await run(fits);
    if (driver.zoom) {
      await driver.zoom(2);
      await run(() => probe.until(() => devicePixelRatio === 2));
      await run(fits);
      await driver.zoom(1);
    }
    await driver.click("full");
    await run(() => probe.until(() => document.fullscreenElement === a && a.offsetWidth === innerWidth));
    await run(fits);
    await run(() => document.exitFullscreen().then(() => probe.until(() => a.offsetWidth < 210)));
    await run(fits);
  });

  test("out of view or in a hidden tab, it pauses and draws nothing", async (t) => {
    const { run } = await visit(
      t,
      `${game('id="a" mode="classic" autostart')}<div style="height: 3000px"></div>`,
    );
    // Automation keeps every tab visible, so the test says what a hidden one would.
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    const ways = [(away) => run((y) => scrollTo(0, y), away ? 2000 : 0), (away) => run(setHidden, away)];
    for (const setAway of ways) {
      await run(() => probe.ticks(a, 5));
      await setAway(true);
      await run(() => probe.until(() => a.state.phase === "paused"));
      await run(() => a.resume()); // Even so, nothing may move or be drawn.
      const before = await run(() => [probe.draws, a.state.tick]);
      assert.ok(before[0] > 0);
      await run(() => probe.frames(10));
      assert.deepEqual(await run(() => [probe.draws, a.state.tick]), before);
      await setAway(false);
    }
    await run(() => probe.ticks(a, 5));
  });

  test("added and removed 30 times, it leaves nothing behind", async (t) => {
    const { page, run, collectGarbage } = await visit(t, `<div id="slot" style="width: 64px"></div>`);
    await page.keyboard.press(" ");
    const before = await run(() => probe.leftovers());
    for (let round = 0; round < 30; round++) {
      await run(async (stage) => {
        const element = document.createElement("shardwake-game");
        element.setAttribute("quality", "low");
        element.setAttribute("storage-key", `round-${stage}`);
        slot.append(element);
        // Some leave before they have loaded, some before their first frame, and some in mid-flight.
        if (stage % 10 !== 9) await element.ready;
        if (stage % 5 === 0) {
          element.start({ mode: "classic" });
          await probe.ticks(element, 1);
        }
      }, round);
      if (round % 5 === 0) await page.keyboard.press(" "); // Opens the sound.
      await run(() => slot.replaceChildren());
    }
    await run(() => probe.until(() => probe.leftovers().audio + probe.leftovers().contexts === 0));
    assert.deepEqual(await run(() => probe.leftovers()), before);
    assert.deepEqual(await run(() => [probe.audio.length, probe.memories.length >= 27]), [6, true]);
    if (!collectGarbage) return;
    await run(() => probe.frames(3));
    await collectGarbage();
    assert.equal(await run(() => probe.memories.filter((memory) => memory.deref()).length), 0);
  });

  test("removed in the middle of starting, it goes no further", async (t) => {
    const { run } = await visit(t, `<div id="slot" style="width: 64px"></div>`);
    const contexts = await run(async () => {
      const instantiate = WebAssembly.instantiate;
      await new Promise((resolve) => {
        WebAssembly.instantiate = (...values) => {
          WebAssembly.instantiate = instantiate;
          resolve(slot.replaceChildren());
          return instantiate(...values);
        };
        slot.innerHTML = "<shardwake-game></shardwake-game>";
      });
      // By the time that a second game has started, the first would have.
      slot.innerHTML = `<shardwake-game quality="low"></shardwake-game>`;
      await probe.ready();
      return new Set(probe.contexts.map((context) => context.deref())).size;
    });
    assert.equal(contexts, 1);
  });

  test("a move within the page keeps the game, and destroy() ends it", async (t) => {
    const { run } = await visit(
      t,
      `${game('id="a" mode="classic" seed="7" autostart')}<div id="slot"></div>`,
    );
    await run(() =>
      probe
        .ticks(a, 5)
        .then(() => slot.append(a))
        .then(() => probe.ticks(a, 5)),
    );
    assert.equal(await run(() => probe.memories.length), 1);
    await run(() => a.destroy());
    assert.deepEqual(await run(() => [a.state.phase, a.shadowRoot.childNodes.length]), ["menu", 0]);
    await run(() => document.body.append(a) || a.ready);
    assert.deepEqual(await run(() => [a.state.phase, a.state.seed]), ["playing", 7]);
  });
}
