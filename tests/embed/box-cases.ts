// The game's box and its WebGL context, wherever a page puts them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { game } from "./driver.ts";

const plain = `<shardwake-game id="a" quality="low"></shardwake-game>`;
const within = (style) => `<div style="${style}"><slot-here></slot-here></div>`;
const wide = (style) => `<div style="width: 1000px">${within(style)}</div>`;

/** The page's markup and rules, and the size that the game should have there. */
const layouts = [
  [
    "<dialog open style='max-width: none; width: max-content'><slot-here></slot-here></dialog>",
    "",
    [640, 360],
  ],
  [wide("display: inline-block"), "", [640, 360]],
  [wide("float: left"), "", [640, 360]],
  [`<div style="width: 320px">${within("width: fit-content")}</div>`, "", [320, 180]],
  [
    `<div style="width: 320px; display: grid; grid-template-columns: 1fr 1fr">${within("")}</div>`,
    "",
    [160, 90],
  ],
  [`<div style="width: 320px; display: flex">${within("")}</div>`, "", [320, 180]],
  [within("width: 800px"), "", [800, 450]],
  [within("width: 320px"), "#a { height: 100px }", [320, 100]],
  [within("width: 320px"), "#a { aspect-ratio: 4 }", [320, 80]],
  [
    within("width: 320px; display: flex; flex-direction: column; min-height: 400px"),
    "#a { flex: 1 }",
    [320, 400],
  ],
  [within("display: block; width: 320px"), "body * { all: unset }", [320, 180]],
  [within("display: block; width: 320px"), "#a { all: initial }", [320, 180]],
  [within("width: 320px"), "#a { all: unset; display: block }", [320, 180]],
  [within("width: 320px"), "#a { display: contents }", [320, 180]],
  [within("width: 320px; direction: rtl"), "#a { position: static; contain: none }", [320, 180]],
  [within("width: 320px"), "#a { display: none }", [0, 0]],
];

export function boxCases(visit) {
  test("it has a size of its own, and its insides stay in it whatever the page's rules", async (t) => {
    const { run } = await visit(t, `<div id="stage">${plain}</div>`);
    await run(() => document.head.append(Object.assign(document.createElement("style"), { id: "rules" })));
    for (const [markup, css, size] of layouts) {
      const boxes = await run(
        async ([html, text]) => {
          const element = a;
          stage.innerHTML = html;
          stage.querySelector("slot-here").replaceWith(element);
          rules.textContent = text;
          await probe.frames(2);
          return ["canvas", ".ui"]
            .map((part) => probe.inside(a, part))
            .map((one) => [one.offsetWidth, one.offsetHeight]);
        },
        [markup, css],
      );
      assert.deepEqual(boxes, [size, size], `${markup} ${css}`);
    }
    const hiddenWidth = () => {
      rules.textContent = "#a { all: unset }";
      a.hidden = true;
      return probe.inside(a, "canvas").offsetWidth;
    };
    assert.equal(await run(hiddenWidth), 0);

    const inDialog = () => {
      const element = a;
      stage.innerHTML = "<dialog></dialog>";
      rules.textContent = "";
      element.hidden = false;
      stage.firstChild.append(element);
      stage.firstChild.showModal();
      return [a.offsetWidth > innerWidth * 0.8, stage.firstChild.scrollWidth <= stage.firstChild.clientWidth];
    };
    assert.deepEqual(
      await run(inDialog),
      [true, true],
      "a narrow screen's dialog is filled, and does not scroll",
    );
  });

  test("made by the page and put into its iframe, it plays there, and can come back", async (t) => {
    const driver = await visit(
      t,
      `<iframe id="pen" width="340" height="200" srcdoc="<!doctype html><body>"></iframe>`,
    );
    const { page, run, turns } = driver;
    await run(() => {
      window.inner = Object.assign(document.createElement("shardwake-game"), {
        quality: "low",
        mode: "classic",
      });
      pen.contentDocument.body.append(inner);
      return inner.ready;
    });
    assert.deepEqual(
      await run(() => [
        inner.offsetHeight > 150,
        [...pen.contentDocument.fonts].filter(({ family }) => family.includes("Oxanium")).length,
        document.fonts.size,
      ]),
      [true, 1, 0],
    );
    await run(() => inner.focus());
    await page.keyboard.press("ArrowDown");
    assert.equal(await run(() => inner.shadowRoot.activeElement.textContent), "Modes");
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    await run(() => probe.until(() => inner.state.phase === "playing" && inner.state.ships[0]));
    assert.equal(await turns("inner"), true);

    await run(() => document.body.prepend(inner) || inner.ready);
    assert.match(await run(() => probe.inside(inner, "[data-default]").textContent), /Continue/);
    assert.deepEqual(await run(() => [getComputedStyle(inner).display, pen.contentDocument.fonts.size]), [
      "block",
      0,
    ]);
  });

  test("of 17 games, those in view have contexts, and one that loses its own says so", async (t) => {
    const rows = `<div style="height: 700px">${game('class="row"').replace("320px", "64px")}</div>`.repeat(
      17,
    );
    const { run } = await visit(
      t,
      `${rows}<script>window.games = [...document.querySelectorAll(".row")]</script>`,
    );
    const onlyHolder = (index) =>
      probe.until(() => games.every((one, at) => probe.hasContext(one) === (at === index)));
    await run(onlyHolder, 0);
    for (const index of [16, 0]) {
      await run((at) => void [games[at].scrollIntoView(), games[at].start({ mode: "classic" })], index);
      await run(onlyHolder, index);
      await run((at) => probe.ticks(games[at], 3).then(probe.drawn), index);
    }
    assert.deepEqual(await run(() => games.filter(probe.alert).length), 0);

    await run(() =>
      probe.inside(games[0], "canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
    await run(() => probe.until(() => probe.alert(games[0])).then(() => probe.frames(2)));
    assert.match(await run(() => probe.alert(games[0])), /taken this game's graphics/);
    await run(() => probe.inside(games[0], ".status button").click());
    await run(() => probe.until(() => probe.hasContext(games[0]) && !probe.alert(games[0])));
  });
}
