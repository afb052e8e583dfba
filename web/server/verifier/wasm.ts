// In a bundle, scripts/bundle-server.ts puts the bytes themselves in this file's place.
import { readFileSync } from "node:fs";

export const verifierWasm = (): Uint8Array<ArrayBuffer> =>
  readFileSync(new URL("../../../build/web/shardwake-verifier.wasm", import.meta.url));
