// The boards as the programs run them: in a thread of their own, so that a post costs the rooms' event loop two
// messages, and not its dozens of queries.
import type { BoardOptions, BoardService } from "./boards.ts";
import type { Request } from "./host.ts";
import { defaultBoardLimits } from "./limits.ts";
import { Thread } from "./thread.ts";

/** Rejects with words for the operator. */
export async function openRemoteBoards(options: Omit<BoardOptions, "clock">): Promise<BoardService> {
  const thread = new Thread("host", options);
  const remote =
    (request: Request) =>
    (...given: unknown[]) =>
      thread.call("ask", request, given) as Promise<never>;
  await thread.call("open");
  return {
    limits: { ...defaultBoardLimits, ...options.limits },
    post: remote("post"),
    run: remote("run"),
    delete: remote("delete"),
    page: remote("page"),
    list: remote("list"),
    storedBytes: remote("storedBytes"),
    close: () => remote("close")().finally(() => thread.stop()),
  };
}
