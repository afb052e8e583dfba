// Reads a glTF file into parts, each a list of triangles with one material and the places where it appears.
// Whatever the renderer could not show as the artist meant it is refused, naming the file and the feature.
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import {
  type Accessor,
  GLB_BUFFER,
  type GLTF,
  Logger,
  type Node,
  NodeIO,
  Primitive,
} from "@gltf-transform/core";
import { type Notes, readNotes } from "./model-notes.ts";
import { at, dot, faceNormal, fromGltf, range, scale, type Vec3 } from "./vectors.ts";

export interface Surface {
  colour: Vec3;
  emission: Vec3;
  gloss: number;
  metal: number;
  paint: boolean;
}

/** The images of the three axes, and then of the origin. */
export type Placement = readonly [Vec3, Vec3, Vec3, Vec3];

export interface Part {
  surface: Surface;
  /** Three to a triangle. */
  corners: { point: Vec3; normal?: Vec3 }[];
  placements: Placement[];
  doubleSided: boolean;
}

export interface Model {
  name: string;
  parts: Part[];
}

export class Refusal extends Error {
  constructor(file: string, reason: string) {
    super(`${file}: ${reason}`);
  }
}

const mostTriangles = 8000;
/** Of the square of its reach: about ten pixels of a ship at 1080p. */
const leastVisibleArea = 0.008;
const notGltf = "it is not a whole glTF 2 file";

/** Blender writes these for its default material's settings. They only refine a highlight or a glow. */
const harmlessExtensions = ["KHR_materials_specular", "KHR_materials_ior", "KHR_materials_emissive_strength"];

function unsupportedFeature(json: GLTF.IGLTF): string | undefined {
  const primitives = (json.meshes ?? []).flatMap((mesh) => mesh.primitives);
  const extension = json.extensionsUsed?.find((name) => !harmlessExtensions.includes(name));
  if (extension) return `the extension ${extension}`;
  if (json.textures?.length) return "a texture";
  if (json.skins?.length) return "a skin";
  if (json.animations?.length) return "an animation";
  if (primitives.some((primitive) => primitive.targets?.length)) return "a morph target";
  if (primitives.some((primitive) => "COLOR_0" in primitive.attributes)) return "a vertex colour";
  if (primitives.some(({ mode = 4 }) => mode !== Primitive.Mode.TRIANGLES))
    return "a primitive that is not a list of triangles";
  if (json.materials?.some(({ alphaMode = "OPAQUE" }) => alphaMode !== "OPAQUE"))
    return "a transparent material";
  return undefined;
}

function readSurface(primitive: Primitive, notes: Notes): Surface {
  const material = primitive.getMaterial();
  if (!material) return { colour: [0.8, 0.8, 0.8], emission: [0, 0, 0], gloss: 0.5, metal: 0, paint: true };
  const [red, green, blue] = material.getBaseColorFactor();
  // A colour of its own would muddy the player's.
  const repainted = notes.paint.includes(material.getName());
  return {
    colour: repainted ? [0.8, 0.8, 0.8] : [red, green, blue],
    emission: material.getEmissiveFactor(),
    gloss: 1 - material.getRoughnessFactor(),
    metal: material.getMetallicFactor(),
    paint: repainted || /^paint/i.test(material.getName()),
  };
}

function readVector(accessor: Accessor, index: number): Vec3 {
  if (index >= accessor.getCount()) throw new Error(`the index ${index} is beyond the last vertex`);
  const vector = fromGltf(accessor.getElement<[number, number, number]>(index, [0, 0, 0]));
  if (!vector.every(Number.isFinite)) throw new Error(`vertex ${index} is not finite`);
  return vector;
}

function readPart(primitive: Primitive, notes: Notes): Part {
  const [points, normals] = [primitive.getAttribute("POSITION"), primitive.getAttribute("NORMAL")];
  if (!points) throw new Error("a primitive has no positions");
  const indices = Array.from(primitive.getIndices()?.getArray() ?? range(points.getCount()));
  if (indices.length % 3 !== 0) throw new Error("a primitive ends in the middle of a triangle");
  const corners = indices.map((index) => ({
    point: readVector(points, index),
    normal: normals ? readVector(normals, index) : undefined,
  }));
  const doubleSided = primitive.getMaterial()?.getDoubleSided() ?? false;
  return { surface: readSurface(primitive, notes), corners, placements: [], doubleSided };
}

function readPlacement(node: Node, notes: Notes): Placement {
  const matrix = node.getWorldMatrix();
  if (!matrix.every(Number.isFinite))
    throw new Error(`the node "${node.getName()}" is not at a finite place`);
  const column = (first: 0 | 4 | 8 | 12) =>
    notes.turn(fromGltf([matrix[first], matrix[first + 1] ?? 0, matrix[first + 2] ?? 0]));
  return [column(8), column(0), column(4), column(12)];
}

async function readParts(file: string, notes: Notes): Promise<Part[]> {
  const io = new NodeIO().setLogger(new Logger(Logger.Verbosity.ERROR));
  const source = await io.readAsJSON(file).catch((error: Error) => {
    throw "code" in error ? error : new Error(`${notGltf} (${error.message})`);
  });
  if (source.json.asset?.version !== "2.0") throw new Error(notGltf);
  const cutShort = source.json.buffers?.some(
    ({ uri = GLB_BUFFER, byteLength }) => (source.resources[uri]?.byteLength ?? 0) < byteLength,
  );
  if (cutShort) throw new Error(`${notGltf} (its data is cut short)`);
  const feature = unsupportedFeature(source.json);
  if (feature) throw new Error(`${feature} is not supported`);

  const root = (await io.readJSON(source)).getRoot();
  const materials = root.listMaterials().map((material) => material.getName());
  const absent = notes.paint.find((name) => !materials.includes(name));
  if (absent !== undefined)
    throw new Error(`it has no material "${absent}" to paint. It has ${JSON.stringify(materials)}`);
  const parts = new Map<Primitive, Part>();
  (root.getDefaultScene() ?? root.listScenes()[0])?.traverse((node) => {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const part = parts.get(primitive) ?? readPart(primitive, notes);
      parts.set(primitive, part);
      part.placements.push(readPlacement(node, notes));
    }
  });
  return [...parts.values()];
}

export function place([x, y, z, origin]: Placement, point: Vec3): Vec3 {
  const along = (axis: 0 | 1 | 2) =>
    x[axis] * point[0] + y[axis] * point[1] + z[axis] * point[2] + origin[axis];
  return [along(0), along(1), along(2)];
}

/** How far the model reaches from its origin, seen from above. Height counts only for a very tall one. */
export function reachOf(parts: Part[]): number {
  const points = parts.flatMap((part) =>
    part.placements.flatMap((placement) => part.corners.map(({ point }) => place(placement, point))),
  );
  return points.reduce((reach, [x, y, z]) => Math.max(reach, Math.hypot(x, y), Math.abs(z) / 3), 0);
}

/** The renderer draws only fronts, so a back is a triangle of its own. */
function withBacks(part: Part): Part {
  if (!part.doubleSided) return part;
  const backs = part.corners
    .toReversed()
    .map(({ point, normal }) => ({ point, normal: normal && scale(normal, -1) }));
  return { ...part, corners: [...part.corners, ...backs] };
}

/** The area of the triangles that face the camera, as it sees them. */
function visibleArea(parts: Part[]): number {
  let area = 0;
  for (const { corners, placements } of parts) {
    for (const placement of placements) {
      const mirror = Math.sign(dot(faceNormal([0, 0, 0], placement[0], placement[1]), placement[2])) || 1;
      const corner = (index: number) => place(placement, at(corners, index).point);
      for (let first = 0; first < corners.length; first += 3)
        area += Math.max(mirror * faceNormal(corner(first), corner(first + 1), corner(first + 2))[2], 0) / 2;
    }
  }
  return area;
}

async function refusing<T>(file: string, read: (file: string) => T): Promise<Awaited<T>> {
  try {
    return await read(file);
  } catch (error) {
    throw new Refusal(file, (error as Error).message);
  }
}

export async function readModel(file: string): Promise<Model> {
  const { dir, name } = parse(file);
  const notes = await refusing(join(dir, `${name}.json`), readNotes);
  const parts = await refusing(file, () => readParts(file, notes));
  const triangles = parts.reduce((sum, part) => sum + (part.corners.length / 3) * part.placements.length, 0);
  if (triangles > mostTriangles)
    throw new Refusal(file, `it has ${triangles} triangles, and the limit is ${mostTriangles}`);
  if (reachOf(parts) === 0) throw new Refusal(file, "its scene has no triangles");
  const drawn = parts.map(withBacks);
  if (visibleArea(drawn) < leastVisibleArea * reachOf(parts) ** 2) {
    throw new Refusal(
      file,
      `it cannot be seen from above: it is edge-on, or faces down. Turn it, or give its "top" in ${name}.json`,
    );
  }
  return { name, parts: drawn };
}

export async function readModels(folder: string): Promise<Model[]> {
  const files = readdirSync(folder).filter((file) => /\.(glb|gltf)$/i.test(file));
  const stray = readdirSync(folder).find(
    (notes) => notes.endsWith(".json") && !files.some((file) => parse(file).name === parse(notes).name),
  );
  if (stray) throw new Refusal(join(folder, stray), "no model has this name");
  const models: Model[] = [];
  for (const file of files.sort()) {
    const twin = files.find((other) => other !== file && parse(other).name === parse(file).name);
    if (twin) throw new Refusal(join(folder, file), `${twin} has the same name, so remove one of them`);
    models.push(await readModel(join(folder, file)));
  }
  return models;
}
