import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { wasmIds } from "../../assets/cook/words.ts";
import { lettersMissing } from "../../scripts/fonts.ts";
import { readLocale, translatable, translations } from "../../scripts/languages.ts";
import { argumentsOf, foreignArgument, isPlain } from "../../web/src/language/arguments.ts";
import { readMessages } from "../../web/src/language/owners.ts";
import { translator } from "../../web/src/messages.ts";

const english = translatable();
const plainIds = wasmIds(english);
const known = Object.fromEntries(Object.entries(english).map(([id, text]) => [id, argumentsOf(text)]));
const glossary = (code) => JSON.parse(readFileSync(`assets/locales/glossary/${code}.json`, "utf8"));

const within = (elements) =>
  elements.flatMap((element) => [
    element,
    ...within(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);
const choicesOf = (text) =>
  within(parse(text))
    .filter(({ type }) => type === TYPE.select)
    .flatMap(({ value, options }) => Object.keys(options).map((option) => `${value}=${option}`));

/** What is wrong with one translated message, if anything. */
function faultOf(code, id, text) {
  if (!(id in english)) return "is not in the English";
  if (typeof text !== "string" || !text.trim()) return "is missing";
  try {
    parse(text);
  } catch (error) {
    return `is not ICU: ${error.message}`;
  }
  const lost = Object.keys(known[id]).find((name) => !(name in argumentsOf(text)));
  const foreign = foreignArgument(text, known[id]);
  if (lost ?? foreign) return `does not have the English's {${lost ?? foreign}}`;
  if (plainIds.includes(id) && !isPlain(text))
    return "is drawn by the engine, which has no plurals or choices";
  const choice = choicesOf(english[id]).find((each) => !choicesOf(text).includes(each));
  if (choice) return `lacks the choice ${choice}`;
  const rules = new Intl.PluralRules(code);
  const forms = [1, 2, 5, 21].map((count) => rules.select(count));
  const plurals = within(parse(text)).filter(
    ({ type, pluralType }) => type === TYPE.plural && pluralType === "cardinal",
  );
  const form = forms.find((each) =>
    plurals.some(
      ({ options }) => Object.keys(options).some((key) => /^(one|few|many)$/.test(key)) && !(each in options),
    ),
  );
  if (form) return `lacks the plural form "${form}"`;
  // A line of the HUD holds 192 bytes, with its arguments.
  if (/^(hud|things)\./.test(id) && Buffer.byteLength(text) > 170) return "is too long for the HUD";
  return undefined;
}

for (const code of translations) {
  test(`${code} has every message, with the arguments of the English`, () => {
    const locale = readLocale(code);
    const faults = Object.keys({ ...english, ...locale }).flatMap((id) => {
      const fault = faultOf(code, id, locale[id]);
      return fault ? `${id} ${fault}` : [];
    });
    assert.deepEqual(faults, []);
  });

  test(`${code} has the whole glossary, and one word for the lance`, () => {
    assert.deepEqual(Object.keys(glossary(code)), Object.keys(glossary("en")));
    const stem = glossary(code).lance.toLowerCase().slice(0, 3);
    const locale = readLocale(code);
    const says = (id) => /\blances?\b/i.test(english[id].replace(/\{\w+/g, ""));
    assert.deepEqual(
      Object.keys(english).filter((id) => says(id) && !locale[id]?.toLowerCase().includes(stem)),
      [],
    );
  });

  test(`${code} has a glyph for every letter`, async () => {
    const text = Object.values(readLocale(code)).join("");
    assert.equal(await lettersMissing(code, text + text.toLocaleUpperCase(code)), "");
  });
}

test("those checks fail on what they are for", async () => {
  assert.match(faultOf("es", "hud.wave", undefined), /missing/);
  assert.match(faultOf("es", "hud.wave", "OLEADA"), /\{wave\}/);
  assert.match(faultOf("es", "hud.wave", "{wave} {ola}"), /\{ola\}/);
  assert.match(faultOf("es", "hud.wave", "{wave, plural, other {#}}"), /no plurals/);
  assert.match(faultOf("ru", "common.absences", "{count, plural, one {#} other {#}}"), /"few"/);
  assert.match(faultOf("es", "medal.next", "{points} {medal, select, other {oro}}"), /medal=bronze/);
  assert.equal(await lettersMissing("es", "añЖ"), "Ж");
});

const read = (file) =>
  readMessages(
    Buffer.from(typeof file === "string" || Buffer.isBuffer(file) ? file : JSON.stringify(file)),
    known,
    plainIds,
  );

test("an owner's text stays text, and a tag that the game gives still works", () => {
  const { messages, faults } = read({
    "common.play": "<img src=x> <b>Go</b>",
    "invite.from": "<i><name></name></i>",
  });
  const t = translator("en", messages);
  assert.deepEqual(faults, []);
  assert.equal(t("common.play"), "<img src=x> <b>Go</b>");
  assert.equal([t("invite.from", { name: () => "Ada" })].flat().join(""), "<i>Ada</i>");
});

test("each fault in an owner's file is named, and the sound messages are kept", () => {
  const { messages, faults } = read({
    "common.play": "Go",
    "common.paly": "Go",
    constructor: "Go",
    "common.back": 3,
    "common.close": "{",
    "common.help": "{who}",
    "invite.from": "{name}",
    "common.best": "{score, number, ::currency/E}",
    "hud.wave": "{wave, plural, other {#}}",
  });
  assert.deepEqual(messages, { "common.play": "Go" });
  const wanted = [
    /paly" is not one/,
    /constructor" is not one/,
    /back" must be text/,
    /close" is not valid ICU/,
    /help" cannot use \{who\}/,
    /from" cannot use \{name\}/,
    /best" is not valid ICU/,
    /wave" can have only plain/,
  ];
  assert.equal(faults.length, wanted.length);
  for (const [at, fault] of faults.entries()) assert.match(fault, wanted[at]);
});

test("an owner's file as editors save it is read, or its cause is named", () => {
  const text = '{\r\n\t"common.play": "Jugué"\r\n}\r\n';
  assert.deepEqual(read(`\ufeff${text}`), { messages: { "common.play": "Jugué" }, faults: [] });
  for (const file of [Buffer.from(text, "latin1"), Buffer.from(`\ufeff${text}`, "utf16le")])
    assert.match(read(file).faults[0], /UTF-8/);
  for (const file of ["", "<!doctype html>", '{"common.play": "Go",}'])
    assert.match(read(file).faults[0], /not JSON/);
  for (const file of ["[]", "null"]) assert.match(read(file).faults[0], /object/);
});
