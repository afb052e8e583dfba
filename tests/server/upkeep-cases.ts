// The built server as an operator keeps it, whichever database it has. `create()` gives an empty one.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { openDatabase } from "../../web/server/boards/database/database.ts";
import { naming } from "./databases.ts";
import { keyOf, openBoards, runBoards, temporaryFolder } from "./poster.ts";
import { program } from "./process.ts";
import { released, shortBoard, shortRuns } from "./replays.ts";

/** Resolves to its exit status and all that it printed. */
export function command(database, ...words) {
  const { flags, env } = naming(database);
  return new Promise((resolve) =>
    execFile(process.execPath, [program, ...words, ...flags], { env }, (error, out, complaint) =>
      resolve(`${error?.code ?? 0} ${out}${complaint}`),
    ),
  );
}

export function testUpkeep(create) {
  test("hiding a run and barring a key take effect on a running server, and can be undone", async (t) => {
    const database = await create();
    const server = await openBoards(t, database);
    const [best, middle, worst, later] = shortRuns(4).map(({ replay }) => replay);
    const { id, link } = await server.taken("Ann", best, { name: "Rude" });
    await server.taken("Bo", middle);
    const other = await server.taken("Ann", worst);

    assert.match(await command(database, "hide", link), /^0 Run \w+ is hidden/);
    assert.deepEqual(await server.names(shortBoard), ["Bo", "Ann"]);
    assert.equal((await server.get(`/api/runs/${id}`)).status, 404);
    assert.equal((await server.post("Cy", best)).error, "duplicate");
    const again = await server.taken("Ann", best);
    assert.deepEqual([again.id, again.ranks], [id, []]);

    assert.match(await command(database, "bar", id), /^0 .* is barred/);
    assert.deepEqual(await server.names(shortBoard), ["Bo"]);
    assert.equal((await server.get(`/api/runs/${other.id}`)).status, 404);
    assert.equal((await server.post("Ann", later)).error, "barred");

    await command(database, "unbar", other.id);
    assert.deepEqual(await server.names(shortBoard), ["Bo", "Ann"]);
    await command(database, "unhide", id);
    assert.deepEqual(await server.names(shortBoard), ["Rude", "Bo"]);
    assert.match(await command(database, "hide", "0123456789"), /^1 .*there is no run 0123456789/);

    await command(database, "hide", id);
    assert.equal((await server.ask("DELETE", `/api/runs/${id}`, { who: "Ann" })).status, 204);
    assert.equal((await server.post("Ann", best)).error, "duplicate", "deleting it does not undo the hiding");
  });

  test("a backup holds no key, and restores whole or not at all", async (t) => {
    const [database, folder] = [await create(), temporaryFolder(t)];
    const file = `${folder}/the backup`;
    const server = await openBoards(t, database);
    const [first, second, third] = shortRuns(3).map(({ replay }) => replay);
    const { id } = await server.taken("Ann", first);
    await server.taken("Bo", third);
    assert.match(await command(database, "backup", file), /^0 Backed up 2 runs/);
    assert.deepEqual(readdirSync(folder), ["the backup"]);
    const whole = readFileSync(file);
    const text = String(gunzipSync(whole));
    assert.ok(text.includes('"Ann"') && !text.includes(keyOf("Ann")));

    await server.ask("DELETE", `/api/runs/${id}`, { who: "Ann" });
    await server.taken("Cy", second);
    assert.match(await command(database, "restore", file), /^1 .*already has runs. Add --replace/);
    const faults = [
      [whole.subarray(0, -4), /damaged/],
      [gzipSync(text.slice(0, text.indexOf('["spans"'))), /cut short/],
      [gzipSync(text.replace('"version":1', '"version":99')), /version 99/],
      [first, /not a backup/],
    ];
    for (const [bytes, words] of faults) {
      writeFileSync(`${folder}/bad`, bytes);
      assert.match(await command(database, "restore", `${folder}/bad`, "--replace"), words);
      assert.deepEqual(await server.names(shortBoard), ["Cy", "Bo"]);
    }

    assert.match(await command(database, "restore", file, "--replace"), /^0 Restored 2 runs/);
    assert.deepEqual((await server.get(`/api/runs/${id}`)).bytes, first);
    assert.equal((await server.taken("Cy", second)).ranks[0].place, 2);
    assert.deepEqual(await server.names(shortBoard), ["Ann", "Cy", "Bo"]);
  });

  test("servers that start at once share one schema, and none touches a newer one", async (t) => {
    const database = await create();
    const [own, ...servers] = await Promise.all([
      openDatabase(database, 0),
      ...[1, 2, 3].map(() => runBoards(t, database)),
    ]);
    t.after(own.close);
    await servers[0].taken("Ann", released("classic"));
    assert.deepEqual(await servers[2].names("classic-r2"), ["Ann"]);

    await own.write((db) => db.updateTable("schema_version").set({ version: 99 }).execute());
    assert.equal((await servers[0].post("Bo", shortRuns(1)[0].replay)).error, "unavailable");
    assert.match(await command(database, "--port", "0"), /^1 .*schema is version 99.*Upgrade the server/);
    for (const server of servers) assert.deepEqual(await server.stop(), [0, null]);
  });

  test("a server that is killed amid posts has lost none that it acknowledged", async (t) => {
    const database = await create();
    const runs = shortRuns(9);
    const acknowledged = new Map();
    for (const enough of [1, 4, 7]) {
      const server = await runBoards(t, database);
      await Promise.allSettled(
        runs.map(async ({ replay }, index) => {
          if (acknowledged.has(index)) return;
          acknowledged.set(index, (await server.taken(`${index}`, replay)).id);
          if (acknowledged.size >= enough) server.child.kill("SIGKILL");
        }),
      );
      server.child.kill("SIGKILL");
      await server.exited;
    }
    assert.ok(acknowledged.size >= 7);

    const server = await openBoards(t, database);
    for (const [index, id] of acknowledged)
      assert.deepEqual((await server.get(`/api/runs/${id}`)).bytes, runs[index].replay);
    for (const [index, { replay }] of runs.entries())
      assert.equal((await server.taken(`${index}`, replay)).ranks[0].place, index + 1);
  });
}
