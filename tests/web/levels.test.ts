// Levels in the page: what is recorded of them, how they are kept, edited and linked.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./english.ts";
import * as edits from "../../web/src/levels/edits.ts";
import { openLevels, shotStreak, triesLeft, triesOf, tryLine } from "../../web/src/levels/record.ts";
import { shapes } from "../../web/src/levels/shapes.ts";
import { readSave, writeSave } from "../../web/src/saves/format.ts";
import { makeLink, readLink } from "../../web/src/saves/link.ts";
import { merge, newSave } from "../../web/src/saves/save.ts";
import { tableKey } from "../../web/src/saves/scores.ts";

const dated = (...keys) => Object.fromEntries(keys.map((key) => [key, 1]));
const empty = { data: { ship: { x: -60, y: 0, heading: 0 }, pieces: [] }, chosen: [] };

test("the first two levels without a star are open, however many have one", () => {
  const open = (...keys) => [...openLevels({ stars: dated(...keys) }, [..."abcde"])].join("");
  assert.deepEqual([open(), open("b:1"), open("b:1", "c:3"), open("e:2")], ["ab", "abc", "abcd", "abe"]);
});

test("a Daily shot has three tries, or fewer if one is perfect, and a streak is of days that were cleared", () => {
  const shots = dated(
    "20270101:1",
    "20270101:1:3:4:4",
    "20270102:1",
    "20270102:2",
    "20270102:2:1:4:4",
    "20270103:1",
    "20270103:1:0:1:4",
  );
  const tries = (date) => triesOf({ shots }, date);
  assert.deepEqual(
    [20270101, 20270102, 20270103, 20270104].map((date) => triesLeft(tries(date))),
    [0, 1, 2, 3],
  );
  assert.deepEqual([...tries(20270102), ...tries(20270103)].map(tryLine), ["✖️", "🟩🟩🟩🟩 ⭐", "🟩⬛⬛⬛"]);
  assert.deepEqual(
    [2, 3, 4].map((day) => shotStreak({ shots }, Date.UTC(2027, 0, day))),
    [2, 2, 0],
  );
});

test("two saves keep the later of each level, and a removed one stays removed", () => {
  const [a, b] = ["a", "b"].map((letter) => letter.repeat(16));
  const kept = (id, order, base64) => ({ id, order, base64, own: true });
  const mine = { ...newSave(), levels: [kept(a, 5, ""), kept(b, 1, "AAAA")] };
  const theirs = { ...newSave(), levels: [kept(a, 2, "BBBB"), kept(b, 3, "CCCC")] };
  const expected = [kept(a, 5, ""), kept(b, 3, "CCCC")];
  assert.deepEqual(merge(mine, theirs).levels, expected);
  assert.deepEqual(merge(merge(theirs, mine), newSave()).levels, expected);
  assert.deepEqual(readSave(writeSave({ save: mine })).save.levels, mine.levels);
});

test("a timed run is compared only with its like", () => {
  for (const board of ["classic", "voyage", "daily"]) {
    const keys = [undefined, 60, 90].map((seconds) => tableKey({ board, rules: 3, difficulty: 1, seconds }));
    assert.equal(new Set(keys).size, 3);
  }
});

test("a level's link survives a chat as a replay's does, and is not taken for one", () => {
  const bytes = Uint8Array.from({ length: 200 }, (_, index) => index * 37);
  const link = makeLink("https://example.test/", bytes, "level");
  assert.deepEqual(
    readLink(`Try this (${link.replace("#", "%23").replace(/.{70}/g, "$&\n> ")}).`, "level"),
    bytes,
  );
  assert.equal(readLink(link), undefined);
});

test("a shape keeps its form and stays in the field, wherever it is placed and however it is turned", () => {
  const span = ({ data: { pieces } }) =>
    Math.hypot(pieces[0].x - pieces.at(-1).x, pieces[0].y - pieces.at(-1).y);
  for (const shape of Object.keys(shapes).slice(1)) {
    let draft = edits.place(shape, "stone", { x: 79, y: -44 })(empty);
    const first = span(draft);
    for (const edit of [
      ...Array(30).fill(edits.turn(15)),
      edits.mirror("x"),
      edits.move({ x: -500, y: 500 }),
    ]) {
      draft = edit(draft);
      assert.ok(
        draft.data.pieces.every(({ x, y }) => Math.abs(x) <= 80 && Math.abs(y) <= 45),
        shape,
      );
      assert.ok(Math.abs(span(draft) - first) < 1e-6, shape);
    }
  }
});

test("mirroring turns faces, headings and orbits, and a full level takes no more", () => {
  const pieces = [{ x: 0, y: 0, kind: "mirror", tilt: 30, orbit: "clockwise" }];
  const { data } = edits.mirror("x")({ data: { ...empty.data, pieces }, chosen: [0, "ship"] });
  assert.deepEqual(data.pieces, [{ x: -60, y: 0, kind: "mirror", tilt: 150, orbit: "anticlockwise" }]);
  assert.deepEqual(data.ship, { x: 0, y: 0, heading: 180 });
  const ring = edits.place("ring", "ice", { x: 0, y: 0 });
  const full = Array(8)
    .fill(ring)
    .reduce((draft, edit) => edit(draft), empty);
  assert.throws(() => edits.copy(full), RangeError);
});
