// A page from anywhere in a board, and a player's place among their neighbours, on a large board against a small one.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { openDatabase } from "../../../web/server/boards/database/database.ts";
import { readAround, readEntries } from "../../../web/server/boards/entries.ts";
import { levels, mostChildren, positionOf } from "../../../web/server/boards/ranking.ts";
import { sqliteFiles, startPostgres } from "../../server/databases.ts";
import { compared, milliseconds } from "./figures.ts";

const [small, samples, board] = [10_000, 400, "bench"];
/** Random insertion leaves a B-tree's nodes this full. */
const width = Math.round(mostChildren * Math.LN2);

/** Player `n` has place `n + 1`. The top scores are far apart, and most of the rest tie. */
const scoreOf = (n) => Math.floor(2e9 / (1000 + n));
const firstSerial = 1e11;

/** Posting a million would take an hour, so this writes the two tables that are read, as posts would leave them. */
async function fill(db, size) {
  const upTo = (step) =>
    `with recursive numbers(n) as (select 0 union all select n + ${step} from numbers where n + ${step} < ${size})`;
  const position = `cast(${Number.MAX_SAFE_INTEGER} - 2000000000 / (1000 + n) as text) || cast(${firstSerial} + n as text)`;
  const run = (text) => sql.raw(text).execute(db);
  await run(`${upTo(1)} insert into entries
    select '${board}', ${position}, cast(n as text), 'bcdfghjkmn', 'Player ' || cast(n as text) from numbers`);
  for (const level of levels) {
    const [child, span] = [width ** level, width ** (level + 1)];
    const count = `(case when n + ${span} < ${size} then ${span} else ${size} - n end)`;
    await run(`${upTo(span)} insert into spans select '${board}', ${level},
      case when n = 0 then '' else ${position} end, ${count}, (${count} + ${child - 1}) / ${child} from numbers`);
  }
}

const reads = {
  async "a page of 50"(db, n) {
    const after = positionOf(scoreOf(n), firstSerial + n);
    const { entries } = await readEntries(db, board, { after, limit: 50 });
    assert.equal(entries[49].place, n + 51);
  },
  async "a player's place"(db, n) {
    const around = await readAround(db, board, `${n}`);
    assert.equal(around.find(({ own }) => own).place, n + 1);
  },
};

export async function measurePlaces(large) {
  const rows = {};
  for (const [kind, start] of Object.entries({ SQLite: sqliteFiles, PostgreSQL: startPostgres })) {
    const databases = await start();
    const sides = [];
    try {
      for (const size of [small, large]) {
        const location = await databases.create();
        sides.push({ size, database: await openDatabase(location, 0) });
        await sides.at(-1).database.write((db) => fill(db, size));
        await databases.query?.(location.url, "vacuum analyze"); // Or it would start by itself amid the samples.
      }
      for (const [name, read] of Object.entries(reads)) {
        const timed = ({ size, database }) =>
          milliseconds(() => database.read((db) => read(db, randomInt(size - 50))));
        const pairs = [];
        while (pairs.length < samples) pairs.push([await timed(sides[0]), await timed(sides[1])]);
        rows[`${kind}, ${name}: ${large} entries over ${small}`] = compared(pairs, 3);
      }
    } finally {
      for (const { database } of sides) await database.close();
      await databases.stop();
    }
  }
  return rows;
}
