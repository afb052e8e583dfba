// Holds the boards in a worker thread, for remote.ts.
import type { BoardOptions, BoardService } from "./boards.ts";
import { defaultBoardLimits } from "./limits.ts";
import { giveWay } from "./priority.ts";

export type Request = Exclude<keyof BoardService, "limits">;

interface Host {
  open(): Promise<void>;
  ask(request: Request, given: unknown[]): Promise<unknown>;
}

export function openHost(options: Omit<BoardOptions, "clock">): Host {
  giveWay(options.limits?.niceness ?? defaultBoardLimits.niceness);
  let opened: Promise<BoardService> | undefined;

  /** A thread that replaces a dead one opens them anew, and may have to try again. */
  function boards(): Promise<BoardService> {
    opened ??= import("./boards.ts")
      .then(({ Boards }) => Boards.open(options))
      .catch((error) => {
        opened = undefined;
        throw error;
      });
    return opened;
  }

  return {
    open: async () => void (await boards()),
    async ask(request, given) {
      const service = await boards();
      return Reflect.apply(service[request], service, given);
    },
  };
}
