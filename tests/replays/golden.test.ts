// Every recorded run must still give the result that it gave then. The state hash leaves some things out, such
// as the multiplier and the loot lying about, so each field that was printed is pinned as well.
//
//   node tests/replays/golden.test.ts [PROGRAM [FOLDER...]]
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { command } from "./program.ts";

const all = ["replays", "replays/rare", "release-1", "release-2"];
const folders = process.argv.length > 3 ? process.argv.slice(3) : all;

const verify = (file: string) =>
  new Promise<{ stdout: string; stderr: string }>((resolve) =>
    execFile(...command("verify", file), (error, stdout, stderr) =>
      resolve({ stdout, stderr: stderr || (error?.message ?? "") }),
    ),
  );

describe("golden runs", { concurrency: availableParallelism() }, () => {
  for (const folder of folders) {
    const root = join(import.meta.dirname, "..", folder);
    const runs = existsSync(join(root, "replays")) ? join(root, "replays") : root;
    const results: Record<string, object> = JSON.parse(readFileSync(join(root, "results.json"), "utf8"));

    test(`${folder} has a result for each run`, () => {
      const files = readdirSync(runs).filter((name) => name.endsWith(".swrp"));
      assert.deepEqual(Object.keys(results).sort(), files.sort());
    });
    for (const [name, pinned] of Object.entries(results)) {
      test(`${folder}: ${name}`, async () => {
        const { stdout, stderr } = await verify(join(runs, name));
        assert.equal(stderr, "", `${stderr}The rules have changed: see Rules versions in docs/formats.md.`);
        const printed = JSON.parse(stdout);
        assert.deepEqual(printed, { ...printed, ...pinned });
      });
    }
  }
});
