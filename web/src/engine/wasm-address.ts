// A module of its own, because the page's script may have been loaded as a classic one, which cannot name
// `import.meta`. A site's own bundler finds the wasm by this expression.
export const wasmAddress = new URL(WASM_FILE, import.meta.url);
