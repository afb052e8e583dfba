import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, resolve } from "node:path";
import { test } from "node:test";
import { Script } from "node:vm";
import { bundleInParts, bundleToText, styleSheet } from "../../scripts/bundle.ts";

test("no style sheet nests its rules, which Safari 16.4 could not read", async () => {
  const sheets = globSync("web/src/**/*.css");
  assert.ok(sheets.length > 5);
  for (const file of sheets) {
    const open = [];
    for (const [, prelude, brace] of (await styleSheet(resolve(file))).matchAll(/([^{};]*)([{}])/g)) {
      if (brace === "}") open.pop();
      else {
        assert.ok(
          open.every((outer) => outer.startsWith("@")),
          `${file} nests ${prelude} in ${open}`,
        );
        open.push(prelude);
      }
    }
  }
});

test("late modules, however many and however they share, leave the first download whole", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/shardwake-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const numbers = [0, 1, 2, 3, 4, 5];
  const sources = {
    "package.json": '{ "type": "module" }',
    "script.ts": 'import("./main.ts").then((main) => main.run()).then(console.log);',
    "main.ts": `${numbers.map((n) => `import { uses as u${n} } from "./shared${n}.ts";`).join("")}
      export async function run() {
        const late = await Promise.all([${numbers.map((n) => `import("./late${n}.ts")`)}]);
        return [await Promise.all(late.map((one) => one.use())), [${numbers.map((n) => `u${n}.length`)}]].join(" ");
      }`,
    "later.ts": 'import text from "./words.txt"; export const size = text.length;',
    "words.txt": "1234567",
  };
  for (const n of numbers) {
    sources[`shared${n}.ts`] = "export const uses = [];";
    sources[`late${n}.ts`] = `import { uses } from "./shared${n}.ts";
      export const use = async () => uses.push("only late") + (await import("./later.ts")).size;`;
  }
  for (const [name, text] of Object.entries(sources)) writeFileSync(`${folder}/${name}`, text);
  const run = (file) => execFileSync(process.execPath, [`${folder}/${file}`], { encoding: "utf8" }).trim();
  const expected = "8,8,8,8,8,8 1,1,1,1,1,1";

  const { files, first } = await bundleInParts(`${folder}/script.ts`, [`${folder}/main.ts`]);
  for (const file of files) writeFileSync(`${folder}/${basename(file.path)}`, file.contents);
  assert.equal(run("script.js"), expected);
  assert.doesNotThrow(() => new Script(files[0].text), "it is a classic script too");
  assert.ok(first.length <= 3, String(first));
  for (const { path, text } of files)
    assert.ok(!(first.includes(basename(path)) && text.includes("only late")));

  writeFileSync(`${folder}/whole.js`, await bundleToText(`${folder}/script.ts`));
  assert.equal(run("whole.js"), expected);
});
