#!/usr/bin/env node
// shardwake-server. Its bundle is one file, which is also its worker threads' entry.
import { isMainThread } from "node:worker_threads";

if (isMainThread) await import("./serve.ts");
else await import("./boards/worker.ts");
