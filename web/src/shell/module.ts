// The game's Emscripten module, as src/engine/shell/web.cpp exports it.

declare global {
  var Module: { ccall?(name: string, result: "string", types: string[], values: unknown[]): string } & Record<
    string,
    unknown
  >;
}

/** Calls `shell_NAME`. The result is its text, if it returns any. */
export const call = (name: string, ...values: (number | boolean | string)[]): string =>
  Module.ccall?.(
    `shell_${name}`,
    "string",
    values.map((value) => typeof value),
    values,
  ) ?? "";
