// What hurts and what helps, as the game's renderer draws them, differ without their hues. The simulated
// pictures are left in build/colour-blindness/.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { type Eye, eyes, lightnessAround, type Picture, seenBy } from "./eyes.ts";

const program = process.env.PICTURES ?? "build/native/shardwake-pictures";
const folder = "build/colour-blindness";

/** Where specimens.hpp puts each thing, and its radius, in world units. */
const things = {
  shot: [-24, 10, 0.8],
  mine: [-8, 10, 1.3],
  hunter: [8, 10, 2.3],
  "volatile rock": [24, 10, 3.5],
  crystal: [-24, -10, 0.8],
  prize: [-8, -10, 1.7],
  shard: [8, -10, 0.7],
  ore: [24, -10, 3.5],
} as const;
type Thing = keyof typeof things;

/** Those of a size, which could be taken for each other. */
const pairs: [hurts: Thing, helps: Thing][] = [
  ["shot", "crystal"],
  ["shot", "shard"],
  ["shot", "prize"],
  ["mine", "crystal"],
  ["mine", "prize"],
  ["volatile rock", "ore"],
];

const views = {
  desktop: { width: 1280, height: 720, ratio: 1, quality: 2 },
  phone: { width: 1500, height: 684, ratio: 2, quality: 0 },
};

function draw(name: string, view: (typeof views)["phone"]): Picture {
  mkdirSync(folder, { recursive: true });
  const options = Object.entries(view).map((option) => option.join("="));
  execFileSync(program, [`out=${folder}/${name}`, ...options, "specimens=1", "tick:0"]);
  return { ...view, rgb: readFileSync(`${folder}/${name}-1.ppm`).subarray(-3 * view.width * view.height) };
}

function look(picture: Picture, thing: Thing, radius: number) {
  const [x, y] = things[thing];
  const scale = picture.height / 90;
  const centre: [number, number] = [picture.width / 2 + x * scale, picture.height / 2 - y * scale];
  return lightnessAround(picture, centre, radius * scale);
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const rank = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/** 1 for one pattern of light and dark, however bright each is, and 0 for unrelated ones. */
function likeness(a: number[], b: number[]): number {
  const [p, q] = [a, b].map((values) => ((middle) => values.map((value) => value - middle))(mean(values)));
  const product = (u: number[], v: number[]) => mean(u.map((value, at) => value * v[at]));
  return product(p, q) / Math.sqrt(product(p, p) * product(q, q));
}

for (const [name, view] of Object.entries(views))
  test(`on a ${name}, what hurts and what helps differ in lightness and shape`, async (t) => {
    const drawn = draw(name, view);
    for (const eye of Object.keys(eyes) as Eye[])
      await t.test(`with ${eye}`, (t) => {
        const picture = seenBy(eye, drawn);
        const header = Buffer.from(`P6\n${view.width} ${view.height}\n255\n`);
        writeFileSync(`${folder}/${name}-${eye}.ppm`, Buffer.concat([header, picture.rgb]));

        const faults = [];
        for (const pair of pairs) {
          const [hurts, helps] = pair.map((thing) => rank(look(picture, thing, 0.6 * things[thing][2]), 0.5));
          const reach = 1.6 * Math.max(...pair.map((thing) => things[thing][2]));
          const alike = likeness(look(picture, pair[0], reach), look(picture, pair[1], reach));
          const found = `${pair.join(" and ")}: L* ${hurts.toFixed()} and ${helps.toFixed()}, likeness ${alike.toFixed(2)}`;
          t.diagnostic(found);
          if (helps - hurts < 20 || alike > 0.6) faults.push(found);
        }
        // Dark in the middle must not mean hard to see.
        for (const thing of ["shot", "mine", "hunter", "volatile rock"] as const) {
          const brightest = rank(look(picture, thing, 1.5 * things[thing][2]), 0.95);
          t.diagnostic(`${thing}: L* up to ${brightest.toFixed()}`);
          if (brightest < 50) faults.push(`${thing} is dim`);
        }
        assert.deepEqual(faults, []);
      });
  });
