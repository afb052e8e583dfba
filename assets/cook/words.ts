// node words.ts CATALOGUE OUTPUT: writes the messages that C++ says as the header OUTPUT. `hud.wave` becomes
// `words::wave`, any other group a namespace, and `things.ID.PART` a table. In a text, the bytes 1 to 4 stand for
// its arguments, in the order that the English first names them.
import { readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { update } from "./embed.ts";

export const inWasm = /^(hud|things|unplayable|window)\./;

const thingParts = ["title", "detail", "new_phase", "laser_detail"];

function literal(id: string, message = ""): string {
  const names: string[] = [];
  const parts = parse(message).map((part) => {
    if (part.type === TYPE.literal) return JSON.stringify(part.value).slice(1, -1);
    if (part.type !== TYPE.argument && part.type !== TYPE.number)
      throw new Error(`The message ${id} can have only plain arguments and numbers.`);
    if (!names.includes(part.value)) names.push(part.value);
    return `\\00${names.indexOf(part.value) + 1}`;
  });
  if (/[^\n -~]/.test(message)) throw new Error(`The message ${id} has a letter that the HUD's font lacks.`);
  return parts.join("");
}

/** By their places in C++, where the first is the empty message. The native window's own are always English. */
export const wasmIds = (catalogue: Record<string, string>): string[] => [
  "",
  ...Object.keys(catalogue).filter((id) => inWasm.test(id) && !id.startsWith("window.")),
];

export function wordsHeader(catalogue: Record<string, string>): string[] {
  const ids = wasmIds(catalogue);
  const word = (id: string) => `{${Math.max(ids.indexOf(id), 0)}}`;
  const things = new Set<string>();
  const constants = Object.keys(catalogue).flatMap((id) => {
    const [group, name = "", part = ""] = id.split(".");
    if (!inWasm.test(id)) return [];
    if (group === "things" && thingParts.includes(part)) {
      things.add(name);
      return [];
    }
    if (part) throw new Error(`The message ${id} has no place in C++.`);
    const constant = ids.includes(id)
      ? `inline constexpr Word ${name}${word(id)};`
      : `inline constexpr std::string_view ${name} = "${literal(id, catalogue[id])}";`;
    return group === "hud" ? constant : `namespace ${group} { ${constant} }`;
  });
  const row = (name: string) => thingParts.map((part) => word(`things.${name}.${part}`));
  return [
    '#pragma once\n#include "engine/core/message.hpp"\nnamespace shardwake::words {',
    "inline constexpr std::string_view english =",
    ...ids.map((id) => `"${literal(id, catalogue[id])}\\f"`),
    ";\nusing Word = Message<english>;",
    ...constants,
    `struct Thing { std::string_view id; Word ${thingParts.join(", ")}; };`,
    "inline constexpr Thing things[] = {",
    ...[...things].map((name) => `{"${name}", ${row(name).join(", ")}},`),
    "};\n}",
  ];
}

if (import.meta.main) {
  const [catalogue = "", output = ""] = process.argv.slice(2);
  update(output, wordsHeader(JSON.parse(readFileSync(catalogue, "utf8"))));
}
