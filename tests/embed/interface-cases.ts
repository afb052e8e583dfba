// The element's properties, and calls that come early, late or in a row.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";
import { folder, otherOrigin } from "./host.ts";

export function interfaceCases(visit) {
  test("every attribute is a property, even before the element is defined", async (t) => {
    const early = `<script>Object.assign(a, { mode: "dodge", seed: 5, autostart: true, muted: true })</script>`;
    const { run } = await visit(t, game('id="a"') + early);
    assert.deepEqual(await run(() => [a.state.phase, a.state.mode, a.state.seed, a.muted]), [
      "playing",
      "dodge",
      5,
      true,
    ]);

    const cases = [
      ["mode", "mode", "storm", "storm"],
      ["modes", "modes", ["storm", "dodge"], "storm,dodge"],
      ["board", "board", "weekend", "weekend"],
      ["messages", "messages", "data:,{}", "data:,{}"],
      ["seed", "seed", 0, "0"],
      ["rules", "rules", 1, "1"],
      ["ship", "ship", "swift", "swift"],
      ["difficulty", "difficulty", 0, "0"],
      ["level", "level", "strike", "strike"],
      ["seconds", "seconds", 60, "60"],
      ["quality", "quality", "medium", "medium"],
      ["storageKey", "storage-key", "mine", "mine"],
      ["replay", "replay", "data:,", "data:,"],
      ["server", "server", "/", "/"],
      ["noFullscreen", "no-fullscreen", true, ""],
      ["relayOnly", "relay-only", true, ""],
      ["linkBase", "link-base", "https://example.com/", "https://example.com/"],
      ["autostart", "autostart", true, ""],
      ["standalone", "standalone", true, ""],
    ];
    const observed = await run(() => a.constructor.observedAttributes);
    assert.deepEqual([...cases.map(([, name]) => name), "muted"].sort(), observed.sort());
    for (const [property, name, value, text] of cases) {
      const seen = await run(
        ([key, attribute, given]) =>
          [given, undefined].flatMap((next) => {
            a[key] = next;
            return [a[key], a.getAttribute(attribute)];
          }),
        [property, name, value],
      );
      assert.deepEqual(seen, [value, text, value === true ? false : null, null], property);
    }

    // The banner names what is wrong now.
    const banner = async (values) => run((next) => probe.alert(Object.assign(a, next)) ?? "", values);
    assert.match(await banner({ mode: "pong", seed: -1 }), /mode attribute.*seed attribute/);
    assert.match(await banner({ mode: "classic" }), /^The seed attribute/);
    await run(() => probe.until(() => /404/.test(probe.alert(Object.assign(a, { replay: "/nowhere" })))));
    assert.match(await banner({ replay: null }), /^The seed attribute/);
    assert.equal(await banner({ seed: 3 }), "");
  });

  test("the page's last word holds, before ready and after destroy()", async (t) => {
    const { run } = await visit(t, game('id="a" mode="classic"'));
    const after = (calls) =>
      run(
        `(async () => { a.destroy(); ${calls}; await a.ready; await probe.frames(3); return a.state.phase })()`,
      );
    assert.equal(await after("a.start(); a.pause()"), "paused");
    assert.equal(await after("a.pause(); a.start()"), "playing");
    assert.equal(await after("a.start(); a.pause(); a.resume()"), "playing");

    await run(() => probe.ticks(a, 30).then(() => Object.assign(window, { bytes: a.exportReplay() }).name));
    assert.equal(await after("const shown = a.loadReplay(bytes); a.pause(); await shown"), "replay");
    assert.equal(await run(() => a.state.tick), 0);
    assert.equal(await after("a.autostart = true; document.body.append(a); a.pause()"), "paused");

    const scores = () => {
      probe.events.length = 0;
      a.start();
      return probe.events.filter(({ name }) => name === "score").map(({ detail }) => detail.score);
    };
    assert.deepEqual(await run(scores), [0], "a new run says its score");
  });

  test('without type="module" it works, or says why not', async (t) => {
    const { run } = await visit(t, game('id="a" autostart'), {
      head: `<script src="${folder}shardwake.js"></script>`,
    });
    await run(() => probe.ticks(a, 2));

    const head = `<script src="${otherOrigin.url}${folder}shardwake.js"></script>`;
    const foreign = await visit(t, game('id="a"'), { head, ready: false });
    // Browsers differ in whether such a script may know where it came from.
    const outcome = await foreign.run(() =>
      probe.ready().then(
        () => "works",
        () => probe.alert(a),
      ),
    );
    assert.match(outcome, /^works$|needs type="module"/);
  });
}
