// A worker thread's entry, and the other end of thread.ts. Whatever blocks runs here, off the rooms' event loop.
import { parentPort, workerData } from "node:worker_threads";
import { openSqliteFile } from "./database/sqlite-file.ts";
import { openReferee } from "./referee.ts";

/** In the bundle, this is the server's one file. */
export const workerFile = import.meta.filename;

const roles = { referee: openReferee, sqlite: openSqliteFile };
export type Roles = typeof roles;
export type Role = keyof Roles;

export interface Reply {
  value?: unknown;
  /** A clone of an error would lose its code. */
  error?: { name: string; message: string; code?: string; errcode?: number };
}

if (workerData?.shardwake) {
  const { role, setting } = workerData.shardwake as { role: Role; setting: never };
  const methods = roles[role](setting) as Record<string, (...given: unknown[]) => unknown>;
  parentPort?.on("message", ({ name, given }: { name: string; given: unknown[] }) => {
    let reply: Reply;
    try {
      reply = { value: methods[name]?.(...given) };
    } catch (thrown) {
      const { name, message, code, errcode } = thrown as NonNullable<Reply["error"]>;
      reply = { error: { name, message, code, errcode } };
    }
    parentPort?.postMessage(reply);
  });
}
