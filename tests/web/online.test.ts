// What the page reads from people and from other members.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newCode, readCode, roomLink, spacedCode } from "../../web/src/online/code.ts";
import { planMatch, readPlan, readProfile } from "../../web/src/online/plan.ts";

test("a code is found in a link or among digits, as people pass them on", () => {
  const code = newCode();
  assert.notEqual(newCode(), code);
  const link = roomLink("https://example.com/2024/game?private=1#old", code);
  assert.equal(link, `https://example.com/2024/game#room=${code}`);
  const wide = code.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  const dashed = spacedCode(code).replaceAll(" ", "\u200b–");
  for (const text of [
    code,
    ` ${spacedCode(code)}\n`,
    dashed,
    wide,
    `Join: <${link}>.`,
    encodeURIComponent(link),
  ])
    assert.equal(readCode(text), code, text);
  for (const text of ["", code.slice(1), `${code}0`, `${link}0`, `${code.slice(1)}O`])
    assert.equal(readCode(text), undefined, text);
});

test("whatever another member sends becomes a sound profile or plan", () => {
  const match = {
    id: 1,
    rules: 1,
    mode: "classic",
    members: ["a", "b"],
    ships: [9, 2],
    seed: -1,
    difficulty: "6",
  };
  for (const junk of [null, 7, "text", [], { name: {}, ship: 4, flying: 0.5, mode: "storm", match: [] }]) {
    assert.deepEqual(readProfile(junk), readProfile({}));
    assert.deepEqual(readPlan(junk), readPlan({}));
  }
  assert.equal(readProfile({ name: " \u202eAn\nn " }).name, "Ann");
  assert.ok(readProfile({ name: "x".repeat(200) }).name.length < 30);

  const { ships, seed, difficulty } = readPlan({ match }).match;
  assert.deepEqual([ships, seed, difficulty], [[0, 2], 0, 1]);
  for (const wrong of [{ rules: 999 }, { members: [] }, { members: ["a", "a"] }, { members: [..."abcde"] }])
    assert.equal(readPlan({ match: { ...match, ...wrong } }).match, null);
});

test("an assist reaches the match only if every player has it on", () => {
  const players = [
    { autoFire: true, autoShield: true },
    { autoFire: true, slow: true },
  ];
  const plan = planMatch(
    {},
    players.map((profile, id) => ({ id, profile: readProfile(profile) })),
  );
  assert.deepEqual([plan.autoFire, plan.autoShield, plan.slow], [true, false, undefined]);
});
