// The boards' three figures, each a ratio of two measurements that alternate in one run.
//
//   node tests/bench/boards.ts [verifying|places|flood]... [ENTRIES]
import { measureFlood } from "./boards/flood.ts";
import { measurePlaces } from "./boards/places.ts";
import { measureVerifying } from "./boards/verifying.ts";

const words = process.argv.slice(2);
const entries = Number(words.find((word) => /^\d+$/.test(word)) ?? 1_000_000);
const parts = { verifying: measureVerifying, places: () => measurePlaces(entries), flood: measureFlood };
const named = Object.keys(parts).filter((name) => words.includes(name));

for (const name of named.length > 0 ? named : Object.keys(parts)) console.table(await parts[name]());
