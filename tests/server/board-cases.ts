// What the boards do, whichever database holds them. `create()` gives an empty one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openDatabase } from "../../web/server/boards/database/database.ts";
import { refreshEntry } from "../../web/server/boards/entries.ts";
import { placeOf, plantSpans, positionOf, recount } from "../../web/server/boards/ranking.ts";
import { openBoards } from "./poster.ts";
import {
  edited,
  flags,
  fly,
  golden,
  released,
  shortBoard,
  shortRuns,
  unmarked,
  withFlags,
} from "./replays.ts";

const refusal = ({ status, error }) => [status, error];

export function testBoards(create) {
  test("a run is played, ranked, served back and deleted by its key alone", async (t) => {
    const server = await openBoards(t, await create());
    const { replay, result } = fly("run --mode voyage --seed 1 --seconds 20 --difficulty 2 --ship heron");
    const posted = await server.taken("Ann", replay, { name: "Ann 🚀" });
    const board = "voyage-d2-r3-s20";
    assert.deepEqual(posted.result, { ...result, bot: false });
    assert.deepEqual(posted.ranks, [{ board, place: 1 }]);
    assert.equal(posted.link, `${server.url}/r/${posted.id}`);

    const page = await server.get(`/api/boards/${board}`);
    assert.deepEqual(page.challenge, { mode: "voyage", rules: 3, difficulty: 2, seconds: 20 });
    assert.deepEqual(page.entries, [{ place: 1, name: "Ann 🚀", score: result.score, run: posted.id }]);
    const path = `/api/runs/${posted.id}`;
    const { bytes, headers } = await server.get(path);
    assert.deepEqual([bytes, decodeURIComponent(headers.get("Shardwake-Name"))], [replay, "Ann 🚀"]);

    assert.deepEqual(refusal(await server.ask("DELETE", path, { who: "Bo" })), [403, "key"]);
    assert.deepEqual(refusal(await server.ask("DELETE", path)), [401, "key"]);
    assert.equal((await server.ask("DELETE", path, { who: "Ann" })).status, 204);
    assert.deepEqual(refusal(await server.get(path)), [404, "not-found"]);
    assert.deepEqual(await server.names(board), []);
    assert.deepEqual((await server.get("/api/boards")).boards, []);

    assert.equal((await server.post("Bo", replay)).error, "duplicate", "it is still not anyone else's");
    await server.taken("Ann", replay, { name: "" });
    assert.deepEqual(await server.names(board), [""]);
  });

  test("a board shows each key's best once, in pages, and a player's neighbours", async (t) => {
    const server = await openBoards(t, await create());
    const runs = shortRuns(9);
    const ids = [];
    for (const [index, who] of [
      [8, "E"],
      [2, "C"],
      [4, "E"],
      [0, "A"],
      [7, "E"],
      [6, "G"],
      [1, "B"],
      [5, "F"],
      [3, "D"],
    ])
      ids[index] = (await server.taken(who, runs[index].replay)).id;

    const seen = [];
    for (let after = ""; after !== undefined; ) {
      const { entries, next } = await server.get(`/api/boards/${shortBoard}?limit=3&after=${after}`, "E");
      seen.push(entries.map(({ place, name, own }) => `${place}${name}${own ? "*" : ""}`).join(" "));
      after = next;
    }
    assert.deepEqual(seen, ["1A 2B 3C", "4D 5E* 6F", "7G"]);
    const around = async (who) =>
      (await server.get(`/api/boards/${shortBoard}?limit=1`, who)).around?.map(
        ({ place, name }) => place + name,
      );
    assert.deepEqual(await around("E"), ["3C", "4D", "5E", "6F", "7G"]);
    assert.deepEqual(await around("A"), ["1A", "2B", "3C"]);
    assert.equal(await around("Stranger"), undefined);

    await server.ask("DELETE", `/api/runs/${ids[4]}`, { who: "E" });
    const { entries } = await server.get(`/api/boards/${shortBoard}`);
    assert.deepEqual(entries.at(-1), { place: 7, name: "E", score: runs[7].score, run: ids[7] });
  });

  test("the same inputs rank once, however they are dressed, and a repeated post gets the same answer", async (t) => {
    const server = await openBoards(t, await create());
    const original = released("dodge");
    const first = await server.taken("Ann", original);
    const again = await server.taken("Ann", original);
    assert.deepEqual([again.id, again.result, again.ranks], [first.id, first.result, first.ranks]);
    const otherRules = edited(original, (file) => file.writeUInt16LE(3, 18));
    for (const copy of [original, edited(original), withFlags(original, flags.slow), otherRules])
      assert.deepEqual(refusal(await server.post("Bo", copy)), [409, "duplicate"]);
    assert.equal((await server.post("Ann", withFlags(original, flags.slow))).error, "duplicate");

    // Other inputs that claim the same final state, as they would with a press added where it does nothing.
    const padded = edited(original, (file) => {
      file[file.length - 9] ^= 1;
    });
    assert.equal((await server.post("Bo", padded)).error, "duplicate");
  });

  test("of copies that reach two servers at once, one ranks", async (t) => {
    const database = await create();
    const servers = await Promise.all([openBoards(t, database), openBoards(t, database)]);
    const runs = shortRuns(4);
    const answers = await Promise.all(
      runs.map(({ replay }, run) =>
        Promise.all(servers.map((server, side) => server.post(`${run}${side}`, replay))),
      ),
    );
    for (const pair of answers) assert.deepEqual(pair.map(({ status }) => status).sort(), [201, 409]);
    const { entries } = await servers[1].get(`/api/boards/${shortBoard}`);
    assert.deepEqual(
      entries.map(({ place, score }) => [place, score]),
      runs.map(({ score }, index) => [index + 1, score]),
    );
  });

  test("each kind of run goes to its own board, and the list of them comes in pages", async (t) => {
    const contests = ["spring", "autumn"].map((id) => ({ id, title: id, challenge: { mode: "storm" } }));
    const server = await openBoards(t, await create(), { contests });
    const shot = fly("solve 20261212").replay;
    const expected = [
      [released("classic"), "classic-r2"],
      [released("classic-online"), "classic-r2-p2-assisted"], // A player was absent.
      [released("daily-2"), "daily-20261212-r2"],
      [withFlags(released("dodge"), flags.slow), "dodge-r2-assisted"],
      [unmarked(golden("v3-trick-four-doors")), "level-four-doors-r3"],
      [shot, "shot-20261212-r3"],
      [released("voyage-hardest"), "voyage-d6-r2"],
    ];
    for (const [replay, board] of expected)
      assert.deepEqual((await server.taken("Ann", replay)).ranks, [{ board, place: 1 }]);

    for (const limit of [1, 2, 4]) {
      const ids = [];
      for (let after = ""; after !== undefined; ) {
        const { boards, next } = await server.get(`/api/boards?limit=${limit}&after=${after}`);
        ids.push(...boards.map(({ id }) => id));
        after = next;
      }
      assert.deepEqual(ids, ["spring", "autumn", ...expected.map(([, board]) => board)]);
    }
  });

  test("an operator's board takes its challenge within its dates, and keeps its terms", async (t) => {
    const database = await create();
    const challenge = { mode: "voyage", seed: 7, seconds: 10 };
    const weekend = {
      id: "weekend",
      title: "The weekend",
      challenge,
      opens: "2027-01-09",
      closes: "2027-01-10",
    };
    const server = await openBoards(t, database, { contests: [weekend], time: "2027-01-08T23:59:59Z" });
    const flown = (more) => fly(`run --mode voyage --seconds 10 ${more}`).replay;
    const boardsOf = async (who, replay) => (await server.taken(who, replay)).ranks.map(({ board }) => board);
    const usual = "voyage-d1-r3-s10";

    assert.deepEqual(await boardsOf("Early", flown("--seed 7 --pilot novice")), [usual]);
    server.setTime("2027-01-10T23:59:59Z");
    assert.deepEqual(await boardsOf("Ann", flown("--seed 7")), ["weekend", usual]);
    assert.deepEqual(await boardsOf("Seed", flown("--seed 8")), [usual]);
    assert.deepEqual(await boardsOf("Ship", flown("--seed 7 --ship swift")), [usual]);
    const helped = withFlags(flown("--seed 7 --pilot spin"), flags.slow);
    assert.deepEqual(await boardsOf("Bo", helped), ["weekend-assisted", `${usual}-assisted`]);
    server.setTime("2027-01-11T00:00Z");
    assert.deepEqual(await boardsOf("Late", flown("--seed 7 --pilot person")), [usual]);

    const { status: _status, headers: _headers, entries, ...info } = await server.get("/api/boards/weekend");
    assert.deepEqual(info, {
      ...weekend,
      challenge: { ...challenge, rules: 3 },
      assisted: false,
      opens: "2027-01-09T00:00:00.000Z",
      closes: "2027-01-11T00:00:00.000Z",
    });
    assert.deepEqual([entries.length, await server.names("weekend-assisted")], [1, ["Bo"]]);

    const longer = await openBoards(t, database, { contests: [{ ...weekend, closes: "2027-01-17" }] });
    assert.deepEqual(await longer.names("weekend"), ["Ann"]);
    const changed = [{ ...weekend, challenge: { ...challenge, seed: 8 } }];
    await assert.rejects(openBoards(t, database, { contests: changed }), /"weekend".*"seed":7.*new id/);
  });

  test("past its storage it refuses new runs, still answers for old ones, and a deletion makes room", async (t) => {
    const [big, small] = [released("voyage-hardest"), released("classic")];
    const server = await openBoards(t, await create(), { limits: { storageBytes: 2 * 4096 + big.length } });
    const { id } = await server.taken("Ann", big);
    const refused = await server.post("Bo", small);
    assert.deepEqual([...refusal(refused), refused.headers.get("Retry-After")], [507, "full", "3600"]);
    assert.equal((await server.taken("Ann", big)).id, id);
    assert.match(await server.metrics(), new RegExp(`stored_bytes ${4096 + big.length}\n`));
    await server.ask("DELETE", `/api/runs/${id}`, { who: "Ann" });
    await server.taken("Bo", small);
  });

  test("places stay true as spans split at every level, whatever the scores", async (t) => {
    const database = await openDatabase(await create(), 0);
    t.after(database.close);
    const spreads = {
      rising: (serial) => serial,
      tied: () => 5,
      scattered: (serial) => ((serial * 7919) % 61) * 1e13,
    };
    const fanOut = 4; // So that a few entries fill three levels.
    for (const [board, scoreOf] of Object.entries(spreads))
      await database.write(async (db) => {
        await plantSpans(db, board);
        const kept = [];
        for (let serial = 0; serial < 150; serial++) {
          const entry = {
            board,
            position: positionOf(scoreOf(serial), serial),
            player: `${serial}`,
            run: "",
            name: "",
          };
          await db.insertInto("entries").values(entry).execute();
          await recount(db, board, entry.position, 1, fanOut);
          kept.push({ ...entry, score: scoreOf(serial), serial });
          // With no run behind it, an entry that is refreshed goes.
          if (serial % 4 === 3)
            await refreshEntry(db, board, kept.splice((serial * 31) % kept.length, 1)[0].player);
        }
        kept.sort((a, b) => b.score - a.score || a.serial - b.serial);
        for (const [index, { position }] of kept.entries())
          assert.equal(await placeOf(db, board, position), index + 1, board);
        const spans = await db.selectFrom("spans").selectAll().where("board", "=", board).execute();
        assert.ok(spans.filter(({ level }) => level === 2).length > 1, board);
        assert.ok(
          spans.every(({ children }) => children <= fanOut),
          board,
        );
      });
  });
}
