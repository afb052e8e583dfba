import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { wordsHeader } from "../../assets/cook/words.ts";
import { compileCatalogue, idsIn, readCatalogue, typesFile, typesOf } from "../../scripts/messages.ts";
import { addEnglish, translator } from "../../web/src/messages.ts";

test("the committed types are those of the catalogue", () => {
  assert.equal(readFileSync(typesFile, "utf8"), typesOf(readCatalogue()));
});

test("each kind of argument has its type, however deep it lies", () => {
  const text = "{n, plural, one {<b>{who}</b>} other {{at, time, ::jm}}} {kind, select, other {{m, number}}}";
  assert.match(
    typesOf({ "a.plain": "Plain", "a.all": text }),
    /= {\n {2}"a.all": { at: Date; b: \(content: string\[\]\) => unknown; kind: string; m: number; n: number; who: string };\n}/,
  );
});

test("a broken message is named", () => {
  for (const use of [compileCatalogue, typesOf])
    assert.throws(
      () => use({ "a.fine": "Fine", "a.broken": "{n, plural, one {x}" }),
      /a\.broken is not valid/,
    );
});

test("a file gets the messages that it names, and no others", () => {
  const ids = ["a.one", "a.one.more", "a.two", "b.x.label", "b.x.hint", "b.y.label"];
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code.
  assert.deepEqual(idsIn('t("a.one"); t(`b.${on ? x.y : z}.label`)', ids), [
    "a.one",
    "b.x.label",
    "b.y.label",
  ]);
  assert.deepEqual(idsIn("nothing", ids), []);
});

test("plurals and numbers follow the language, and a missing message is English", () => {
  addEnglish(compileCatalogue({ "t.ships": "{n, plural, one {# ship} other {# ships}}", "t.only": "Only" }));
  const words = { "t.ships": "{n, plural, one {# корабль} few {# корабля} other {# кораблей}}" };
  const [en, ru] = [translator("en"), translator("ru", compileCatalogue(words))];
  assert.deepEqual([en("t.ships", { n: 1 }), en("t.ships", { n: 1021 })], ["1 ship", "1,021 ships"]);
  assert.deepEqual([ru("t.ships", { n: 22 }), ru("t.only")], ["22 корабля", "Only"]);
});

test("C++ gets its messages with numbered arguments, and one that it cannot say is named", () => {
  const header = wordsHeader({
    "hud.a": '{b}1 "{a, number}" {b}',
    "things.x.detail": "It's",
    "title.name": "No",
  });
  assert.deepEqual(header.slice(2, 5), [
    String.raw`"\f"`,
    String.raw`"\0011 \"\002\" \001\f"`,
    String.raw`"It's\f"`,
  ]);
  assert.ok(header.includes("inline constexpr Word a{1};"));
  assert.ok(header.includes(`{"x", {0}, {2}, {0}, {0}},`) && !header.join().includes("No"));
  for (const [id, text] of [
    ["hud.b", "{n, plural, other {#}}"],
    ["hud.c", "é"],
    ["things.x.tilte", "X"],
  ])
    assert.throws(() => wordsHeader({ [id]: text }), new RegExp(id));
});

test("the catalogue has no message that nothing says", () => {
  const all = Object.keys(JSON.parse(readFileSync("assets/locales/en.json", "utf8")));
  const read = (pattern) =>
    globSync(pattern)
      .map((file) => readFileSync(file, "utf8"))
      .join("\n");
  const [page, cpp] = [read("web/src/**/*.{ts,tsx}"), read("src/**/*.cpp")];
  const named = new Set(idsIn(page, all));
  const isSaid = (id) => {
    const [group, name] = id.split(".");
    if (group === "things") return readFileSync("src/view/looks.cpp", "utf8").includes(`"${name}"`);
    return named.has(id) || new RegExp(`words::${group === "hud" ? "" : `${group}::`}${name}\\b`).test(cpp);
  };
  assert.deepEqual(
    all.filter((id) => !isSaid(id)),
    [],
  );
});
