// "shardwake/verify", as it is built.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { verify } from "../../build/server/verify.js";
import { golden, released } from "./replays.ts";

test("it gives the recorded results, of every rules version and kind of level, several at once", async () => {
  const results = JSON.parse(readFileSync("tests/replays/results.json", "utf8"));
  const names = ["v1-classic", "v2-dodge", "v3-duel", "v3-timed", "v3-trick-needle", "v3-daily-shot-1"];
  const found = await Promise.all(names.map((name) => verify(golden(name))));
  for (const [index, name] of names.entries()) {
    assert.ok(results[`${name}.swrp`].hash, name);
    assert.partialDeepStrictEqual(found[index], results[`${name}.swrp`]);
  }
});

test("it takes bytes in any wrapping, and rejects all else", async () => {
  const { buffer } = Uint8Array.from(released("classic"));
  assert.equal((await verify(buffer)).score, 1160);
  await assert.rejects(verify("run.swrp"), TypeError);
  await assert.rejects(verify(released("classic").subarray(0, 99)), /cut short/);
  await assert.rejects(verify(new Uint8Array(64 << 20)), /not a/);
});

test("a costly replay leaves the event loop free, and can be called off", async () => {
  const signal = AbortSignal.timeout(20);
  await assert.rejects(verify(readFileSync("tests/server/storm100k.swrp"), { signal }), {
    name: "TimeoutError",
  });
});
