// Flattens Oxanium's printable ASCII and any icons into straight lines, as src/engine/render/font.cpp reads them.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { at, range, type Vec2 } from "./vectors.ts";
import { Writer } from "./writer.ts";

const em = 500;
const flatness = 1; // how far a line may stray from its curve

function flatten(commands: opentype.PathCommand[]): Vec2[][] {
  const contours: Vec2[][] = [];
  for (const command of commands) {
    if (command.type === "M") contours.push([]);
    const contour = at(contours, contours.length - 1);
    if (command.type === "C") throw new Error("the typeface must have TrueType outlines");
    if (command.type === "Q") {
      const [x0, y0] = at(contour, contour.length - 1);
      const { x1, y1, x, y } = command;
      const steps = Math.ceil(Math.sqrt(Math.hypot(x0 - 2 * x1 + x, y0 - 2 * y1 + y) / (4 * flatness)));
      for (const t of range(steps)
        .map((step) => step / steps)
        .slice(1)) {
        const along = (from: number, via: number, to: number) =>
          (1 - t) ** 2 * from + 2 * t * (1 - t) * via + t * t * to;
        contour.push([along(x0, x1, x), along(y0, y1, y)]);
      }
    }
    if (command.type !== "Z") contour.push([command.x, command.y]);
  }
  const withoutRepeats = (line: Vec2[]) => line.filter((point, index) => `${point}` !== `${line[index - 1]}`);
  return contours.map((contour) => withoutRepeats([...contour, at(contour, 0)]));
}

export function packFont(icons: Record<string, Vec2[][]>): Uint8Array {
  const file = import.meta.resolve("@fontsource/oxanium/files/oxanium-latin-600-normal.woff");
  const font = opentype.parse(Uint8Array.from(readFileSync(new URL(file))).buffer);
  const letters = range(95).map((index) => {
    const glyph = font.charToGlyph(String.fromCharCode(32 + index));
    const advance = ((glyph.advanceWidth ?? 0) * em) / font.unitsPerEm;
    return { code: 32 + index, advance, stroke: 0, lines: flatten(glyph.getPath(0, 0, em).commands) };
  });
  // An icon is a little larger than a capital, and centred on one.
  const symbols = Object.values(icons).map((lines, index) => ({
    code: 128 + index,
    advance: em,
    stroke: 56,
    lines: lines.map((line) => line.map(([x, y]): Vec2 => [em / 2 + x * 20, -172 - y * 20])),
  }));

  const writer = new Writer();
  writer.add(letters.length + symbols.length);
  for (const { code, advance, stroke, lines } of [...letters, ...symbols]) {
    writer.add(code, advance, stroke, lines.length);
    const pen = [0, 0];
    for (const line of lines) writer.addSteps(line, pen);
  }
  return writer.bytes();
}
