// node assets/design/main.ts [NAME...]: writes the named designs, or all of them, to assets/models/NAME.glb.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Document, type Material as GltfMaterial, NodeIO } from "@gltf-transform/core";
import { add, at, faceNormal, range, toGltf, unit, type Vec3 } from "../cook/vectors.ts";
import { beasts } from "./beasts.ts";
import { bosses } from "./bosses.ts";
import { enemies } from "./enemies.ts";
import { fittings } from "./fittings.ts";
import { friends } from "./friends.ts";
import { type Material, materials, type Part } from "./parts.ts";
import type { Shape } from "./shapes.ts";
import { ships } from "./ships.ts";

export const designs: Record<string, Part[]> = {
  ...friends,
  ...ships,
  ...fittings,
  ...enemies,
  ...bosses,
  ...beasts,
};

/** Points that coincide, as at a dome's top, share one normal. */
function smoothNormals({ points, indices }: Shape): Vec3[] {
  const sums = new Map<string, Vec3>();
  for (const triangle of range(indices.length / 3)) {
    const corner = (offset: number) => at(points, at(indices, 3 * triangle + offset));
    const normal = faceNormal(corner(0), corner(1), corner(2));
    for (const key of range(3).map((offset) => `${corner(offset)}`))
      sums.set(key, add(sums.get(key) ?? [0, 0, 0], normal));
  }
  return points.map((point) => unit(sums.get(`${point}`) ?? [0, 0, 1]));
}

function addMaterial(document: Document, name: keyof typeof materials): GltfMaterial {
  const existing = document
    .getRoot()
    .listMaterials()
    .find((material) => material.getName() === name);
  const { colour, emission = [0, 0, 0], roughness, metal = 0 }: Material = materials[name];
  return (existing ?? document.createMaterial(name))
    .setBaseColorFactor([...colour, 1])
    .setEmissiveFactor([...emission])
    .setRoughnessFactor(roughness)
    .setMetallicFactor(metal);
}

export function toGlb(name: string, parts: Part[]): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const root = document.createNode(name);
  document.getRoot().setDefaultScene(document.createScene(name).addChild(root));
  const vectors = (items: Vec3[]) =>
    document
      .createAccessor("", buffer)
      .setType("VEC3")
      .setArray(Float32Array.from(items.flatMap(toGltf)));

  for (const [material, shape, copies = [{}]] of parts) {
    const primitive = document
      .createPrimitive()
      .setMaterial(addMaterial(document, material))
      .setAttribute("POSITION", vectors(shape.points))
      .setIndices(document.createAccessor("", buffer).setArray(Uint16Array.from(shape.indices)));
    if (shape.smooth) primitive.setAttribute("NORMAL", vectors(smoothNormals(shape)));
    const mesh = document.createMesh().addPrimitive(primitive);
    for (const { turn = 0, mirrored = false } of copies) {
      const node = document
        .createNode()
        .setMesh(mesh)
        .setScale([mirrored ? -1 : 1, 1, 1]);
      root.addChild(
        node.setRotation([0, Math.fround(Math.sin(turn / 2)), 0, Math.fround(Math.cos(turn / 2))]),
      );
    }
  }
  return new NodeIO().writeBinary(document);
}

if (import.meta.main) {
  const names = process.argv.slice(2);
  for (const name of names.length > 0 ? names : Object.keys(designs)) {
    const parts = designs[name];
    if (!parts)
      throw new Error(`There is no design called ${name}. Choose from ${Object.keys(designs).join(", ")}.`);
    writeFileSync(join(import.meta.dirname, "../models", `${name}.glb`), await toGlb(name, parts));
  }
}
