// Fetches the models that a run does not show at once. Nothing waits for them, and a failure is never fatal.
const [firstWait, longestWait] = [1000, 60_000];

// A site's own bundler finds the file by this expression.
const modelsAddress = new URL(MODELS_FILE, import.meta.url);

let models: Promise<Uint8Array> | undefined;

// The engine trusts these bytes, so the browser checks them against their hash.
async function download(): Promise<Uint8Array> {
  const response = await fetch(modelsAddress, { integrity: MODELS_INTEGRITY, priority: "low" });
  return new Uint8Array(await response.arrayBuffer());
}

/** A download that fails its hash gives no status. S3 answers an unknown path with 403, and some hosts with a page. */
const isGone = (): Promise<boolean> =>
  fetch(modelsAddress, { method: "HEAD", cache: "no-store" }).then(
    ({ ok, status, headers }) =>
      ok ? !!headers.get("Content-Type")?.includes("html") : [403, 404, 410].includes(status),
    () => false,
  );

/** Tries again, ever less often, until they come or `signal` is aborted. All games on a page share one download. */
export async function withLateModels(
  use: (pack: Uint8Array) => void,
  onGone: () => void,
  signal: AbortSignal,
): Promise<void> {
  for (let wait = firstWait; !signal.aborted; wait = Math.min(2 * wait, longestWait)) {
    models ??= download();
    const pack = await models.catch(() => undefined);
    if (pack) return use(pack);
    models = undefined;
    void isGone().then((gone) => gone && onGone());
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
