const [firstWait, longestWait] = [1000, 60_000];

/** Tries again, ever less often, until it works or `signal` is aborted. */
export async function keepTrying(
  attempt: () => Promise<unknown>,
  signal: AbortSignal,
  onFailure = () => {},
): Promise<void> {
  for (let wait = firstWait; !signal.aborted; wait = Math.min(2 * wait, longestWait)) {
    try {
      await attempt();
      return;
    } catch {
      onFailure();
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
