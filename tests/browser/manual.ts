import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The first block of code in that language under a heading of the manual, so that the tests run what it shows. */
export function example(page: string, heading: string, language = "js"): string {
  const section = readFileSync(`docs/${page}.md`, "utf8")
    .split(/^#+ /m)
    .find((part) => part.startsWith(`${heading}\n`));
  const code = new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(section ?? "")?.[1];
  assert.ok(code, `${page}.md has no example under "${heading}"`);
  return code;
}
