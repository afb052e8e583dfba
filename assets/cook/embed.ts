// Writes bytes and texts as C++ constants in the namespace shardwake::cooked.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** Leaves an unchanged file alone, so that nothing recompiles for it. */
export function update(path: string, lines: string[]): void {
  const text = `// Written by assets/cook.\n${lines.join("\n")}\n`;
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

/** Writes OUTPUT.hpp and OUTPUT.cpp. */
export function embed(output: string, constants: Record<string, Uint8Array | string>): void {
  const [declarations, definitions]: [string[], string[]] = [[], []];
  for (const [name, value] of Object.entries(constants)) {
    if (typeof value === "string") {
      declarations.push(`extern const char ${name}[];`);
      definitions.push(`const char ${name}[] = ${JSON.stringify(value)};`);
    } else {
      declarations.push(`extern const std::span<const uint8_t> ${name};`);
      definitions.push(`constexpr uint8_t ${name}_bytes[] = {${value}};`);
      definitions.push(`const std::span<const uint8_t> ${name} = ${name}_bytes;`);
    }
  }
  const open = "namespace shardwake::cooked {";
  update(`${output}.hpp`, ["#pragma once\n#include <cstdint>\n#include <span>", open, ...declarations, "}"]);
  update(`${output}.cpp`, [`#include "${basename(output)}.hpp"`, open, ...definitions, "}"]);
}
