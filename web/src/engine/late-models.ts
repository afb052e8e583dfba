// Fetches the models that a run does not show at once. Nothing waits for them, and a failure is never fatal.

// A site's own bundler finds the file by this expression.
const modelsAddress = new URL(MODELS_FILE, import.meta.url);

let models: Promise<Uint8Array> | undefined;

// The engine trusts these bytes, so the browser checks them against their hash.
async function download(): Promise<Uint8Array> {
  const response = await fetch(modelsAddress, { integrity: MODELS_INTEGRITY, priority: "low" });
  return new Uint8Array(await response.arrayBuffer());
}

/** A download that fails its hash gives no status. S3 answers an unknown path with 403, and some hosts with a page. */
export const modelsAreGone = (): Promise<boolean> =>
  fetch(modelsAddress, { method: "HEAD", cache: "no-store" }).then(
    ({ ok, status, headers }) =>
      ok ? !!headers.get("Content-Type")?.includes("html") : [403, 404, 410].includes(status),
    () => false,
  );

/** All games on a page share one download. After a failure, the next call tries again. */
export function lateModels(): Promise<Uint8Array> {
  models ??= download().catch((error: unknown) => {
    models = undefined;
    throw error;
  });
  return models;
}
