// A save's text: what it survives, and what it says when it is refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  looksLikeSave,
  maxSaveBytes,
  readSave,
  readSaveFile,
  writeSave,
} from "../../web/src/saves/format.ts";
import { countRun } from "../../web/src/saves/lifetime.ts";
import { Problem } from "../../web/src/saves/problem.ts";
import { newSave } from "../../web/src/saves/save.ts";
import { boards, keepBest } from "../../web/src/saves/scores.ts";
import { names, oneRun, Random, released, score, unfinishedRun } from "./fixtures.ts";

function randomSave(random: Random) {
  const save = newSave();
  save.settings.name = random.pick(names);
  save.settings.shake = random.below(101) / 100;
  save.browser = score(0).id;
  save.tallies = countRun([], save.browser, { ...oneRun, score: random.below(2 ** 50) });
  save.scores = keepBest(
    Array.from({ length: 1 + random.below(8) }, () =>
      score(random.below(1e9), { board: random.pick(boards), name: random.pick(names) }),
    ),
  );
  const base64 = () => Buffer.from(random.bytes(random.below(60))).toString("base64");
  const replays = new Map(save.scores.map(({ id }) => [id, random.bytes(random.below(60))]));
  return { save, replays, unfinished: [unfinishedRun({ base64: base64(), ghost: base64() })] };
}

const sample = randomSave(new Random(1));
const exported = writeSave(sample, 2);

test("any save reads back as it was written, in ASCII", () => {
  const random = new Random(2);
  for (let round = 0; round < 200; round++) {
    const original = randomSave(random);
    const text = writeSave(original, random.pick([0, 2]));
    assert.match(text, /^[\n -~]*$/);
    assert.deepEqual(readSave(text), original);
  }
});

test("an export survives a text editor", () => {
  const sorted = (_: string, value: object) =>
    value.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  const edited = {
    "byte-order mark": Buffer.from(`\ufeff${exported}`),
    CRLF: Buffer.from(exported.replaceAll("\n", "\r\n")),
    "tabs, and escapes undone": Buffer.from(JSON.stringify(JSON.parse(exported), null, "\t")),
    "one line": Buffer.from(JSON.stringify(JSON.parse(exported))),
    "sorted keys": Buffer.from(JSON.stringify(JSON.parse(exported), sorted, 4)),
    "blank lines": Buffer.from(`\n\n${exported}\n\n`),
  };
  for (const [how, bytes] of Object.entries(edited)) {
    assert.deepEqual(readSaveFile(bytes), sample, how);
    assert.ok(looksLikeSave(bytes.subarray(0, 256)), how);
  }
});

test("a save in UTF-16 is told to be saved as UTF-8", () => {
  const encoded = {
    "UTF-16": Buffer.from(`\ufeff${exported}`, "utf16le"),
    "UTF-16, big-endian": Buffer.from(`\ufeff${exported}`, "utf16le").swap16(),
    "UTF-16 with no mark": Buffer.from(exported, "utf16le"),
  };
  for (const [how, bytes] of Object.entries(encoded)) {
    assert.throws(() => readSaveFile(bytes), /save it as UTF-8/, how);
    assert.ok(looksLikeSave(bytes.subarray(0, 256)), how);
  }
});

test("accents that an editor has decomposed are no alteration", () => {
  const save = newSave();
  save.settings.name = "Zoë";
  const decomposed = JSON.stringify(JSON.parse(writeSave({ save }))).normalize("NFD");
  assert.equal(readSave(decomposed).save.settings.name, "Zoe\u0308");
});

test("a save cut off at any point is called cut short", () => {
  for (let length = 1; length < exported.length; length++) {
    assert.throws(() => readSave(exported.slice(0, length)), /cut short/, `at ${length}`);
  }
});

test("no change of one character is ever misread", () => {
  const random = new Random(3);
  for (let round = 0; round < 3000; round++) {
    const at = random.below(exported.length);
    const changed = exported.slice(0, at) + random.pick(["", ...'019azE"{}[],:-. ']) + exported.slice(at + 1);
    let result: unknown;
    try {
      result = readSave(changed);
    } catch (error) {
      assert.ok(error instanceof Problem, `at ${at}: ${error}`);
      continue;
    }
    assert.deepEqual(result, sample, `at ${at}`);
  }
});

test("each kind of bad file is named", () => {
  const cases: [string, string, RegExp][] = [
    ["", "empty", /empty/],
    ["\ufeff \r\n", "empty", /empty/],
    ["SWRP\u0001\u0000", "other-kind", /a replay, not a save/],
    ["\u0089PNG", "other-kind", /not a Shardwake save/],
    ['{"name":"a package"}', "other-kind", /not a Shardwake save/],
    ["null", "other-kind", /not a Shardwake save/],
    ["[".repeat(100_000), "other-kind", /not a Shardwake save/],
    ['{"format":"shardwake-save","version":3,"anything":[]}', "newer", /newer version/],
    [exported.replace('"version": 2', '"version": "2"'), "altered", /version is not valid/],
    [exported.replace('"wave": 2', '"wave": 3'), "altered", /checksum/],
    [exported.replace('"wave": 2', '"wave": -2'), "altered", /data\.scores\[0\]\.wave/],
    [exported.replace('"wave": 2', '"wave": 2, "__proto__": 1'), "altered", /checksum/],
    [
      exported.replace('"wave": 2', `"wave": 2, "x": ${"[".repeat(9999)}${"]".repeat(9999)}`),
      "altered",
      /nested/,
    ],
    [exported.replace('"ghost": "', '"ghost": "!'), "altered", /unfinished\[0\]\.ghost/],
    [
      released("exported-save.json").replace('"wave": 3', '"wave": 3, "__proto__": 1'),
      "altered",
      /__proto__/,
    ],
    [released("exported-save.json").replace('"Space"', '"Tab"'), "altered", /checksum/],
    [exported.replace('"wave"', 'wave"'), "altered", /no longer valid JSON/],
  ];
  for (const [text, kind, message] of cases)
    assert.throws(() => readSaveFile(Buffer.from(text)), { kind, message });
});

test("what is beyond the limits is refused", () => {
  assert.throws(() => readSaveFile(new Uint8Array(maxSaveBytes + 1)), { kind: "too-large" });
  const file = JSON.parse(exported);
  file.data.scores = Array(5001).fill(file.data.scores[0]);
  assert.throws(() => readSave(JSON.stringify(file)), /data\.scores is not valid/);
});
