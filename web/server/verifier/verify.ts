// "shardwake/verify". api.ts describes it.
import { setImmediate } from "node:timers/promises";
import { isArrayBuffer, isUint8Array } from "node:util/types";
import type * as api from "./api.ts";
import { Replay } from "./engine.ts";

const turnMilliseconds = 5;

export const verify: typeof api.verify = async (file, { signal } = {}) => {
  if (!isUint8Array(file) && !isArrayBuffer(file))
    throw new TypeError("verify takes a replay's bytes, as a Uint8Array, a Buffer or an ArrayBuffer.");
  signal?.throwIfAborted();
  const replay = new Replay(isUint8Array(file) ? file : new Uint8Array(file));
  let began = performance.now();
  for (const _slice of replay.play()) {
    if (performance.now() - began < turnMilliseconds) continue;
    await setImmediate();
    signal?.throwIfAborted();
    began = performance.now();
  }
  return replay.result();
};
