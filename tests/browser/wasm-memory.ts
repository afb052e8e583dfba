/** Call it before the page loads. The function that it returns gives the size of the game's memory, in bytes. */
export async function watchWasmMemory(page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.memory =
        Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory) ?? window.memory;
      return instance;
    };
  });
  return () => page.evaluate(() => memory.buffer.byteLength);
}
