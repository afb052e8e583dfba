import "./english.ts";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readLevels } from "../../assets/cook/levels.ts";
import table from "../../assets/medals.json" with { type: "json" };
import { Refusal } from "../../web/src/boards/client.ts";
import { Outbox } from "../../web/src/boards/outbox.ts";
import { latestRules } from "../../web/src/engine/bridge.ts";
import { challengeLink, readChallenge } from "../../web/src/runs/challenge-link.ts";
import { marksOf, medalOf } from "../../web/src/runs/medals.ts";
import { Shelf } from "../../web/src/saves/shelf.ts";

const base = "https://example.com/";
const plain = {
  rules: 3,
  seed: 0,
  players: 1,
  endless: false,
  score: 0,
  name: "",
  assisted: false,
  practice: false,
  bot: false,
};
const defined = (object) => JSON.parse(JSON.stringify(object));
const longest = readLevels("assets/levels")
  .map(([id]) => id)
  .sort((a, b) => b.length - a.length)[0];

test("a challenge of any mode, options and name adds at most 120 characters, and reads back", () => {
  const challenges = [
    {
      mode: "voyage",
      seed: 2 ** 32 - 1,
      players: 4,
      ship: "swift",
      difficulty: 6,
      endless: true,
      seconds: 3600,
      score: 2 ** 40 - 1,
      assisted: true,
      practice: true,
      bot: true,
    },
    { mode: "duel", players: 3, pilot: "nearest", ship: "kestrel" },
    { mode: "classic", rules: 1 },
    { mode: "daily", seed: 20261231 },
    { mode: "trick", level: longest, seconds: 9 },
  ];
  for (const challenge of challenges)
    for (const name of [
      "",
      "Ada",
      "Z".repeat(40),
      "Ж".repeat(40),
      "星".repeat(40),
      "👩‍🚀".repeat(8),
      "é".normalize("NFD").repeat(20),
    ]) {
      const sent = { ...plain, ...challenge, name };
      const link = challengeLink(base, sent);
      assert.ok(link.length - base.length <= 120 && /#beat=[a-z\d]+$/i.test(link), link);
      const read = readChallenge(`Try this: (${link}).`);
      assert.deepEqual(defined({ ...read, name }), sent);
      assert.ok(
        read.name === name || (read.name.length > 18 && name.startsWith(read.name.slice(0, -1))),
        read.name,
      );
      if (/^[ -~]*$/.test(name)) assert.equal(read.name, name);
    }
});

test("a challenge's link as it was first written still opens", () => {
  assert.deepEqual(defined(readChallenge("https://example.com/#beat=1vnLMymwU1SllzKkIsJraxLrmW1nT0bWZe")), {
    ...plain,
    mode: "voyage",
    seed: 7,
    ship: "heron",
    difficulty: 2,
    score: 412_300,
    name: "Zoë",
  });
});

test("a challenge that is cut, changed, newer or made up is refused by its cause", () => {
  const link = challengeLink(base, { ...plain, mode: "dodge", seed: 77, name: "Ada", score: 500 });
  const start = link.indexOf("1v") + 2;
  for (let at = start; at < link.length - 2; at++) {
    assert.throws(() => readChallenge(link.slice(0, at)), { kind: "altered" });
    assert.throws(
      () => readChallenge(link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1)),
      { kind: "altered" },
    );
  }
  assert.throws(() => readChallenge(link.replace("=1v", "=2v")), { kind: "newer" });
  assert.throws(() => readChallenge(challengeLink(base, { ...plain, mode: "dodge", rules: 200 })), {
    kind: "newer",
  });
  assert.throws(() => readChallenge(`#beat=1v${"a".repeat(1e6)}Ze`), { kind: "altered" });
  for (const madeUp of [
    { mode: "dodge", players: 3 },
    { mode: "storm", seconds: 9999 },
    { mode: "trick", level: "/x.json" },
    { mode: "trick" },
  ])
    assert.throws(() => readChallenge(challengeLink(base, { ...plain, ...madeUp })), { kind: "altered" });
});

test("every mode, difficulty and time limit of today's rules has three rising medals", () => {
  assert.equal(table.rules, latestRules);
  for (const mode of ["voyage", "classic", "dodge", "storm"])
    for (const difficulty of [0, 1, 2, 3, 4, 5, 6])
      for (const seconds of [0, 10, 30, 45, 200, 3600]) {
        const contest = { mode, rules: latestRules, difficulty, seconds };
        const [bronze, silver, gold] = marksOf(contest);
        assert.ok(bronze > 0 && bronze < silver && silver < gold, JSON.stringify(contest));
        assert.deepEqual(medalOf({ ...contest, score: silver - 1 }), {
          medal: "bronze",
          next: { medal: "silver", points: 1 },
        });
        assert.deepEqual(defined(medalOf({ ...contest, score: gold })), { medal: "gold" });
        assert.deepEqual(medalOf({ ...contest, score: gold, practice: true }), {});
      }
  const duel = (pilot, winner, wins) =>
    medalOf({ mode: "duel" }, { players: 2, bots: 1, pilot, winner, wins }).medal;
  assert.deepEqual(
    [
      duel("novice", 0, [3, 0]),
      duel("expert", 0, [3, 1]),
      duel("expert", 0, [3, 0]),
      duel("expert", 1, [2, 3]),
    ],
    ["bronze", "silver", "gold", undefined],
  );
});

test("a post waits through passing refusals, with or without room to store it, and ends at a final one", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const answers = [new Refusal("busy", 60), new Refusal("unreachable"), new Refusal("closed")];
  const client = { server: base, post: () => Promise.reject(answers.shift()) };
  const late = [];
  const blocked = new Shelf(() => assert.fail());
  const outbox = new Outbox(
    client,
    blocked,
    "post-",
    (delivery) => late.push(delivery),
    new AbortController().signal,
  );
  assert.equal((await outbox.send(Uint8Array.of(1), "Ada", "key")).stored, false);
  const pass = async (seconds) => {
    t.mock.timers.tick(seconds * 1000);
    await new Promise(setImmediate);
    return answers.length;
  };
  assert.deepEqual([await pass(59), await pass(1), await pass(10), await pass(999)], [2, 1, 0, 0]);
  assert.deepEqual(
    late.map(({ refused }) => refused.said),
    [["refused.closed"]],
  );
});
