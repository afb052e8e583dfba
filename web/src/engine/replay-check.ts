// Checks a replay by playing it, in slices short enough to keep the page responsive. It does not ride on the
// main loop, which stops when the game is out of sight.
import { Failure } from "../failure.ts";
import { type Calls, maxReplayBytes } from "./bridge.ts";
import { inSlices } from "./next-task.ts";

/** One byte over the limit is enough for the engine to refuse it. */
const clipped = (bytes: Uint8Array): Uint8Array => bytes.subarray(0, maxReplayBytes + 1);

export const needsLateCode = (module: Calls, ...replays: Uint8Array[]): boolean =>
  replays.some((bytes) => module.needsLateCode(clipped(bytes)));

/** On success the replay waits in the module, for `watchChecked` or `continueChecked`. */
export async function checkReplay(
  module: Calls,
  bytes: Uint8Array,
  ghost: Uint8Array,
  onProgress: (progress: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const refuseIfBad = () => {
    const error = module.checkError();
    if (error) throw new Failure("replay", error);
  };
  module.beginCheck(clipped(bytes), clipped(ghost));
  refuseIfBad();

  let progress = 0;
  const checkMore = () => {
    progress = module.check();
    return progress < 1;
  };
  await inSlices(checkMore, signal, () => onProgress(progress));
  refuseIfBad();
}
