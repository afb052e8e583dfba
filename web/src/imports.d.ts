// What scripts/bundle.ts lets the sources import and name.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.woff2" {
  const base64: string;
  export default base64;
}

declare module "shardwake-levels" {
  const levels: [id: string, file: unknown][];
  export default levels;
}

declare module "shardwake-engine" {
  export default function createModule<Module>(settings: object): Promise<Module>;
}

/** The engine's address, relative to the script, and its size once decompressed. */
declare const WASM_FILE: string;
declare const WASM_BYTES: number;
/** Tells one build of the engine from another. */
declare const WASM_HASH: string;

/** The address of the models that come after the first frame, and their hash. */
declare const MODELS_FILE: string;
declare const MODELS_INTEGRITY: string;

/** The same for the part of the engine that only the inspector and online play need. */
declare const LATE_CODE_FILE: string;
declare const LATE_CODE_INTEGRITY: string;
