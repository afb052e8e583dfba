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

/** An octagon, which at this size is a circle. */
function ring(x: number, y: number, radius: number): string {
  const corner = (angle: number) => `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)}`;
  return range(9)
    .map((index) => corner((index * Math.PI) / 4))
    .join(" ");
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
  // Families, and what three and five of each give.
  shatter: strokes("0 2 -2 9 3 8 0 2, -3 -2 -9 -3 -6 -8 -3 -2, 3 -2 9 -2 6 -8 3 -2"),
  snowflake: strokes("0 -9 0 9, -8 -4 8 4, -8 4 8 -4, -3 9 0 6 3 9, -3 -9 0 -6 3 -9"),
  flame: strokes("-1 9 2 2 5 5 7 -3 4 -8 -4 -8 -7 -3 -3 3 -1 9"),
  anvil: strokes("-9 5 8 5 8 2 3 0 3 -4 6 -7 -5 -7 -2 -4 -2 0 -9 5"),
  swarm: strokes("-3 4 0 8 3 4, -9 -6 -6 -2 -3 -6, 3 -6 6 -2 9 -6"),
  longReach: strokes("-9 0 -7 0, -3 0 -1 0, 3 0 9 0, 5 4 9 0 5 -4"),
  hail: strokes("-8 2 -5 7 0 9 5 7 8 2 -8 2, -5 -3 -6 -5, 1 -3 -1 -9, 6 -3 5 -5"),
  iceBlock: strokes("-8 -8 4 -8 8 -4 8 8 -4 8 -8 4 -8 -8, -8 4 4 4 4 -8"),
  blizzard: strokes("-9 5 9 5, -9 -5 9 -5, -6 0 -6 0, 0 0 0 0, 6 0 6 0, -3 9 -3 9, 3 -9 3 -9"),
  pyre: strokes("0 9 4 2 2 -1 -2 -1 -4 2 0 9, -8 -4 8 -9, -8 -9 8 -4"),
  phoenix: strokes("-9 8 -6 0 0 -3 6 0 9 8, 0 6 0 -3, -4 -9 0 -3 4 -9"),
  blade: strokes("0 9 3 5 3 -3, 0 9 -3 5 -3 -3, -7 -3 7 -3, 0 -3 0 -9"),
  juggernaut: strokes(
    `0 0 0 5, 0 0 -5 -4, 0 0 5 -4, ${ring(0, 7, 2)}, ${ring(-7, -6, 2)}, ${ring(7, -6, 2)}`,
  ),
  squadron: strokes("-9 -6 -5 5 -1 -6, 1 -6 5 5 9 -6"),
  hive: strokes("0 9 8 4 8 -4 0 -9 -8 -4 -8 4 0 9, -4 2 4 2, -4 -3 4 -3"),
  // Shatter.
  seeker: strokes(`-8 -8 -7 -1 -3 4 2 5, ${ring(6, 5, 3)}`),
  rebound: strokes("-9 -8 -5 7 1 -6 8 7, 3 7 8 8 9 2"),
  airburst: strokes("0 -9 0 0, -4 4 -8 8, 4 4 8 8, 0 6 0 6"),
  backlash: strokes("-8 8 8 8, 0 4 0 -9, -4 3 -8 -5, 4 3 8 -5"),
  prism: strokes("-9 -6 -3 7 3 -6 -9 -6, 4 4 9 7, 5 0 9 0, 7 -4 9 -6"),
  razor: strokes("-8 -8 8 8 6 -1 0 -6 -8 -8"),
  flak: strokes("-3 -3 3 3, -3 3 3 -3, -9 4 -9 9 -4 9, 9 4 9 9 4 9, -9 -4 -9 -9 -4 -9, 9 -4 9 -9 4 -9"),
  // Frost.
  coldSnap: strokes("0 9 0 -9, -5 3 5 -3, -5 -3 5 3, -9 7 -8 8, 9 7 8 8, -9 -7 -8 -8, 9 -7 8 -8"),
  frostLaser: strokes("0 -9 0 9, -5 7 5 1, -5 1 5 7"),
  brittle: strokes("-8 8 8 8 8 -8 -8 -8 -8 8, 1 8 -2 2 3 -2 0 -8"),
  hoarfrost: strokes("0 -9 0 9, -6 0 0 -6 6 0, -4 6 0 1 4 6"),
  glacier: strokes("-9 -6 -4 4 -1 0 3 8 9 -6 -9 -6"),
  icicles: strokes("-9 8 9 8, -8 8 -6 -1 -3 8 0 -9 3 8 6 -3 8 8"),
  aura: strokes(`${ring(0, 0, 9)}, 0 -3 0 3, -3 -2 3 2, -3 2 3 -2`),
  iceArmour: strokes("0 9 8 5 6 -4 0 -9 -6 -4 -8 5 0 9, 0 4 0 -4, -3 0 3 0"),
  front: strokes("-9 2 -5 7 5 7 9 2, -6 -3 -3 1 3 1 6 -3, 0 -6 0 -8"),
  // Ember.
  match: strokes("-8 -8 -1 -1, 2 0 6 1 8 9 1 6 0 2 2 0"),
  warhead: strokes("0 9 4 4 4 -4 7 -8 -7 -8 -4 -4 -4 4 0 9, -4 2 4 2"),
  keg: strokes("-5 8 5 8 8 0 5 -8 -5 -8 -8 0 -5 8, -7 3 7 3, -7 -3 7 -3"),
  tremor: strokes("-9 0 -6 0 -4 8 0 -8 3 4 5 0 9 0"),
  wildfire: strokes("-9 -7 -8 1 -4 -2 0 9 4 -2 8 3 9 -7 -9 -7"),
  thermite: strokes("-7 9 0 1 7 9 -7 9, 0 -4 0 -9, -5 -2 -8 -6, 5 -2 8 -6"),
  mushroom: strokes("-9 3 -5 8 5 8 9 3 -9 3, -2 3 -3 -8, 2 3 3 -8, -7 -8 7 -8"),
  exhaust: strokes("-6 3 0 9 6 3 -6 3, -4 -2 -4 -5, 0 -2 0 -9, 4 -2 4 -5"),
  reactive: strokes("0 4 4 -4 -4 -4 0 4, -8 -4 -9 0 -7 5 -3 9, 8 -4 9 0 7 5 3 9"),
  heavyLaser: strokes("-3 -9 -3 5 0 9 3 5 3 -9, 0 -9 0 6, -8 -4 -8 3, 8 -4 8 3"),
  // Iron.
  lodestone: strokes("0 -9 0 9, -9 4 -5 0 -9 -4, 9 4 5 0 9 -4"),
  cannonball: strokes(`${ring(4, 0, 5)}, -9 5 -4 5, -9 0 -6 0, -9 -5 -4 -5`),
  prow: strokes("-9 0 0 9 9 0, 0 2 4 -8 -4 -8 0 2"),
  repulsor: strokes("0 0 0 0, -3 6 0 9 3 6, -3 -6 0 -9 3 -6, 6 3 9 0 6 -3, -6 3 -9 0 -6 -3"),
  flail: strokes(`-9 -9 -6 -6, -3 -3 -3 -3, ${ring(3, 3, 3)}, 3 6 3 9, 6 3 9 3, 0 4 -2 6, 4 0 6 -2`),
  ingot: strokes("-9 -6 -6 1 6 1 9 -6 -9 -6, -4 6 -5 8, 0 6 0 9, 4 6 5 8"),
  singularity: strokes("0 0 0 0, -9 3 -6 0 -9 -3, 9 3 6 0 9 -3, 3 9 0 6 -3 9, 3 -9 0 -6 -3 -9"),
  anchor: strokes("0 9 0 -9, -4 5 4 5, -8 -2 -5 -7 0 -9 5 -7 8 -2"),
  // Swarm.
  wingman: strokes("-3 8 2 -4 -8 -4 -3 8, 6 0 9 -8 3 -8 6 0"),
  guardian: strokes("-9 0 -6 6 0 8 6 6 9 0 -9 0, 0 0 0 -8 -4 -8"),
  seeds: strokes(`-6 -6 -6 -6, ${ring(0, 0, 1)}, ${ring(6, 6, 2)}, -9 -2 -2 -9`),
  loader: strokes("-6 -8 -6 2, 0 -8 0 5, 6 -8 6 8"),
  nanites: strokes("0 -5 0 5, -5 0 5 0, -7 7 -7 7, 7 7 7 7, -7 -7 -7 -7, 7 -7 7 -7"),
  // The shop, and what lies behind its gates.
  reroll: strokes("8 -2 5 -7 -2 -8 -7 -4 -8 2 -3 7 3 7 7 4, 8 9 8 3 2 3"),
  iceField: strokes("-5 8 -1 3 -5 -2 -9 3 -5 8, 4 4 9 -2 4 -9 -1 -2 4 4"),
  wind: strokes("-9 4 3 4 5 7 2 9, -9 -1 9 -1, -9 -6 1 -6 3 -9"),
  moon: strokes("2 9 -4 7 -8 1 -6 -6 1 -9 8 -5 2 -4 -1 2 2 9"),
  spiral: strokes("0 0 3 1 2 4 -3 4 -5 -1 -1 -5 5 -4 8 1 6 7 0 9"),
  crate: strokes("-9 5 4 5 9 0 4 -5 -9 -5 -9 5, -4 5 -4 -5, 1 5 1 -5"),
  crown: strokes("-8 -7 -9 6 -4 0 0 8 4 0 9 6 8 -7 -8 -7"),
  bomb: strokes(`${ring(-2, -2, 6)}, 3 3 5 7 8 7`),
  nut: strokes(`-4 8 4 8 9 0 4 -8 -4 -8 -9 0 -4 8, ${ring(0, 0, 2)}`),
  meteor: strokes(`${ring(4, -4, 4)}, -2 2 -8 8, 3 4 0 8, -4 -3 -8 0`),
  mine: strokes(
    `${ring(0, 0, 4)}, 0 5 0 9, 0 -5 0 -9, 5 0 9 0, -5 0 -9 0, 4 4 6 6, -4 4 -6 6, 4 -4 6 -6, -4 -4 -6 -6`,
  ),
  squall: strokes(`${ring(0, 0, 9)}, 1 5 -2 0 2 0 -1 -5`),
  warden: strokes(`${ring(0, 0, 3)}, -4 8 4 8, -4 -8 4 -8, 8 -4 8 4, -8 -4 -8 4`),
  kraken: strokes("-6 1 -5 7 0 9 5 7 6 1 -6 1, -4 1 -5 -6 -9 -7, 0 1 0 -9, 4 1 5 -6 9 -7"),
  foundry: strokes("-8 -8 -8 0 -3 3 -3 0 3 3 3 9 8 9 8 -8 -8 -8"),
  leviathan: strokes("-9 -5 -5 -8 -1 -5 -3 2 0 6 4 6, 4 9 9 5 4 2 4 9"),
  maw: strokes("-9 8 -5 3 0 8 5 3 9 8, -9 -8 -5 -3 0 -8 5 -3 9 -8"),
  orrery: strokes(`${ring(0, 0, 7)}, ${ring(0, 0, 1)}, 0 8 0 9, -7 -4 -8 -5, 7 -4 8 -5`),
  // Ships.
  heron: strokes("0 9 0 -8, -9 4 -5 -3 0 0 5 -3 9 4"),
  wraith: strokes("0 8 9 -1 8 -7 4 -3 0 -6 -4 -3 -8 -7 -9 -1 0 8"),
  swift: strokes("0 9 2 -2 6 -9 0 -5 -6 -9 -2 -2 0 9"),
  // Daily's twists.
  goblet: strokes("-6 9 6 9 4 2 0 0 -4 2 -6 9, 0 0 0 -8, -4 -8 4 -8"),
  snowcap: strokes("-9 -8 0 9 9 -8 -9 -8, -4 1 0 -2 4 1"),
  firework: strokes("0 -9 0 -2, 0 6 0 9, -4 2 -8 1, 4 2 8 1, -4 6 -6 8, 4 6 6 8"),
  trident: strokes("0 -9 0 9, -7 8 -6 0 6 0 7 8"),
  recoil: strokes("0 9 0 4, -7 0 0 -4 7 0, -7 -5 0 -9 7 -5"),
  tag: strokes("-8 8 0 8 9 -1 1 -9 -8 0 -8 8, -3 3 -3 3"),
  crowd: strokes(`${ring(-5, 5, 2)}, ${ring(5, 5, 2)}, ${ring(-5, -5, 2)}, ${ring(5, -5, 2)}`),
};
