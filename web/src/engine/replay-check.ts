// Checks a replay by playing it, in slices short enough to keep the page responsive. It does not ride on the
// main loop, which stops when the game is out of sight.
import { Failure } from "../failure.ts";
import { type Module, send } from "./module.ts";
import { nextTask } from "./next-task.ts";
import { maxReplayBytes } from "./run-options.ts";

const sliceMilliseconds = 12;

/** On success the replay waits in the module, for `_sw_watch_checked` or `_sw_continue_checked`. */
export async function checkReplay(
  module: Module,
  bytes: Uint8Array,
  onProgress: (progress: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const refuse = (message: number) => {
    if (message) throw new Failure("replay", module.UTF8ToString(message));
  };
  // One byte over the limit is enough for the engine to refuse it.
  send(module, bytes.subarray(0, maxReplayBytes + 1));
  refuse(module._sw_begin_check());

  for (let progress = 0; progress < 1; ) {
    onProgress(progress);
    await nextTask();
    signal.throwIfAborted();
    const until = performance.now() + sliceMilliseconds;
    do progress = module._sw_check();
    while (progress < 1 && performance.now() < until);
  }
  refuse(module._sw_check_error());
}
