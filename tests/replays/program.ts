// The shardwake-sim under test: the first argument, which may be the wasm build.
const program = process.argv[2] ?? "build/native/shardwake-sim";

export const isWasm = program.endsWith(".js");

/** The program to start and its arguments. */
export const command = (...words: string[]): [string, string[]] =>
  isWasm ? [process.execPath, [program, ...words]] : [program, words];
