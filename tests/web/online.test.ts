// What the page reads from people and from other members.
import assert from "node:assert/strict";
import { test } from "node:test";
import { defaultLimits } from "../../web/server/limits.ts";
import { newCode, readCode, roomLink, spacedCode } from "../../web/src/online/code.ts";
import { planMatch, readPlan, readProfile, termsFor } from "../../web/src/online/plan.ts";

test("a code is found in a link or among digits, as people pass them on", () => {
  const code = newCode();
  assert.notEqual(newCode(), code);
  const link = roomLink("https://example.com/2024/game", code);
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

test("a code is read in the digits of every script", () => {
  const code = "909876543210";
  const systems = Intl.supportedValuesOf("numberingSystem");
  assert.ok(["arab", "arabext", "deva", "thai", "hanidec", "mathmono"].every((one) => systems.includes(one)));
  for (const numberingSystem of systems) {
    const written = new Intl.NumberFormat("en", { numberingSystem }).format(Number(code));
    assert.equal(readCode(written), code, numberingSystem);
  }
  assert.equal(readCode("\u200f٩٠٩٨ ۷۶۵۴ー３２１零"), code);
  assert.equal(readCode(`https://example.com/#room=${code}一緒に`), code);
});

test("whatever another member sends becomes a sound profile or plan", () => {
  const match = {
    id: 1,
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
  // Half a surrogate pair is the longest thing in JSON.
  const most = 2 ** 31 - 1;
  const fullest = readProfile({
    name: "\ud800".repeat(200),
    visit: most,
    flying: most,
    kept: most,
    serial: most,
  });
  assert.ok(JSON.stringify(fullest).length <= defaultLimits.profileBytes);

  const { ships, seed, difficulty } = readPlan({ match }).match;
  assert.deepEqual([ships, seed, difficulty], [[0, 2], 0, 1]);
  for (const wrong of [{ bots: 3 }, { members: [] }, { members: ["a", "a"] }, { members: [..."abcde"] }])
    assert.equal(readPlan({ match: { ...match, ...wrong } }).match, null);
});

const playersOf = (...profiles) => profiles.map((profile, id) => ({ id, profile: readProfile(profile) }));
const matchOf = (plan, players) =>
  planMatch({ id: 1, seed: 7, ...termsFor(readPlan(plan), players) }, players);

test("an assist or a difficulty reaches the match only if every player has it", () => {
  const players = playersOf(
    { autoFire: true, autoShield: true, opened: 6 },
    { autoFire: true, slow: true, opened: 2 },
  );
  const plan = matchOf({ difficulty: 5 }, players);
  assert.deepEqual([plan.autoFire, plan.autoShield, plan.slow, plan.difficulty], [true, false, undefined, 2]);
  assert.equal(matchOf({ difficulty: 5, fixed: true }, players).difficulty, 5);
});

test("bots take only a Duel's empty seats, and each player keeps the ship picked", () => {
  const three = playersOf({ ship: 2 }, { ship: 0 }, { ship: 3 });
  const duel = matchOf({ mode: "duel", bots: 3 }, three);
  assert.deepEqual([duel.bots, duel.ships.length, duel.ships.slice(0, 3)], [1, 4, [2, 0, 3]]);
  assert.equal(matchOf({ mode: "duel" }, playersOf({})).bots, 1);
  assert.equal(matchOf({ mode: "voyage", bots: 3 }, three).bots, 0);
});
