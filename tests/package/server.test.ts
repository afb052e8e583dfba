// The npm package's programs and its verifier, from outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { codeOf, enter } from "../server/guest.ts";
import { clientOf } from "../server/poster.ts";
import { launch } from "../server/process.ts";
import { fly } from "../server/replays.ts";

const cwd = mkdtempSync(`${tmpdir()}/shardwake `);
after(() => rmSync(cwd, { recursive: true }));
writeFileSync(`${cwd}/package.json`, '{ "type": "module" }');
const tarball = resolve(globSync("build/package/*.tgz")[0]);
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd });

const run = (command, ...words) => execFileSync(command, words, { cwd, encoding: "utf8" });

async function serve(t, ...flags) {
  const env = { PATH: process.env.PATH };
  const server = await launch(`${cwd}/node_modules/.bin/shardwake-server`, ["--port", "0", ...flags], {
    cwd,
    env,
  });
  t.after(server.stop);
  return server;
}

test("installed from the tarball, it serves the package's own site and rooms, and needs nothing else", async (t) => {
  const server = await serve(t);
  assert.match(await (await fetch(server.url)).text(), /<shardwake-game server=/);
  assert.ok((await fetch(`${server.url}/shardwake.js`)).ok);
  assert.ok((await enter(server, codeOf(1), "host", "Ann")).id);
});

test("the manual's contest takes a run, and its short link has a picture", async (t) => {
  const manual = readFileSync(`${cwd}/node_modules/shardwake/docs/boards.md`, "utf8");
  const [{ opens: _opens, closes: _closes, ...always }] = JSON.parse(/```json\n([^`]+)```/.exec(manual)[1]);
  writeFileSync(`${cwd}/boards.json`, JSON.stringify([always]));
  const client = clientOf((await serve(t, "--database", "boards.sqlite", "--boards", "boards.json")).url);
  const { mode, seed, seconds } = always.challenge;
  const { link, ranks } = await client.taken(
    "Ann",
    fly(`run --mode ${mode} --seed ${seed} --seconds ${seconds}`).replay,
  );
  assert.deepEqual(ranks[0], { board: "weekend", place: 1 });
  const page = await (await fetch(link)).text();
  assert.match(page, /og:title" content="Ann scored/);
  assert.ok((await fetch(/og:image" content="([^"]+)/.exec(page)[1])).ok);
});

test("shardwake-sim and shardwake/verify give the same result, and the same refusal", () => {
  const sim = (...words) =>
    spawnSync("npx", ["--offline", "shardwake-sim", ...words], { cwd, encoding: "utf8" });
  const flown = JSON.parse(
    sim("run", "--mode", "voyage", "--seed", "1", "--seconds", "20", "--record", "run.swrp").stdout,
  );
  writeFileSync(`${cwd}/short.swrp`, readFileSync(`${cwd}/run.swrp`).subarray(0, 40));
  writeFileSync(
    `${cwd}/check.js`,
    `import { readFile } from "node:fs/promises";
    import { verify } from "shardwake/verify";
    console.log(await verify(await readFile(process.argv[2])).then(JSON.stringify, (error) => error.message));`,
  );
  assert.equal(flown.bot, true);
  assert.deepEqual(JSON.parse(run("node", "check.js", "run.swrp")), flown);
  const refused = sim("verify", "short.swrp");
  assert.equal(refused.status, 1);
  assert.ok(refused.stderr.endsWith(`short.swrp: ${run("node", "check.js", "short.swrp")}`), refused.stderr);
});

test("shardwake/verify has types", () => {
  writeFileSync(
    `${cwd}/typed.ts`,
    `import { type Result, verify } from "shardwake/verify";
    const result: Result = await verify(new Uint8Array());
    export const score: number = result.score;
    // @ts-expect-error: it takes bytes, and not a file's name.
    await verify("run.swrp");`,
  );
  run(resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
});
