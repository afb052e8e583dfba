// The modelling kit. Models face +x with z up, and are seen only from above, so most shapes have no underside.
// Sloped edges do the drawing: the low sun lights one side of each and shades the other.
import { at, range, type Vec2, type Vec3 } from "../cook/vectors.ts";

export interface Shape {
  points: Vec3[];
  /** Anticlockwise from outside, three to a triangle. */
  indices: number[];
  smooth: boolean;
}

/** Joins each row of points to the next. */
function skin(rows: Vec3[][], closed: boolean, smooth = false): Shape {
  const width = at(rows, 0).length;
  const points = rows.flat();
  const triangles = range(rows.length - 1).flatMap((row) =>
    range(closed ? width : width - 1).flatMap((column) => {
      const [a, b] = [row * width + column, row * width + ((column + 1) % width)];
      return [
        [a, b, b + width],
        [a, b + width, a + width],
      ];
    }),
  );
  const hasArea = (triangle: number[]) => new Set(triangle.map((index) => `${at(points, index)}`)).size === 3;
  return { points, indices: triangles.filter(hasArea).flat(), smooth };
}

function inset(outline: Vec2[], by: number): Vec2[] {
  const inward = (from: Vec2, to: Vec2): Vec2 => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    return [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  };
  return outline.map((point, index) => {
    const a = inward(at(outline, (index + outline.length - 1) % outline.length), point);
    const b = inward(point, at(outline, (index + 1) % outline.length));
    const mitre = by / Math.max(1 + a[0] * b[0] + a[1] * b[1], 0.2);
    return [point[0] + (a[0] + b[0]) * mitre, point[1] + (a[1] + b[1]) * mitre];
  });
}

/** A bevelled panel on the outline x, y, x, y, ..., all of which must be visible from its first point. */
export function panel(corners: number[], base: number, bevel = 0.04): Shape {
  const outline = range(corners.length / 2).map(
    (index): Vec2 => [at(corners, 2 * index), at(corners, 2 * index + 1)],
  );
  const area = outline.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = at(outline, (index + 1) % outline.length);
    return sum + x * nextY - y * nextX;
  }, 0);
  const ordered = area > 0 ? outline : [at(outline, 0), ...outline.slice(1).reverse()];
  const lifted = (points: Vec2[], z: number) => points.map(([x, y]): Vec3 => [x, y, z]);
  const shape = skin([lifted(ordered, base), lifted(inset(ordered, bevel), base + bevel)], true);
  const top = ordered.length;
  for (const corner of range(top - 2)) shape.indices.push(top, top + corner + 1, top + corner + 2);
  return shape;
}

export function block(x0: number, y0: number, x1: number, y1: number, base: number, bevel = 0.03): Shape {
  return panel([x0, y0, x1, y0, x1, y1, x0, y1], base, bevel);
}

/** A fuselage along x through sections of [x, half width, height], back to front. */
export function hull(sections: Vec3[], y = 0, base = 0): Shape {
  const arch: Vec2[] = [
    [1, 0],
    [0.78, 0.62],
    [0.3, 1],
    [-0.3, 1],
    [-0.78, 0.62],
    [-1, 0],
  ];
  const rows = sections.map(([x, width, height]) =>
    arch.map(([across, up]): Vec3 => [x, y + across * width, base + up * height]),
  );
  return skin(rows, false);
}

/** Spins a profile of [radius, z], from the outside in, through `degrees` centred on +x. */
export function lathe(profile: Vec2[], segments: number, degrees = 360, smooth = false): Shape {
  const closed = degrees === 360;
  const angles = range(closed ? segments : segments + 1).map(
    (step) => ((step / segments - 0.5) * degrees * Math.PI) / 180,
  );
  const rows = profile.map(([radius, z]) =>
    angles.map((angle): Vec3 => [radius * Math.cos(angle), radius * Math.sin(angle), z]),
  );
  return skin(rows, closed, smooth);
}

/** A bevelled band between two radii. */
export function band(outer: number, inner: number, base: number, segments: number, degrees = 360): Shape {
  const bevel = Math.min((outer - inner) * 0.3, 0.07);
  return lathe(
    [
      [outer, base],
      [outer - bevel, base + bevel],
      [inner + bevel, base + bevel],
      [inner, base],
    ],
    segments,
    degrees,
  );
}

/** A flat strip of light between two radii. */
export function strip(outer: number, inner: number, z: number, segments: number, degrees = 360): Shape {
  return lathe(
    [
      [outer, z],
      [inner, z],
    ],
    segments,
    degrees,
  );
}

export function dome(radius: number, base: number, height = radius, segments = 16): Shape {
  const profile = [0, 0.45, 0.9, 1.25].map(
    (angle): Vec2 => [radius * Math.cos(angle), base + height * Math.sin(angle)],
  );
  return lathe([...profile, [0, base + height]], segments, 360, true);
}

export function moved(shape: Shape, x: number, y: number): Shape {
  return { ...shape, points: shape.points.map((point): Vec3 => [point[0] + x, point[1] + y, point[2]]) };
}

/** A round limb along a curve, given as x, y, half width, x, y, half width, ... */
export function limb(path: number[], base = 0, smooth = true): Shape {
  const count = path.length / 3;
  const joint = (index: number) =>
    range(3).map((part) => at(path, 3 * Math.min(Math.max(index, 0), count - 1) + part));
  const rows = range(count).map((index) => {
    const [before, here, after] = [joint(index - 1), joint(index), joint(index + 1)];
    const left = Math.atan2(at(after, 1) - at(before, 1), at(after, 0) - at(before, 0)) + Math.PI / 2;
    return range(5).map((step): Vec3 => {
      const across = at(here, 2) * Math.cos((step * Math.PI) / 4);
      const up = at(here, 2) * Math.sin((step * Math.PI) / 4);
      return [at(here, 0) + across * Math.cos(left), at(here, 1) + across * Math.sin(left), base + up];
    });
  });
  return skin(rows, false, smooth);
}
