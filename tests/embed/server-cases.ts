// What servers and their policies do to a guest, and what the guest says when it cannot run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";
import { folder, host, otherOrigin, publish, script } from "./host.ts";

const errors = () => probe.events.filter(({ name }) => name === "error").map(({ detail }) => detail);

export function serverCases(visit) {
  test("the script finds its files on another origin, and may be included twice", async (t) => {
    const head = ["", "?again"]
      .map((query) => `<script type="module" src="${otherOrigin.url}${folder}shardwake.js${query}"></script>`)
      .join("");
    const { run } = await visit(t, game('id="a"'), { head });
    const wasm = await run(async () => {
      const fetched = () =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .filter((name) => /wasm$/.test(name));
      await probe.until(() => fetched().some((name) => name.includes("-later-")));
      return fetched();
    });
    assert.deepEqual(
      wasm.map((address) => new URL(address).origin),
      [otherOrigin.url, otherOrigin.url],
    );
  });

  test("under a strict content security policy, with gamepads and fullscreen denied", async (t) => {
    const headers = {
      "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'",
      "Permissions-Policy": "gamepad=(), fullscreen=(), autoplay=()",
    };
    const driver = await visit(t, `<shardwake-game id="a" quality="low"></shardwake-game>`, {
      headers,
      ready: false,
    });
    await driver.run(() => {
      a.style.width = "320px";
      return probe.ready();
    });
    await driver.play("a");
    assert.equal(await driver.turns("a"), true);
    assert.equal(await driver.run(() => typeof navigator.getGamepads), "function");
  });

  test("in a sandboxed frame with storage blocked", async (t) => {
    const inner = publish(script + game('id="a" mode="classic" seed="1"'));
    const { page, click } = await visit(
      t,
      `<iframe id="pen" sandbox="allow-scripts" width="340" height="200" src="${inner}"></iframe>`,
    );
    const frame = page.frames().find((one) => one !== page.mainFrame());
    await frame.evaluate(() => probe.ready());
    const blocked = () => {
      try {
        return !localStorage;
      } catch {
        return true;
      }
    };
    assert.equal(await frame.evaluate(blocked), true);
    await click("pen");
    await frame.evaluate(() => a.start() || probe.until(() => a.state.ships[0]));
    const { heading } = await frame.evaluate(() => a.state.ships[0]);
    await page.keyboard.down("ArrowLeft");
    await frame.evaluate((before) => probe.until(() => a.state.ships[0].heading !== before), heading);
    assert.deepEqual(await frame.evaluate(() => probe.violations), []);
  });

  test("a failed download says why, and a retry works", async (t) => {
    const faults = [
      [(response) => response.writeHead(503).end(), /could not be downloaded: the server answered 503/],
      [
        (response) => response.end("<!doctype html>A single-page app's fallback"),
        /something other than its \.wasm/,
      ],
      [(response) => response.destroy(), /the connection failed/],
    ];
    t.after(() => {
      host.wasmFault = undefined;
    });
    host.wasmFault = faults[0][0];
    const { run, click } = await visit(t, game('id="a"'), { ready: false });
    for (const [index, [, message]] of faults.entries()) {
      assert.match(await run(() => probe.ready().catch((error) => error.message)), message);
      assert.match(await run(() => probe.alert(a)), message);
      assert.equal((await run(errors))[index].code, "download");
      host.wasmFault = faults[index + 1]?.[0];
      await click('a.shadowRoot.querySelector("button")');
    }
    await run(() => a.ready);
    assert.equal(await run(() => probe.alert(a) ?? null), null);
  });

  test("scripts that do not arrive are named too, and a retry works", async (t) => {
    t.after(() => Object.assign(host, { scriptsFail: false }));
    host.scriptsFail = true;
    const { run, click } = await visit(t, game('id="a"'), { ready: false });
    assert.match(await run(() => probe.ready().catch(() => probe.alert(a))), /a script did not arrive/);
    assert.equal((await run(errors))[0].code, "download");
    // Firefox remembers a failed import until the page is reloaded, as the message says.
    if (await run(() => /Firefox/.test(navigator.userAgent))) return;
    host.scriptsFail = false;
    await click('a.shadowRoot.querySelector("button")');
    await run(() => a.ready);
  });

  test("a browser without WebGL 2 or wasm SIMD is told so", async (t) => {
    const lacks = {
      "WebGL 2": "HTMLCanvasElement.prototype.getContext = () => null",
      SIMD: "WebAssembly.validate = () => false",
    };
    for (const [feature, removal] of Object.entries(lacks)) {
      const { run } = await visit(t, `<script>${removal}</script>${game('id="a"')}`, { ready: false });
      await run(() => probe.ready().catch(() => {}));
      assert.match(await run(() => probe.alert(a)), new RegExp(`needs .*${feature}`));
      assert.deepEqual(
        (await run(errors)).map(({ code }) => code),
        ["unsupported"],
      );
    }
  });

  test("wrong attributes and options are named, as text, and the game still plays", async (t) => {
    const { run } = await visit(t, game('id="a" mode="<b>pong</b>" seed="-1" autostart'));
    const shown = await run(() => probe.alert(a));
    assert.match(
      shown,
      /mode attribute must be classic, voyage, dodge, storm, duel, trick or daily, not "<b>pong<\/b>"/,
    );
    assert.match(shown, /seed attribute must be a whole number/);
    await run(() => a.setAttribute("quality", "ultra"));
    await run(
      () => a.setAttribute("replay", "/nowhere.replay") || probe.until(() => /replay/.test(probe.alert(a))),
    );
    assert.match(await run(() => probe.alert(a)), /replay could not be downloaded: the server answered 404/);
    assert.deepEqual(
      (await run(errors)).map(({ code }) => code),
      ["attribute", "attribute", "download"],
    );

    const refusal = (options) => {
      try {
        a.start(options);
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    };
    assert.match(await run(refusal, { mode: "storm", players: 2 }), /RangeError: players must be 1 in storm/);
    assert.match(await run(refusal, { seed: 1.5 }), /RangeError: seed must be a whole number/);
    assert.deepEqual(await run(() => [a.state.phase, a.state.mode]), ["playing", "voyage"]);
  });
}
