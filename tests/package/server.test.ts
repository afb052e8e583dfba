// The npm package's shardwake-server, from outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { test } from "node:test";
import { codeOf, enter } from "../server/guest.ts";
import { launch } from "../server/process.ts";

test("installed from the tarball, it serves the package's own site and rooms, and needs nothing else", async (t) => {
  const cwd = mkdtempSync(`${tmpdir()}/shardwake `);
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(`${cwd}/package.json`, "{}");
  const tarball = resolve(globSync("build/package/*.tgz")[0]);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd });

  const server = await launch(`${cwd}/node_modules/.bin/shardwake-server`, ["--port", "0"], { cwd });
  t.after(server.stop);
  assert.match(await (await fetch(server.url)).text(), /<shardwake-game server=/);
  assert.ok((await fetch(`${server.url}/shardwake.js`)).ok);
  assert.ok((await enter(server, codeOf(1), "host", "Ann")).id);
});
