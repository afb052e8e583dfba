/** Lets the page handle what is waiting. Unlike a timer, a message is not slowed down in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

const sliceMilliseconds = 12;

/** Calls `work` until it returns false, in slices short enough to keep the page responsive. */
export async function inSlices(
  work: () => boolean,
  signal: AbortSignal,
  beforeSlice?: () => void,
): Promise<void> {
  for (let more = true; more; ) {
    beforeSlice?.();
    await nextTask();
    signal.throwIfAborted();
    const until = performance.now() + sliceMilliseconds;
    do more = work();
    while (more && performance.now() < until);
  }
}
