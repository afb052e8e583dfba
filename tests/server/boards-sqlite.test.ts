// The boards in an SQLite file.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { openDatabase } from "../../web/server/boards/database/database.ts";
import { testBoards } from "./board-cases.ts";
import { sqliteFiles } from "./databases.ts";
import { clientOf, keyOf, openBoards, runBoards, temporaryFolder } from "./poster.ts";
import { launch, program } from "./process.ts";
import { released, shortBoard, shortRuns } from "./replays.ts";
import { command, testUpkeep } from "./upkeep-cases.ts";

const files = sqliteFiles();
after(files.stop);

testBoards(files.create);
testUpkeep(files.create);

test("a stopped server leaves one file, with no key and nothing that was deleted", async (t) => {
  const folder = temporaryFolder(t);
  const database = { file: `${folder}/boards` };
  const server = await runBoards(t, database);
  await server.taken("Annabel", released("classic"));
  const { id } = await server.taken("Boris", shortRuns(1)[0].replay);
  await server.ask("DELETE", `/api/runs/${id}`, { who: "Boris" });
  assert.deepEqual(await server.stop(), [0, null]);
  assert.deepEqual(readdirSync(folder), ["boards"]);
  const stored = readFileSync(database.file);
  assert.deepEqual(
    ["Annabel", keyOf("Annabel"), "Boris"].map((text) => stored.includes(text)),
    [true, false, false],
  );
  assert.match(await command(database, "backup", database.file), /^1 .*is the database itself/);
});

test("while another program holds the file, boards are read and posts are put off", async (t) => {
  const database = await files.create();
  const server = await openBoards(t, database, { limits: { databaseSeconds: 0.2 } });
  const [first, second] = shortRuns(2);
  await server.taken("Ann", first.replay);
  const other = await openDatabase(database, 0);
  t.after(other.close);
  await other.write(async () => {
    assert.equal((await server.post("Bo", second.replay)).error, "unavailable");
    assert.deepEqual(await server.names(shortBoard), ["Ann"]);
  });
  await server.taken("Bo", second.replay);
});

// The server gets a small disk of its own, which no other process has mounted.
const unshare = ["--mount", ...(process.getuid?.() === 0 ? [] : ["--map-root-user"])];
const onSmallDisk = (folder) => [
  ...unshare,
  "sh",
  "-c",
  'mount -t tmpfs -o size=2m small "$0" && exec "$@"',
  folder,
];

test("a full disk refuses posts, damages nothing, and is got over without a restart", async (t) => {
  const folder = temporaryFolder(t);
  if (spawnSync("unshare", [...onSmallDisk(folder), "true"]).status !== 0)
    return t.skip("it may not mount a disk");
  const words = [process.execPath, program, "--port", "0", "--database", `${folder}/boards`];
  const child = await launch("unshare", [...onSmallDisk(folder), ...words]);
  t.after(child.stop);
  const server = clientOf(child.url);
  const ballast = `/proc/${child.child.pid}/root${folder}/ballast`;
  const [first, second, third] = shortRuns(3).map(({ replay }) => replay);

  const { id } = await server.taken("Ann", first);
  assert.throws(() => writeFileSync(ballast, Buffer.alloc(2 << 20)), { code: "ENOSPC" });
  for (const replay of [third, second]) {
    const { status, error, headers } = await server.post("Bo", replay);
    assert.deepEqual([status, error, headers.has("Retry-After")], [507, "full", true]);
  }
  assert.deepEqual((await server.get(`/api/runs/${id}`)).bytes, first);
  assert.deepEqual(await server.names(shortBoard), ["Ann"]);

  rmSync(ballast);
  assert.equal((await server.taken("Cy", third)).ranks[0].place, 2);
  await server.taken("Bo", second);
  assert.deepEqual(await server.names(shortBoard), ["Ann", "Bo", "Cy"]);
});
