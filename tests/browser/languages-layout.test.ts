// Every screen fits a phone, either way up, in every language and in a made-up one that is 40% longer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { languages } from "../../web/src/languages.ts";
import { newPage, withGame } from "./harness.ts";
import { calm } from "./player.ts";
import { survey, watchLetters } from "./screen.ts";
import { tour } from "./tour.ts";

const sizes = [
  { width: 360, height: 640 },
  { width: 750, height: 342 },
];
const overRun = ".pad, .pause-button, .ghost-score, .bar, .replay .badge";

/** Words that leave their button, their pane or the screen, or lie over others. A pane may scroll up and down. */
function misplacedWords(game): string[] {
  const screen = game.shadowRoot.querySelector(".screen");
  const texts = document.createTreeWalker(screen ?? document.createElement("p"), NodeFilter.SHOW_TEXT);
  const [faults, placed] = [[], []];
  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    const holder = node.parentElement;
    if (
      !node.data.trim() ||
      !holder.checkVisibility({ visibilityProperty: true }) ||
      holder.closest(".unseen, svg, textarea")
    )
      continue;
    const range = new Range();
    range.selectNode(node);
    const pane = holder.closest(".scroll");
    const layer = holder.closest(".again") ?? pane; // That row stays in view over the rest.
    for (const box of range.getClientRects()) {
      const middle = (box.top + box.bottom) / 2;
      for (const frame of [holder.closest("button, .badge"), pane, screen]) {
        const { left, right, top, bottom } = frame?.getBoundingClientRect() ?? box;
        const scrolls = pane && frame?.contains(pane);
        if (
          box.left < left - 1.5 ||
          box.right > right + 1.5 ||
          (!scrolls && (middle < top || middle > bottom))
        )
          faults.push(`"${node.data.slice(0, 24)}" leaves ${frame.className || frame.localName}`);
      }
      const meets = (other) =>
        other.layer === layer &&
        middle > other.box.top + 3 &&
        middle < other.box.bottom - 3 &&
        Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 2;
      const under = placed.find((other) => other.node !== node && meets(other));
      if (under) faults.push(`"${node.data.slice(0, 24)}" lies over "${under.node.data.slice(0, 24)}"`);
      placed.push({ node, box, layer });
    }
  }
  const go = screen?.querySelector(".primary")?.getBoundingClientRect();
  if (go && screen.matches(".title, .results, .challenge") && go.bottom > innerHeight + 1)
    faults.push("its main button is out of sight");
  return [...new Set(faults)];
}

for (const code of [...Object.keys(languages), "xx"])
  test(`every screen fits in ${code}`, async (t) => {
    const page = await newPage(t, { ...calm, hasTouch: true, isMobile: true, viewport: sizes[0] });
    await page.addInitScript(watchLetters);
    const faults = [];
    await tour(page, code, async (scene) => {
      const inRun = /^(level|lesson|replay|shop)$/.test(scene);
      for (const size of sizes) {
        await page.setViewportSize(size);
        const seen = await survey(page, overRun);
        if (scene === "shop") assert.ok(seen.letters > 80, "the cards are up");
        const found = [...(inRun ? seen.faults : []), ...(await withGame(page, misplacedWords))];
        faults.push(...found.map((fault) => `${scene} at ${size.width}: ${fault}`));
      }
      sizes.reverse();
    });
    assert.deepEqual(faults, []);
  });
