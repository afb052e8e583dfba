// Icons are pen strokes on a grid from -10 to 10, with y up. They follow ASCII in the font, in this order,
// which src/view/hud/icons.hpp repeats.
import { at, range, type Vec2 } from "./vectors.ts";

/** "x y x y, x y x y": one stroke between each pair of commas. */
function strokes(text: string): Vec2[][] {
  return text.split(",").map((stroke) => {
    const numbers = stroke.trim().split(" ").map(Number);
    return range(numbers.length / 2).map(
      (index): Vec2 => [at(numbers, 2 * index), at(numbers, 2 * index + 1)],
    );
  });
}

export const icons = {
  ship: strokes("0 9 7 -8 0 -4 -7 -8 0 9"),
  crystal: strokes("0 -9 8 3 4 8 -4 8 -8 3 0 -9, -8 3 8 3"),
  cross: strokes("0 -7 0 7, -7 0 7 0"),
  bolt: strokes("3 9 -6 -1 0 -1 -3 -9 6 1 0 1 3 9"),
  chevrons: strokes("-7 1 0 8 7 1, -7 -7 0 0 7 -7"),
  burst: strokes("0 4 0 9, 0 -4 0 -9, 4 0 9 0, -4 0 -9 0, 4 4 6 6, -4 4 -6 6, 4 -4 6 -6, -4 -4 -6 -6"),
  times: strokes("-4 -6 4 2, -4 2 4 -6"),
  arrow: strokes("-8 0 8 0, 2 6 8 0 2 -6"),
  spread: strokes("0 -8 0 9, -3 -8 -8 7, 3 -8 8 7"),
  pierce: strokes("0 -9 0 9, -4 5 0 9 4 5, -8 -2 -4 -2, 4 -2 8 -2"),
  ricochet: strokes("-8 8 -1 -7 7 5, 2 5 8 7 8 1"),
  sights: strokes("-6 -3 -6 3 -3 6 3 6 6 3 6 -3 3 -6 -3 -6 -6 -3, 0 4 0 9, 0 -4 0 -9, 4 0 9 0, -4 0 -9 0"),
  twoWays: strokes("0 -9 0 9, -5 4 0 9 5 4, -5 -4 0 -9 5 -4"),
  branches: strokes("0 -9 0 -3 -5 2 -8 8, -5 2 -3 8, 0 -3 5 2 8 8, 5 2 3 8"),
  magnet: strokes("-6 8 -6 -4 -3 -8 3 -8 6 -4 6 8, -8 4 -4 4, 4 4 8 4"),
  shield: strokes("0 9 7 6 7 -2 0 -9 -7 -2 -7 6 0 9"),
  plates: strokes("-8 4 0 8 8 4 0 0 -8 4, -8 -1 0 -5 8 -1, -8 -5 0 -9 8 -5"),
  battery: strokes("-5 -9 5 -9 5 6 -5 6 -5 -9, -2 9 2 9, -5 -1 5 -1"),
  shutEye: strokes("-9 0 -4 5 4 5 9 0 4 -5 -4 -5 -9 0, -7 -8 7 8"),
  sling: strokes("-8 -8 1 1, 1 1 1 6 4 9 8 8 9 4 6 1 1 1"),
  orbit: strokes("0 -1 0 1, 0 8 -6 6 -8 0 -6 -6 0 -8 6 -6 8 0, 6 5 6 7"),
};
