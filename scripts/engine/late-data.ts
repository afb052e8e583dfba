// Moves the constants that C++ marks SHARDWAKE_LATE_DATA from the first part of the engine to the late one.
import { dataSegmentsOf, withDataSegments } from "./wasm-file.ts";

/** The linker leaves no names, so src/app/web/engine.cpp puts this among them. */
const marker = "Late data.";

export function moveLateData(first: Uint8Array, late: Uint8Array): [first: Buffer, late: Buffer] {
  const segments = dataSegmentsOf(first);
  const moved = segments.filter((segment) => Buffer.from(segment).includes(marker));
  if (moved.length !== 1 || segments.length < 2) throw new Error("The late data has no segment of its own.");
  const kept = segments.filter((segment) => !moved.includes(segment));
  return [withDataSegments(first, kept), withDataSegments(late, moved)];
}
