// Bundles the page's TypeScript, with the engine's JavaScript, the styles and the typeface inside it.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type BuildOptions, build, type OutputFile, type Plugin, transform } from "esbuild";

export const engine = "build/web/shardwake-engine";

const inputs: Plugin = {
  name: "shardwake",
  setup(bundler) {
    bundler.onResolve({ filter: /^shardwake-engine$/ }, () => ({ path: resolve(`${engine}.mjs`) }));
    // The element hands the engine its wasm. A host's bundler would go looking for the file that Emscripten names.
    bundler.onLoad({ filter: /shardwake-engine\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        /new URL\(["']shardwake-engine\.wasm["'],\s*import\.meta\.url\)/g,
        '""',
      ),
    }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(await readFile(path, "utf8"), { loader: "css", minify: true })).code,
      loader: "text",
    }));
  },
};

export async function bundle(entry: string, options: BuildOptions = {}): Promise<OutputFile[]> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    outdir: "dist",
    chunkNames: "shardwake-[name]-[hash]",
    loader: { ".woff2": "base64" },
    plugins: [inputs],
    ...options,
    write: false,
  });
  return outputFiles;
}

export async function bundleToText(entry: string, options?: BuildOptions): Promise<string> {
  return (await bundle(entry, options)).map((file) => file.text).join("");
}

/** The element's script, and with `splitting` its inspector apart. It will fetch its wasm from `address`. */
export function bundleElement(address: string, wasm: Uint8Array, splitting: boolean): Promise<OutputFile[]> {
  const define = { WASM_FILE: JSON.stringify(address), WASM_BYTES: String(wasm.length) };
  return bundle("web/src/shardwake.ts", { define, splitting });
}

/** Inside a script element, "</script" would end it and "<!--" would keep it from ending. */
export const scriptElement = (code: string): string =>
  `<script type="module">${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

export const inlineScript = async (entry: string): Promise<string> =>
  scriptElement(await bundleToText(entry));

/** index.html with its own script, and `links` and `scripts` in their places. */
export async function indexPage(links: string, scripts: string): Promise<string> {
  const own = await inlineScript("web/src/site/index.ts");
  return (await readFile("web/index.html", "utf8"))
    .replace("<!-- site links -->", () => links)
    .replace("<!-- scripts -->", () => own + scripts);
}
