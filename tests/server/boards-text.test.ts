// Text that people type: players' names, and the operator's file of boards.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { readContests } from "../../web/server/boards/contests.ts";
import { cleanName } from "../../web/server/boards/names.ts";
import { readCatalogue } from "../../web/server/verifier/engine.ts";
import { temporaryFolder } from "./poster.ts";

test("a name keeps its script and its emoji", () => {
  const names = [
    "Zoë",
    "Nguye\u0302\u0303n",
    "山田 太郎",
    "محمد",
    "می\u200cخواهم",
    "श्रीकृष्ण",
    "น้ำผึ้ง",
    "ကြော်",
    "བསྒྲུབས",
  ];
  const emoji = [
    "👩🏽‍🚀",
    "🏳️‍🌈",
    "🇧🇷",
    "1️⃣",
    "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
    "👩‍❤️‍💋‍👨",
  ];
  for (const name of [...names, ...emoji, "<b>&'\"", ""]) assert.equal(cleanName(name), name);
});

test("a name cannot leave its line, turn its neighbours round or pile up over them", () => {
  for (const [typed, kept] of [
    [" a\r\n\tb\u2028c\u0085d\0 ", "a b c d"],
    ["\u001b[2Jx", "[2Jx"],
    ["a\u202eb\u2066c\u200f\u061c\ufeff\u00ad", "abc"],
    ["\u0301\u200d a", "a"],
    ["a\u0300\u0301\u0302\u0303\u0304", "a\u0300\u0301"],
    ["a\u0300\u200d\u0301\u200d\u0302\u202a\u0303", "a\u0300\u200d\u0301\u200d"],
    [`ก${"\u0e49".repeat(30)}`, "ก\u0e49"],
    ["a\ud83d", "a"],
  ])
    assert.equal(cleanName(typed), kept);
});

const catalogue = readCatalogue();
const board = { id: "weekend", title: "Weekend", challenge: { mode: "voyage" } };

function read(t, content, begun = []) {
  const file = `${temporaryFolder(t)}/boards.json`;
  writeFileSync(
    file,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return readContests(file, catalogue, new Map(begun));
}

test("a file of boards is read as editors save it", async (t) => {
  const typed = `\ufeff${JSON.stringify([{ ...board, title: "Été", closes: null }], null, 2).replaceAll("\n", "\r\n")}`;
  for (const content of [typed, Buffer.from(typed, "utf16le"), `{ "boards": ${typed.slice(1)} }`])
    assert.deepEqual(await read(t, content), [
      { ...board, title: "Été", challenge: { mode: "voyage", rules: 3 } },
    ]);
  const [shot] = await read(t, [{ ...board, challenge: { level: 20270109 } }]);
  assert.deepEqual(shot.challenge, { mode: "trick", level: "20270109", rules: 3 });
});

test("a time is taken in its zone", async (t) => {
  for (const opens of [
    "2027-01-09T18:00Z",
    "2027-01-09 18:00:00 UTC",
    "2027-01-09T20:00+02:00",
    "2027-01-09t13:00-0500",
  ])
    assert.equal((await read(t, [{ ...board, opens }]))[0].opens, "2027-01-09T18:00:00.000Z");
});

test("a board that has runs keeps its rules version through an upgrade", async (t) => {
  const [{ challenge }] = await read(t, [board], [["weekend", { mode: "voyage", rules: 2 }]]);
  assert.equal(challenge.rules, 2);
});

test("each mistake names its board and its field", async (t) => {
  const challenge = (fields) => ({ challenge: { mode: "voyage", ...fields } });
  for (const [change, words] of [
    [{ id: "My board" }, "id must be"],
    [{ id: "classic-r3" }, "id is kept"],
    [{ id: "cup-assisted" }, "id is kept"],
    [{ id: "first" }, "id is that of an earlier board"],
    [{ title: undefined }, "title is missing"],
    [{ title: undefined, titel: "x" }, "titel is unknown. The fields are id, title,"],
    [{ opens: "9/1/2027" }, "opens must be a day"],
    [{ opens: "2027-02-30" }, "opens must be a day"],
    [{ opens: "2027-01-09T18:00" }, "opens must be a day .* with its zone"],
    [{ closes: "2027-01-09T25:00Z" }, "closes must be a day"],
    [{ opens: "2027-01-09", closes: "2027-01-08" }, "closes must be later"],
    [{ challenge: "voyage" }, "challenge must be an object"],
    [{ challenge: {} }, "challenge.mode is missing"],
    [challenge({ mode: "Voyage" }), "challenge.mode must be one of"],
    [challenge({ mode: "duel" }), "challenge.mode cannot be duel"],
    [challenge({ sead: 7 }), "challenge.sead is unknown"],
    [challenge({ seed: "7" }), "challenge.seed must be a whole number"],
    [challenge({ rules: 4 }), "challenge.rules must be from 1 to 3"],
    [challenge({ difficulty: 7 }), "challenge.difficulty must be from 0 to 6"],
    [challenge({ seconds: 3601 }), "challenge.seconds must be from 1 to 3600"],
    [challenge({ level: "needle" }), "challenge.level does not go with"],
    [challenge({ mode: "classic", ship: "heron" }), "challenge.ship does not go with"],
    [challenge({ mode: "storm", players: 2 }), "challenge.players must be"],
    [challenge({ mode: "daily", seed: 7 }), "challenge.seed must be a date"],
    [challenge({ mode: "trick", level: "nowhere" }), "challenge.level must be an id"],
  ])
    await assert.rejects(
      read(t, [
        { ...board, id: "first" },
        { ...board, ...change },
      ]),
      new RegExp(`boards.json, board 2 \\(".*"\\): ${words}`),
    );
  await assert.rejects(read(t, '[\n{"id": "a",}]'), /boards.json: it is not JSON.*line 2/);
  await assert.rejects(read(t, board), /must be a list/);
  await assert.rejects(read(t, Buffer.from('["Été"]', "latin1")), /not UTF-8/);
  await assert.rejects(readContests("nowhere.json", catalogue, new Map()), /nowhere.json: ENOENT/);
});
