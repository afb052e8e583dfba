// What is on the screen, whether GL or HTML put it there, and what of it is covered or cut off.
import type { Page } from "playwright-core";
import { withGame } from "./harness.ts";

/**
 * Runs in the page before the game loads. It keeps the box of each of the last frame's letters in `letters`,
 * and draws nothing unless `drawing` is set, as software frames are slow.
 */
export function watchLetters() {
  const gl = WebGL2RenderingContext.prototype;
  const floatsInGlyph = 12;
  const { bufferData } = gl;
  let uploaded = new Float32Array();
  window.letters = [];
  gl.bufferData = function (target, data, usage, offset = 0, length = data.byteLength) {
    if (usage === this.STREAM_DRAW) uploaded = new Float32Array(data.slice(offset, offset + length).buffer);
    return bufferData.apply(this, [target, data, usage, ...(offset ? [offset, length] : [])]);
  };
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      // The text is the last thing uploaded and the last thing drawn.
      const isText = name === "drawArraysInstanced" && uploaded.length === parameters[3] * floatsInGlyph;
      const scale = this.canvas.clientWidth / this.canvas.width;
      window.letters = Array.from({ length: isText ? parameters[3] : 0 }, (_, index) => {
        const [x, y, width, height, column, row, texels] = uploaded.subarray(index * floatsInGlyph);
        const rim = (9 * width) / texels; // of the distance field
        const [left, top, right, bottom] = [x + rim, y + rim, x + width - rim, y + height - rim].map(
          (side) => side * scale,
        );
        return { left, top, right, bottom, glyph: `${column},${row}` };
      });
      if (window.drawing) draw.apply(this, parameters);
    };
  }
}

/** Once the layout has had frames enough to settle. `parts` selects the HTML that must stay apart. */
export function survey(
  page: Page,
  parts: string,
): Promise<{ width: number; letters: number; shown: string[]; faults: string[] }> {
  return withGame(
    page,
    async (game, selector) => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      const elements = [...game.shadowRoot.querySelectorAll(selector)].filter((each) => each.offsetWidth > 0);
      const nameOf = (element) =>
        `${element.className || element.localName} "${element.textContent.slice(0, 20)}"`;
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
      const leaves = (box, frame = { left: 0, top: 0, right: innerWidth, bottom: innerHeight }) =>
        Math.max(
          frame.left - box.left,
          frame.top - box.top,
          box.right - frame.right,
          box.bottom - frame.bottom,
        ) > 1;

      const faults = [];
      if (window.letters.some((letter) => leaves(letter))) faults.push("the HUD leaves the screen");
      for (const [index, element] of elements.entries()) {
        const box = element.getBoundingClientRect();
        if (leaves(box, element.closest(".scroll")?.getBoundingClientRect()) || leaves(box))
          faults.push(`${nameOf(element)} is cut off`);
        // A menu has no HUD under it, only the field, whose icons are drawn as letters are.
        if (game.state.phase !== "paused" && window.letters.some((letter) => meet(letter, box)))
          faults.push(`${nameOf(element)} covers the HUD`);
        for (const other of elements.slice(0, index))
          if (!other.contains(element) && meet(box, other.getBoundingClientRect()))
            faults.push(`${nameOf(element)} meets ${nameOf(other)}`);
      }
      return {
        width: innerWidth,
        letters: window.letters.length,
        shown: elements.map((each) => each.className),
        faults,
      };
    },
    parts,
  );
}
