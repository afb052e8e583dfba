// The boards in PostgreSQL.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { openDatabase } from "../../web/server/boards/database/database.ts";
import { testBoards } from "./board-cases.ts";
import { startPostgres } from "./databases.ts";
import { codeOf, enter } from "./guest.ts";
import { openBoards, runBoards, temporaryFolder } from "./poster.ts";
import { shortBoard, shortRuns } from "./replays.ts";
import { command, testUpkeep } from "./upkeep-cases.ts";

const postgres = await startPostgres();
after(postgres.stop);

testBoards(postgres.create);
testUpkeep(postgres.create);

test("a backup goes from SQLite to PostgreSQL and back unchanged, with more rows than a batch", async (t) => {
  const folder = temporaryFolder(t);
  const [from, through] = [{ file: `${folder}/from` }, await postgres.create()];
  const { replay } = shortRuns(1)[0];
  const { id } = await (await openBoards(t, from)).taken("Ann", replay, { name: 'Ж "\\ 🚀' });
  const sqlite = await openDatabase(from, 0);
  t.after(sqlite.close);
  const placings = Array.from({ length: 2500 }, (_, n) => ({
    board: "old",
    player: "aB-_"[n % 4],
    position: `${n}`,
    run: "",
  }));
  await sqlite.write((db) => db.insertInto("placings").values(placings).execute());

  await command(from, "backup", `${folder}/first`);
  assert.match(await command(through, "restore", `${folder}/first`), /^0 Restored 1 run /);
  await command(through, "backup", `${folder}/second`);
  const [first, second] = ["first", "second"].map((name) =>
    String(gunzipSync(readFileSync(`${folder}/${name}`))),
  );
  assert.equal(second, first);
  assert.equal(first.match(/"old"/g).length, placings.length);

  const back = { file: `${folder}/back` };
  await command(back, "restore", `${folder}/second`);
  const server = await openBoards(t, back);
  assert.deepEqual(await server.names(shortBoard), ['Ж "\\ 🚀']);
  assert.deepEqual((await server.get(`/api/runs/${id}`)).bytes, replay);
});

test("a disk that fills in the middle of a post leaves no part of it", async (t) => {
  const database = await postgres.create();
  const server = await openBoards(t, database);
  const { replay } = shortRuns(1)[0];
  await postgres.query(
    database.url,
    `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
    create trigger no_room before update on spans execute function no_room()`,
  );
  assert.equal((await server.post("Ann", replay)).error, "full");
  await postgres.query(database.url, "drop trigger no_room on spans");
  assert.deepEqual((await server.taken("Bo", replay)).ranks, [{ board: shortBoard, place: 1 }]);
});

test("a database that falls silent is given up on, and used again when it answers", async (t) => {
  const url = new URL((await postgres.create()).url);
  const { port } = url;
  let silent = false;
  const proxy = createServer((near) => {
    const far = connect(Number(port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from
        .on("data", (bytes) => silent || to.write(bytes))
        .on("error", () => {})
        .on("close", () => to.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  url.port = proxy.address().port;
  const server = await openBoards(t, { url: url.href }, { limits: { databaseSeconds: 2 } });
  const [first, second] = shortRuns(2);
  await server.taken("Ann", first.replay);
  silent = true;
  const answers = await Promise.all([
    server.post("Bo", second.replay),
    server.get(`/api/boards/${shortBoard}`),
  ]);
  assert.deepEqual(
    answers.map(({ error }) => error),
    ["unavailable", "unavailable"],
  );
  silent = false;
  assert.equal((await server.taken("Bo", second.replay)).ranks[0].place, 2);
});

test("when the database crashes the rooms go on, and the boards come back with it", async (t) => {
  const database = await postgres.create();
  const { password } = new URL(database.url);
  const server = await runBoards(t, database, "--metrics-port", "0");
  const [metrics] = await server.printed(/http:[\d./:]+metrics/);
  const [first, second] = shortRuns(2);
  await server.taken("Ann", first.replay);

  await postgres.halt();
  const { status, error, headers } = await server.post("Bo", second.replay);
  assert.deepEqual([status, error, headers.get("Retry-After")], [503, "unavailable", "10"]);
  assert.equal((await server.get("/api")).boards, true);
  assert.equal((await server.get("/healthz")).status, 200);
  assert.ok((await enter(server, codeOf(1), "host", "Cy")).id);
  assert.match(await (await fetch(metrics)).text(), /^shardwake_board_failures_total 1$/m);
  const complaint = await command(database, "--port", "0");
  assert.match(complaint, /^1 .*cannot use the database of DATABASE_URL/);

  await postgres.start();
  await server.taken("Bo", second.replay);
  assert.deepEqual(await server.names(shortBoard), ["Ann", "Bo"]);
  await server.printed(/"boards failed"/);
  assert.ok(!(server.output() + complaint).includes(password));
});
