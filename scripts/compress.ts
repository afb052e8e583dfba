// Writes Brotli and gzip copies of the built files, for shardwake-server and any host that can serve such copies.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";

/** Pages get none: an owner may edit one, and its copies would then be served in its place. */
export async function compressSite(folder: string): Promise<void> {
  const files = (await readdir(folder)).filter((name) =>
    /^shardwake.*\.(js|wasm|bin)$|^licences\.txt$/.test(name),
  );
  await Promise.all(
    files.map(async (name) => {
      const content = await readFile(`${folder}/${name}`);
      await writeFile(`${folder}/${name}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${folder}/${name}.gz`, gzipSync(content, { level: 9 }));
    }),
  );
}
