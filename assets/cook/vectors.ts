// The little geometry that the cooker and the model designs share.
export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const scale = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const unit = (a: Vec3): Vec3 => scale(a, 1 / (Math.hypot(...a) || 1));

/** Not of unit length: it is twice the triangle's area. */
export function faceNormal(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  const [u, v] = [add(b, scale(a, -1)), add(c, scale(a, -1))];
  return [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
}

/** glTF's front is +z and its up is +y. The game's are +x and +z. */
export const fromGltf = ([x, y, z]: Vec3): Vec3 => [z, x, y];
export const toGltf = ([x, y, z]: Vec3): Vec3 => [y, z, x];

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`index ${index} is outside a list of ${items.length}`);
  return item;
}
