// How the engine is readied for download. tests/browser/late-code.test.ts plays the result.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { lateFunctions } from "../../scripts/engine/late-code.ts";
import { moveLateData } from "../../scripts/engine/late-data.ts";
import { similarOrder } from "../../scripts/engine/similar-order.ts";
import { withDataSegments } from "../../scripts/engine/wasm-file.ts";

test("a function is late only if nothing but the inspector or a match can reach it", () => {
  const functions = [
    { name: "sw_start", entrances: 1, calls: [2, 4] },
    { name: "sw_inspector_list", entrances: 1, calls: [2, 3], late: true },
    { name: "used_by_both" },
    { name: "used_by_the_inspector", late: true },
    { name: "shardwake::app::OnlineDriver::pump", calls: [5], late: true },
    { name: "used_by_a_match", late: true },
    { name: "shardwake::app::OnlineDriver::small", entrances: 1, bytes: 8 },
    { name: "shardwake::app::OnlineDriver::merged", entrances: 2 },
    { name: "byn$mgfn-shared$shardwake::app::Inspector::hear", entrances: 1 },
  ];
  const each = <Value>(value: (one: (typeof functions)[number]) => Value) =>
    new Map(functions.map((one, index) => [index, value(one)]));
  const late = lateFunctions({
    names: each(({ name }) => name),
    bodies: each(({ bytes = 500 }) => new Uint8Array(bytes)),
    callees: each(({ calls = [] }) => calls),
    entrances: functions.flatMap(({ entrances = 0 }, index) => Array(entrances).fill(index)),
  });
  assert.deepEqual(
    late.map((index) => functions[index]),
    functions.filter((one) => one.late),
  );
});

test("ordering keeps every function, and brings together twins that gzip could not see", () => {
  const singles = Array.from({ length: 40 }, () => randomBytes(1000));
  const bodies = new Map([...singles, ...singles].map((body, index) => [index + 7, body]));
  const size = (order: number[]) => gzipSync(Buffer.concat(order.map((key) => bodies.get(key)))).length;
  const order = similarOrder(bodies);
  assert.deepEqual(new Set(order), new Set(bodies.keys()));
  assert.ok(size([...bodies.keys()]) > 80_000 && size(order) < 42_000);
});

test("late data reaches the first part's memory only with the late part", () => {
  const text = (words) => [words.length, ...Buffer.from(words)];
  const importsMemory = Uint8Array.of(
    0,
    97,
    115,
    109,
    1,
    0,
    0,
    0,
    2,
    8,
    1,
    ...text("a"),
    ...text("m"),
    2,
    0,
    1,
  );
  const segment = (address, words) => Uint8Array.of(0, 0x41, address, 0x0b, ...text(words));
  const whole = withDataSegments(importsMemory, [segment(0, "First. "), segment(7, "Late data.")]);
  const m = new WebAssembly.Memory({ initial: 1 });
  const seen = moveLateData(whole, importsMemory).map((part) => {
    new WebAssembly.Instance(new WebAssembly.Module(part), { a: { m } });
    return Buffer.from(m.buffer, 0, 17).toString().replaceAll("\0", "");
  });
  assert.deepEqual(seen, ["First. ", "First. Late data."]);
  assert.throws(() =>
    moveLateData(withDataSegments(importsMemory, [segment(0, "Late data.")]), importsMemory),
  );
});
