// Bundles the page's TypeScript, with the engine's JavaScript, the styles and the typeface inside it.
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, relative, resolve } from "node:path";
import { type BuildOptions, build, type OutputFile, type Plugin, transform } from "esbuild";
import { readLevels } from "../assets/cook/levels.ts";
import { languagesPlugin } from "./languages.ts";
import { messagesPlugin } from "./messages.ts";

export const engine = "build/web/shardwake-engine";

/** The files that the engine's JavaScript fetches. */
export const readFetched = async () => ({
  wasm: await readFile(`${engine}.first.wasm`),
  lateCode: await readFile(`${engine}.late.wasm`),
  models: await readFile("build/web/assets/cooked_assets.late.bin"),
});

/** The oldest browsers, as docs/embedding.md gives them. Newer syntax is lowered for them. */
export const browsers = ["safari16.4", "ios16.4", "chrome115", "firefox121"];

/** The menus share a shadow root with the inspector, which plain names such as `table` must not reach. */
export async function styleSheet(path: string): Promise<string> {
  const source = await readFile(path, "utf8");
  const confined = path.includes("/web/src/screens/") && basename(path) !== "base.css";
  const options = { loader: "css", minify: true, target: browsers, sourcefile: path } as const;
  const { code, warnings } = await transform(confined ? `:where(.ui){${source}}` : source, options);
  if (warnings[0]) throw new Error(`${path}:${warnings[0].location?.line}: ${warnings[0].text}`);
  return code;
}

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
    bundler.onResolve({ filter: /^shardwake-levels$/ }, ({ path }) => ({ path, namespace: "levels" }));
    bundler.onLoad({ filter: /./, namespace: "levels" }, () => ({
      contents: JSON.stringify(readLevels("assets/levels").map(([id, text]) => [id, JSON.parse(text)])),
      loader: "json",
    }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await styleSheet(path),
      loader: "text",
    }));
  },
};

function bundle(entries: string[], options: BuildOptions = {}) {
  return build({
    entryPoints: entries,
    bundle: true,
    format: "esm",
    target: ["es2022", ...browsers],
    minify: true,
    outdir: "dist",
    ...options,
    plugins: [...(options.plugins ?? []), inputs, languagesPlugin, messagesPlugin()],
    metafile: true,
    write: false,
  });
}

export async function bundleToText(entry: string, options?: BuildOptions): Promise<string> {
  return (await bundle([entry], options)).outputFiles.map((file) => file.text).join("");
}

/**
 * esbuild makes a chunk for each set of entry points that share some code, which would cut the game into dozens.
 * Once every late module imports `main`, all of `main` is shared by all of them, and stays one file.
 */
const keptWhole = (main: string): Plugin => ({
  name: "kept-whole",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(".", resolve(resolveDir, path)), namespace: "late" }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(main))}; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: ".",
    }));
  },
});

/**
 * `script`, which works as a module and as a classic script, so it imports nothing statically. Then a hashed
 * module for each of `parts`, which it imports by `import()`, and one for each that the first of them imports so.
 * `first` names the modules that the parts need from the start.
 */
export async function bundleInParts(script: string, parts: [string, ...string[]], define = {}) {
  const { outputFiles, metafile } = await bundle(parts, {
    define,
    splitting: true,
    entryNames: "shardwake-[name]-[hash]",
    chunkNames: "shardwake-[name]-[hash]",
    plugins: [keptWhole(parts[0])],
  });
  const built = new Map<string, string>();
  const first = new Set<string>();
  for (const [path, { entryPoint = "" }] of Object.entries(metafile.outputs)) {
    if (!parts.some((part) => resolve(part) === resolve(entryPoint))) continue;
    built.set(resolve(entryPoint), `./${basename(path)}`);
    first.add(path);
  }
  for (const path of first)
    for (const imported of metafile.outputs[path]?.imports ?? [])
      if (imported.kind === "import-statement") first.add(imported.path);

  const apart: Plugin = {
    name: "apart",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        const part = built.get(resolve(resolveDir, path));
        return part && kind === "dynamic-import" ? { path: part, external: true } : null;
      }),
  };
  const own = await bundle([script], { define, format: "iife", plugins: [apart] });
  const files: OutputFile[] = [...own.outputFiles, ...outputFiles];
  return { files, first: [...first].map((path) => basename(path)) };
}

const element = "web/src/shardwake.ts";

/** A file that the engine fetches. */
interface Fetched {
  address: string;
  bytes: Buffer;
}

type AllFetched = Record<"wasm" | "lateCode" | "models", Fetched>;

const integrityOf = ({ bytes }: Fetched) => JSON.stringify(`sha256-${hash("sha256", bytes, "base64")}`);

const filesAt = ({ wasm, lateCode, models }: AllFetched) => ({
  WASM_FILE: JSON.stringify(wasm.address),
  WASM_BYTES: String(wasm.bytes.length),
  WASM_HASH: JSON.stringify(hash("sha256", Buffer.concat([wasm.bytes, lateCode.bytes])).slice(0, 16)),
  LATE_CODE_FILE: JSON.stringify(lateCode.address),
  LATE_CODE_INTEGRITY: integrityOf(lateCode),
  MODELS_FILE: JSON.stringify(models.address),
  MODELS_INTEGRITY: integrityOf(models),
});

/** shardwake.js and its modules. */
export const bundleElement = (fetched: AllFetched) =>
  bundleInParts(element, ["web/src/element/game.ts", "web/src/engine/wasm-address.ts"], filesAt(fetched));

/** One script with everything in it, even the files that the engine would fetch. */
export async function bundleWhole(): Promise<string> {
  const inline = (bytes: Buffer) => ({
    address: `data:application/octet-stream;base64,${bytes.toString("base64")}`,
    bytes,
  });
  const { wasm, lateCode, models } = await readFetched();
  return bundleToText(element, {
    define: filesAt({ wasm: inline(wasm), lateCode: inline(lateCode), models: inline(models) }),
  });
}

/** Inside a script element, "</script" would end it and "<!--" would keep it from ending. */
export const scriptElement = (code: string): string =>
  `<script type="module">${code.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

export const inlineScript = async (entry: string, options?: BuildOptions): Promise<string> =>
  scriptElement(await bundleToText(entry, options));

/** index.html with its own script, and `links` and `scripts` in their places. */
export async function indexPage(links: string, scripts: string, server?: string): Promise<string> {
  const own = await inlineScript("web/src/site/index.ts");
  return (await readFile("web/index.html", "utf8"))
    .replace("<shardwake-game standalone", (tag) => (server ? `${tag} server="${server}"` : tag))
    .replace("<!-- site links -->", () => links)
    .replace("<!-- scripts -->", () => own + scripts);
}
