// Fetches the part of the engine that a run by today's rules can do without: see scripts/engine/late-code.ts.

// A site's own bundler finds the file by this expression.
const lateCodeAddress = new URL(LATE_CODE_FILE, import.meta.url);

let compiling: Promise<WebAssembly.Module> | undefined;

// It fits only the build that it was cut from, so the browser checks it against its hash.
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(lateCodeAddress, { integrity: LATE_CODE_INTEGRITY });
  return WebAssembly.compile(await response.arrayBuffer());
}

/** All games on a page share one download. After a failure, the next call tries again. */
export function lateCode(): Promise<WebAssembly.Module> {
  compiling ??= compile().catch((error: unknown) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}
