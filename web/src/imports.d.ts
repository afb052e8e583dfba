// What scripts/bundle.ts lets the sources import and name.

declare module "*.css" {
  const text: string;
  export default text;
}

/** As WOFF2: `own` has the letters of the English, `latin` the rest of that typeface, and `names` those of the languages' names. */
declare module "shardwake-font/*" {
  const base64: string;
  export default base64;
}

declare module "shardwake-catalogue" {
  export const catalogues: Record<
    string,
    () => Promise<{ messages: import("./messages.ts").Catalogue; font: string }>
  >;
  /** For every message. */
  export const argumentTypes: Record<string, Record<string, string>>;
  /** Those that C++ says, in its order, and those of them that it says in capitals. */
  export const wasmIds: string[];
  export const shouted: string[];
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
