// node main.ts BINARYEN ENGINE
//
// Readies the linked ENGINE.wasm for download, as ENGINE.first.wasm and ENGINE.late.wasm.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { lateFunctions } from "./late-code.ts";
import { moveLateData } from "./late-data.ts";
import { similarOrder } from "./similar-order.ts";
import { functionsOf, withNames } from "./wasm-file.ts";

const [binaryen, engine] = process.argv.slice(2);
const [named, first, late] = ["named", "first", "late"].map((part) => `${engine}.${part}.wasm`) as [
  string,
  string,
  string,
];

/** What Emscripten compiles for. With any more, Binaryen might write what an old browser cannot read. */
const features = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals"];

function run(tool: string, ...flags: string[]): string {
  const all = [...features.map((feature) => `--enable-${feature}`), ...flags];
  return execFileSync(`${binaryen}/bin/${tool}`, all, { encoding: "utf8", maxBuffer: 1 << 28 });
}

function calleesIn(file: string): Map<number, number[]> {
  const callees = new Map<number, number[]>();
  const graph = run("wasm-opt", file, "--print-call-graph", "-o", devNull);
  for (const [, caller, callee] of graph.matchAll(/"f(\d+)" -> "f(\d+)"/g))
    callees.set(Number(caller), [...(callees.get(Number(caller)) ?? []), Number(callee)]);
  if (callees.size === 0) throw new Error("Binaryen's call graph could not be read.");
  return callees;
}

function split(): void {
  const wasm = readFileSync(`${engine}.wasm`);
  const symbols = readFileSync(`${engine}.mjs.symbols`, "utf8").matchAll(/^(\d+):(.*)$/gm);
  const names = new Map([...symbols].map(([, index, name = ""]) => [Number(index), name]));
  writeFileSync(named, withNames(wasm, new Map([...names.keys()].map((index) => [index, `f${index}`]))));
  const functions = lateFunctions({ ...functionsOf(wasm), names, callees: calleesIn(named) });
  const list = functions.map((index) => `f${index}`).join(",");
  // web/src/engine/module.ts knows these names.
  const links = ["--import-namespace=first", "--placeholder-namespace=late", "--export-prefix=%"];
  run("wasm-split", named, `--split-funcs=${list}`, ...links, "-o1", first, "-o2", late);
}

/** Binaryen can sort functions only by name, so each is named after its place. */
function reorder(file: string): void {
  const wasm = readFileSync(file);
  const places = similarOrder(functionsOf(wasm).bodies).map(
    (index, place) => [index, `f${String(place).padStart(6, "0")}`] as const,
  );
  writeFileSync(named, withNames(wasm, new Map(places)));
  run("wasm-opt", named, "--reorder-functions-by-name", "--optimize-level=2", "--shrink-level=2", "-o", file);
}

/** A second pass over flattened code finds what the link missed. Data stays whole, for moveLateData. */
function shrink(file: string): void {
  const passes = [
    "--traps-never-happen",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--coalesce-locals-learning",
    "--reorder-locals",
  ];
  run("wasm-opt", file, "--skip-pass=memory-packing", ...passes, "-o", file);
}

split();
shrink(first);
for (const file of [first, late]) reorder(file);
const parts = moveLateData(readFileSync(first), readFileSync(late));
writeFileSync(first, parts[0]);
writeFileSync(late, parts[1]);
