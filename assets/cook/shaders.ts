// Resolves each shader's #include lines, and drops its comments and spare spaces.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function expand(folder: string, file: string): string {
  const source = readFileSync(join(folder, file), "utf8");
  return source.replace(/^#include "(.+)"/gm, (_, included: string) => expand(folder, included));
}

export function minify(source: string): string {
  const lines = source.split("\n").map((line) => line.replace(/\/\/.*/, "").trim());
  return lines
    .map((line) => (line.startsWith("#") ? `\n${line}\n` : `${line} `))
    .join("")
    .replace(/ +/g, " ")
    .replace(/ ?([,;(){}=*/<>?:&|]) ?/g, "$1")
    .trim();
}

/** By the name that C++ knows it by: mesh.vert is mesh_vert. */
export function readShaders(folder: string): Map<string, string> {
  const files = readdirSync(folder).filter((file) => /^\w+\.(vert|frag)$/.test(file));
  return new Map(files.sort().map((file) => [file.replace(".", "_"), minify(expand(folder, file))]));
}
