// Calls into a worker thread, which starts when it is first needed and is replaced if it dies.
import { Worker } from "node:worker_threads";
import { Refusal } from "./refusal.ts";
import { type Reply, type Role, type Roles, workerFile } from "./worker.ts";

type Methods<R extends Role> = ReturnType<Roles[R]>;
// biome-ignore lint/suspicious/noExplicitAny: it only picks a function's type apart.
type Method<T> = Extract<T, (...given: any[]) => unknown>;

interface Running {
  worker: Worker;
  callers: Map<number, Caller>;
}

interface Caller {
  resolve(value: never): void;
  reject(error: unknown): void;
}

export class Thread<R extends Role> {
  readonly #data: { role: R; setting: Parameters<Roles[R]>[0] };
  #running: Running | undefined;
  #calls = 0;

  constructor(role: R, setting: Parameters<Roles[R]>[0]) {
    this.#data = { role, setting };
  }

  call<Name extends keyof Methods<R>>(
    name: Name,
    ...given: Parameters<Method<Methods<R>[Name]>>
  ): Promise<Awaited<ReturnType<Method<Methods<R>[Name]>>>> {
    return new Promise((resolve, reject) => {
      this.#running ??= this.#start();
      const id = this.#calls++;
      this.#running.worker.postMessage({ id, name, given });
      this.#running.callers.set(id, { resolve, reject });
      this.#running.worker.ref();
    });
  }

  /** Calls under way reject with `cause`. A later call starts afresh. */
  async stop(cause: unknown = new Error("The worker was stopped.")): Promise<void> {
    const running = this.#running;
    if (!running) return;
    this.#running = undefined;
    for (const caller of running.callers.values()) caller.reject(cause);
    running.callers.clear();
    await running.worker.terminate();
  }

  #start(): Running {
    const worker = new Worker(workerFile, {
      workerData: { shardwake: this.#data },
      execArgv: ["--disable-warning=ExperimentalWarning"], // Of node:sqlite, which would break up the log.
    });
    const running: Running = { worker, callers: new Map() };
    const lose = (cause: unknown) => this.#running === running && void this.stop(cause);
    worker.on("error", lose).on("exit", () => lose(new Error("The worker ended.")));
    worker.on("message", ({ id, value, refusal, error }: Reply) => {
      const caller = running.callers.get(id);
      running.callers.delete(id);
      if (caller && running.callers.size === 0) worker.unref();
      if (refusal) caller?.reject(new Refusal(refusal.reason, refusal.message, refusal));
      else if (error) caller?.reject(Object.assign(new Error(), error));
      else caller?.resolve(value as never);
    });
    return running;
  }
}
