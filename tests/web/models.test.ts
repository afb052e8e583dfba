// The committed models, and the cooker's treatment of files like those that Blender exports.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { NodeIO } from "@gltf-transform/core";
import validator from "gltf-validator";
import { icons } from "../../assets/cook/icons.ts";
import { packFont } from "../../assets/cook/pack-font.ts";
import { packByNeed, packModels } from "../../assets/cook/pack-models.ts";
import { place, readModel, readModels } from "../../assets/cook/read-model.ts";
import { minify, readShaders } from "../../assets/cook/shaders.ts";
import { designs, toGlb } from "../../assets/design/main.ts";

const folder = mkdtempSync(join(tmpdir(), "shardwake models "));
after(() => rmSync(folder, { recursive: true }));

async function assertValid(bytes: Uint8Array, name: string) {
  const { issues } = await validator.validateBytes(new Uint8Array(bytes));
  assert.deepEqual(
    issues.messages.filter((message) => message.severity <= 1),
    [],
    name,
  );
}

/** A triangle that points along glTF's front, twice: indexed with normals, and bare under two nested nodes. */
function exported() {
  const data = Buffer.concat([
    Buffer.from(Float32Array.of(0, 0, 2, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0).buffer),
    Buffer.from(Uint16Array.of(0, 1, 2, 0).buffer),
  ]);
  return {
    asset: { version: "2.0" },
    extensionsUsed: ["KHR_materials_specular"],
    scene: 0,
    scenes: [{ nodes: [0, 3] }],
    nodes: [
      { mesh: 0, children: [1] },
      { translation: [0, 0, -3], scale: [2, 2, 2], children: [2] },
      { mesh: 1, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] },
      { name: "Empty" },
    ],
    meshes: [
      { primitives: [{ attributes: { POSITION: 0, NORMAL: 1 }, indices: 2, material: 0 }] },
      { primitives: [{ attributes: { POSITION: 0 }, material: 1 }] },
    ],
    materials: [
      {
        name: "Paint.001",
        doubleSided: false,
        extensions: { KHR_materials_specular: { specularFactor: 0.5 } },
      },
      { name: "Engine", emissiveFactor: [0, 1, 0], pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] } },
    ],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-1, 0, 0], max: [1, 0, 2] },
      { bufferView: 1, componentType: 5126, count: 3, type: "VEC3" },
      { bufferView: 2, componentType: 5123, count: 3, type: "SCALAR" },
    ],
    bufferViews: [0, 36, 72].map((byteOffset) => ({
      buffer: 0,
      byteOffset,
      byteLength: byteOffset < 72 ? 36 : 6,
    })),
    buffers: [
      { byteLength: data.length, uri: `data:application/octet-stream;base64,${data.toString("base64")}` },
    ],
  };
}

function save(name: string, content: object | string): string {
  const file = join(folder, name);
  writeFileSync(
    file,
    typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
  );
  return file;
}

test("every model, and every design, passes the glTF validator", async () => {
  const files = globSync("assets/models/*.glb");
  assert.ok(files.length > 0);
  for (const file of files) await assertValid(readFileSync(file), file);
  for (const [name, parts] of Object.entries(designs)) await assertValid(await toGlb(name, parts), name);
});

test("every model that the view names has a file", () => {
  const files = globSync("assets/models/*").map((file) => parse(file).name);
  const naming = /(?:\.model = |add_model\()"(\w+)"/g;
  const named = globSync("src/view/**/*.cpp").flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(naming)].map((match) => match[1]),
  );
  assert.ok(named.includes("crystal") && named.includes("spire"));
  assert.deepEqual(
    named.filter((name) => !files.includes(name)),
    [],
  );
});

test("what the first frame needs takes under 15 KB gzipped, and the late models under 40", async () => {
  const shaders = Buffer.from([...readShaders("assets/shaders").values()].join(""));
  const { first, late } = packByNeed(await readModels("assets/models"));
  const sizes = [Buffer.concat([first, packFont(icons), shaders]), late].map(
    (bytes) => gzipSync(bytes).length,
  );
  assert.ok(sizes[0] < 15_000 && sizes[1] < 40_000, `${sizes} bytes`);
});

test("no shader has a flat varying, for which Safari would rewrite the indices of each draw", () => {
  for (const [name, source] of readShaders("assets/shaders")) assert.doesNotMatch(source, /\bflat\b/, name);
});

test("minifying keeps a shader's directives and signs apart", () => {
  assert.equal(
    minify("a = b - -c; // why\n#ifdef FULL\n  in vec3 x;\n#endif\n"),
    "a=b - -c;\n#ifdef FULL\nin vec3 x;\n#endif",
  );
});

test("nested nodes and several materials are read, with or without indices and normals", async () => {
  await assertValid(Buffer.from(JSON.stringify(exported())), "the fixture");
  const [hull, engine] = (await readModel(save("ship.gltf", exported()))).parts;
  const nose = (part) =>
    place(part.placements[0], part.corners[0].point).map((value) => Math.round(value) + 0);
  assert.deepEqual([nose(hull), hull.corners[0].normal, hull.surface.paint], [[2, 0, 0], [0, 0, 1], true]);
  assert.deepEqual([nose(engine), engine.corners[0].normal], [[-3, 4, 0], undefined]);
  assert.deepEqual(engine.surface, {
    colour: [1, 0, 0],
    emission: [0, 1, 0],
    gloss: 0,
    metal: 1,
    paint: false,
  });
});

test("a .glb, a .gltf with a separate .bin, and the same model in other units all cook alike", async () => {
  const cook = async (file: string) => packModels([await readModel(file)]);
  const embedded = save("ship.gltf", exported());
  const [expected, document] = [await cook(embedded), await new NodeIO().read(embedded)];
  for (const file of [join(folder, "ship.glb"), embedded]) {
    await new NodeIO().write(file, document);
    assert.deepEqual(await cook(file), expected);
  }
  const huge = exported();
  huge.nodes[0].scale = [256, 256, 256];
  assert.deepEqual(await cook(save("ship.gltf", huge)), expected);
});

test("notes beside a model turn it and choose its paint", async () => {
  const file = save("noted.gltf", exported());
  const read = async (notes: object | string) => {
    save("noted.json", notes);
    return (await readModel(file)).parts;
  };
  const tip = ([hull]) => place(hull.placements[0], hull.corners[0].point).map((value) => value + 0);
  assert.deepEqual(tip(await read({ nose: "-z" })), [-2, 0, 0]);
  assert.deepEqual(tip(await read('\ufeff{\r\n"nose": "+x"\r\n}')), [0, -2, 0]);
  const { surface } = (await read({ paint: ["Engine"] }))[1];
  assert.deepEqual([surface.paint, surface.colour], [true, [0.8, 0.8, 0.8]]);

  for (const [notes, reason] of [
    [{ nose: "forward" }, /noted\.json: nose must be one of \+x/],
    [{ nose: "+y" }, /noted\.json: nose and top must be at right angles/],
    [{ nois: "+x" }, /noted\.json: .* not nois/],
    [{ paint: "Engine" }, /noted\.json: paint must be a list/],
    ["{", /noted\.json: .*JSON/],
    ["null", /noted\.json: it must hold a JSON object/],
    [{ paint: ["Hull"] }, /noted\.gltf: it has no material "Hull" .*"Paint.001","Engine"/],
    [{ top: "+x" }, /noted\.gltf: it cannot be seen from above/],
  ]) {
    await assert.rejects(read(notes), reason);
  }
});

test("a model that faces down is refused, unless it is double-sided, and a mirrored one is not", async () => {
  const json = exported();
  json.nodes[0].scale = [-1, 1, 1];
  await readModel(save("sheet.gltf", json));
  json.nodes[0].scale = [1, -1, 1];
  await assert.rejects(readModel(save("sheet.gltf", json)), /cannot be seen from above/);
  json.materials[0].doubleSided = true;
  const [hull, engine] = (await readModel(save("sheet.gltf", json))).parts;
  assert.deepEqual(
    hull.corners.map(({ normal }) => normal[2]),
    [1, 1, 1, -1, -1, -1],
  );
  assert.equal(engine.corners.length, 3);
});

const refusals = {
  "it is edge-on": (json) => Object.assign(json.nodes[0], { rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2] }),
  "the extension KHR_draco_mesh_compression is not": (json) =>
    json.extensionsUsed.push("KHR_draco_mesh_compression"),
  "a texture is not": (json) => Object.assign(json, { textures: [{}] }),
  "a skin is not": (json) => Object.assign(json, { skins: [{ joints: [3] }] }),
  "an animation is not": (json) => Object.assign(json, { animations: [{ channels: [], samplers: [] }] }),
  "a morph target is not": (json) =>
    Object.assign(json.meshes[0].primitives[0], { targets: [{ POSITION: 0 }] }),
  "a vertex colour is not": (json) => Object.assign(json.meshes[0].primitives[0].attributes, { COLOR_0: 1 }),
  "not a list of triangles": (json) => Object.assign(json.meshes[0].primitives[0], { mode: 1 }),
  "a transparent material is not": (json) => Object.assign(json.materials[0], { alphaMode: "BLEND" }),
  "no positions": (json) => delete json.meshes[1].primitives[0].attributes.POSITION,
  "in the middle of a triangle": (json) => Object.assign(json.accessors[2], { count: 2 }),
  "beyond the last vertex": (json) => Object.assign(json.accessors[1], { count: 2 }),
  "no triangles": (json) => Object.assign(json.scenes[0], { nodes: [3] }),
  "missing.bin": (json) => Object.assign(json.buffers[0], { uri: "missing.bin" }),
  "the limit is 8000": (json) => {
    for (let copy = 0; copy < 8000; copy++) json.scenes[0].nodes.push(json.nodes.push({ mesh: 1 }) - 1);
  },
};

for (const [reason, spoil] of Object.entries(refusals)) {
  test(`a refusal names the file and says "${reason}"`, async () => {
    const json = exported();
    spoil(json);
    const file = save("spoilt.gltf", json);
    await assert.rejects(
      readModel(file),
      ({ message }) => message.startsWith(`${file}: `) && message.includes(reason),
    );
  });
}

test("an empty file, another format and a file cut short are refused", async () => {
  const whole = readFileSync("assets/models/mine.glb");
  for (const content of [
    "",
    "solid teapot",
    "{}",
    whole.subarray(0, 40),
    whole.subarray(0, whole.length - 200),
  ]) {
    await assert.rejects(readModel(save("bad.glb", content)), /bad\.glb: it is not a whole glTF 2 file/);
  }
});

test("the cooker stops the build when two files claim one name, and takes the new one once it is alone", () => {
  const assets = join(folder, "assets");
  cpSync("assets/shaders", join(assets, "shaders"), { recursive: true });
  cpSync("assets/models/mine.glb", join(assets, "models/ship.glb"));
  save("assets/models/ship.gltf", exported());
  const cook = () =>
    spawnSync(process.execPath, ["assets/cook/main.ts", assets, join(folder, "cooked")], {
      encoding: "utf8",
    });

  const refused = cook();
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /^[^\n]*ship\.glb: ship\.gltf has the same name[^\n]*\n$/);
  rmSync(join(assets, "models/ship.glb"));
  save("assets/models/shp.json", {});
  assert.match(cook().stderr, /shp\.json: no model has this name/);
  rmSync(join(assets, "models/shp.json"));
  assert.equal(cook().status, 0);
  assert.match(readFileSync(join(folder, "cooked.cpp"), "utf8"), /models_bytes\[\] = \{2,8,/);
});
