// A client of the boards, as small as a test needs, and a server for it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Boards } from "../../web/server/boards/boards.ts";
import { Monitor } from "../../web/server/monitor.ts";
import { startServer } from "../../web/server/server.ts";
import { naming } from "./databases.ts";
import { runServer } from "./process.ts";

export const keyOf = (who) => Buffer.from(who).toString("hex").padEnd(32, "0");

export function clientOf(url) {
  async function ask(method, path, { who, body, headers } = {}) {
    const response = await fetch(url + path, {
      method,
      body,
      duplex: "half",
      headers: { ...(who && { Authorization: `Bearer ${keyOf(who)}` }), ...headers },
    });
    const json = response.headers.get("Content-Type")?.startsWith("application/json");
    const content = json ? await response.json() : { bytes: Buffer.from(await response.arrayBuffer()) };
    return { ...content, status: response.status, headers: response.headers };
  }
  const post = (who, body, { name = who, headers } = {}) =>
    ask("POST", `/api/runs?name=${encodeURIComponent(name)}`, { who, body, headers });
  return {
    url,
    ask,
    post,
    get: (path, who) => ask("GET", path, { who }),
    /** A post that must succeed. */
    async taken(...request) {
      const answer = await post(...request);
      assert.equal(answer.status, 201, answer.message);
      return answer;
    },
    names: async (board) => (await ask("GET", `/api/boards/${board}`)).entries.map(({ name }) => name),
  };
}

export function temporaryFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/shardwake-boards-`);
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** In this process. `contests` is the content of a --boards file, and `setTime` moves its calendar. */
export async function openBoards(
  t,
  database,
  { contests, limits, time = "2026-12-12T12:00Z", ...options } = {},
) {
  const file = contests && `${temporaryFolder(t)}/boards.json`;
  if (file) writeFileSync(file, JSON.stringify(contests));
  // On a busy machine, a worker that gives way would make the tests crawl.
  const own = { niceness: 0, workers: 1, ...limits };
  const boards = await Boards.open({ database, file, limits: own, clock: () => Date.parse(time) });
  const log = [];
  const write = (details, msg) => log.push({ ...details, msg });
  const monitor = new Monitor({ info: write, error: write });
  const server = await startServer((_request, response) => response.end(), { boards, monitor, ...options });
  async function close() {
    server.close();
    await boards.close();
  }
  t.after(close);
  const setTime = (text) => {
    time = text;
  };
  return { ...clientOf(server.url), setTime, close, log, metrics: () => monitor.registry.metrics() };
}

/** The built program. */
export async function runBoards(t, database, ...more) {
  const { flags, env } = naming(database);
  const server = await runServer([...flags, ...more], [], [], env);
  t.after(server.stop);
  return { ...server, ...clientOf(server.url) };
}
