// A worker thread's entry, and the other end of thread.ts. Whatever blocks runs here, off the rooms' event loop.
import { parentPort, workerData } from "node:worker_threads";
import { openSqliteFile } from "./database/sqlite-file.ts";
import { openHost } from "./host.ts";
import { openReferee } from "./referee.ts";
import { Refusal } from "./refusal.ts";

/** In the bundle, this is the server's one file. */
export const workerFile = import.meta.filename;

const roles = { host: openHost, referee: openReferee, sqlite: openSqliteFile };
export type Roles = typeof roles;
export type Role = keyof Roles;

interface Call {
  id: number;
  name: string;
  given: unknown[];
}

export interface Reply {
  id: number;
  value?: unknown;
  refusal?: Refusal;
  /** A clone of an error would lose its code. */
  error?: { name: string; message: string; code?: string; errcode?: number };
}

function failure(thrown: unknown): Partial<Reply> {
  if (thrown instanceof Refusal) return { refusal: thrown };
  const { name, message, code, errcode } = thrown as NonNullable<Reply["error"]>;
  return { error: { name, message, code, errcode } };
}

if (workerData?.shardwake) {
  const { role, setting } = workerData.shardwake as { role: Role; setting: never };
  const methods: object = roles[role](setting);
  parentPort?.on("message", async ({ id, name, given }: Call) => {
    try {
      parentPort?.postMessage({ id, value: await Reflect.get(methods, name)(...given) });
    } catch (thrown) {
      parentPort?.postMessage({ id, ...failure(thrown) });
    }
  });
}
