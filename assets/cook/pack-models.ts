// Scales each model to reach 1 from its origin, quantises it, and writes it as src/engine/render/models.cpp
// reads it. A part that appears many times is stored once, and normals only where faces are not flat.
import { type Model, type Part, reachOf } from "./read-model.ts";
import { at, dot, faceNormal, scale, unit, type Vec3 } from "./vectors.ts";
import { Writer } from "./writer.ts";

const [pointSteps, matrixSteps, normalSteps] = [1024, 1024, 63];

const rounded = (vector: Vec3) => vector.map(Math.round);

function isFlat({ corners }: Part): boolean {
  return corners.every(({ normal }, index) => {
    const corner = (offset: number) => at(corners, index - (index % 3) + offset).point;
    return !normal || dot(unit(normal), unit(faceNormal(corner(0), corner(1), corner(2)))) > 0.999;
  });
}

function packPart(writer: Writer, part: Part, reach: number): void {
  const { colour, emission, gloss, metal, paint } = part.surface;
  writer.add(...[...colour, ...emission].map((channel) => Math.sqrt(channel) * 255));
  writer.add(gloss * 63, metal * 63, paint ? 1 : 0);

  // Points are stored at the size of their largest copy, whatever units the artist's mesh was in.
  const axes = part.placements.flatMap((placement) => placement.slice(0, 3));
  const stretch = Math.max(...axes.map((axis) => Math.hypot(...axis))) || 1;
  const flat = isFlat(part);
  const indexOf = new Map<string, number>();
  const [points, normals]: [number[][], number[][]] = [[], []];
  const indices = part.corners.map((corner) => {
    const point = rounded(scale(corner.point, (pointSteps * stretch) / reach));
    const normal = flat || !corner.normal ? [] : rounded(scale(unit(corner.normal), normalSteps));
    const key = `${point} ${normal}`;
    if (!indexOf.has(key)) {
      indexOf.set(key, points.push(point) - 1);
      if (!flat) normals.push(normal);
    }
    return [indexOf.get(key) ?? 0];
  });

  writer.addSteps(points, [0, 0, 0]);
  writer.add(normals.length);
  for (const normal of normals) writer.add(...normal);
  writer.addSteps(indices, [0]);
  writer.add(part.placements.length);
  for (const [x, y, z, origin] of part.placements) {
    for (const axis of [x, y, z]) writer.add(...scale(axis, matrixSteps / stretch));
    writer.add(...scale(origin, pointSteps / reach));
  }
}

export function packModels(models: Model[]): Uint8Array {
  const writer = new Writer();
  writer.add(models.length);
  for (const { name, parts } of models) {
    const letters = new TextEncoder().encode(name);
    writer.add(letters.length, ...letters, parts.length);
    const reach = reachOf(parts);
    for (const part of parts) packPart(writer, part, reach);
  }
  return writer.bytes();
}

/** What a run shows in its first seconds. Every other model can arrive late. */
const neededFirst = ["ship", "crystal", "pickup"];

export function packByNeed(models: Model[]): { first: Uint8Array; late: Uint8Array } {
  const pack = (first: boolean) =>
    packModels(models.filter(({ name }) => neededFirst.includes(name) === first));
  return { first: pack(true), late: pack(false) };
}
