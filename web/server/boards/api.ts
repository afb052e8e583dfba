// The boards over HTTP: /api and the short links. docs/boards.md specifies them.
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { nameHeader, type Posted, type Refused } from "../../src/boards/protocol.ts";
import { networkOf, rootOf } from "../address.ts";
import { isWelcome } from "../gate.ts";
import type { Monitor } from "../monitor.ts";
import { pathOf } from "../site.ts";
import { Admission } from "./admission.ts";
import type { BoardService } from "./boards.ts";
import { isDiskFull } from "./database/backend.ts";
import { shortLinkPage } from "./preview.ts";
import { Refusal } from "./refusal.ts";
import { bodyOf, lengthOf, nameOf, pagingOf, playerOf, readerOf, skipBody } from "./requests.ts";
import type { ShownRun } from "./runs.ts";

export interface ApiOptions {
  /** Without them, /api says that there are none. */
  boards?: BoardService;
  /** The folder whose index.html the short links serve. */
  site?: string;
  origins?: string[];
  monitor?: Monitor;
}

const apiPath = /^\/api(\/|$)/;
const shortLinkPath = /^\/r\/([^/]+)$/;

// A request carries its own key and no cookie, so any site may read any answer.
const commonHeaders = new Map([
  ["Access-Control-Allow-Origin", "*"],
  ["Access-Control-Expose-Headers", `Retry-After, ${nameHeader}`],
  ["Cache-Control", "no-store"],
  ["X-Content-Type-Options", "nosniff"],
]);
// A post from another site is let through to be refused, so that its page can say why.
const preflightHeaders = {
  "Access-Control-Allow-Methods": "GET, POST, DELETE",
  "Access-Control-Allow-Headers": "Authorization, Content-Type",
  "Access-Control-Max-Age": "86400",
};

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "Content-Type": type, "Content-Length": Buffer.byteLength(body) }).end(body);
}

const sendJson = (response: ServerResponse, status: number, body: object): void =>
  send(response, status, "application/json; charset=utf-8", JSON.stringify(body));

export class Api {
  readonly #options: ApiOptions;
  readonly #on: { boards: BoardService; admission: Admission } | undefined;

  constructor(options: ApiOptions) {
    const { boards, monitor } = options;
    this.#options = options;
    if (!boards) return;
    const admission = new Admission(boards.limits);
    this.#on = { boards, admission };
    monitor?.watchBoards({ queued: () => admission.queued, storedBytes: () => boards.storedBytes() });
  }

  /** Returns whether the request is one of its own. */
  serve(request: IncomingMessage, response: ServerResponse): boolean {
    const path = pathOf(request);
    const method = request.method === "HEAD" ? "GET" : request.method;
    const run = method === "GET" ? shortLinkPath.exec(path)?.[1] : undefined;
    if (!run && !apiPath.test(path)) return false;
    response.setHeaders(commonHeaders);
    const answer = run
      ? this.#shortLink(run, request, response)
      : this.#route(`${method} ${path}`, request, response);
    answer.catch(async (error) => {
      const { status, reason, message } = this.#refusalFor(error, response);
      if (method === "POST") this.#options.monitor?.posted(reason);
      await skipBody(request);
      sendJson(response, status, { error: reason, message } satisfies Refused);
    });
    return true;
  }

  async #route(route: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === "OPTIONS") return void response.writeHead(204, preflightHeaders).end();
    if (/^GET \/api\/?$/.test(route)) return sendJson(response, 200, { boards: this.#on !== undefined });
    const { boards, admission } = this.#required();
    if (!route.startsWith("GET") && !isWelcome(request, this.#options.origins ?? []))
      throw new Refusal(
        "origin",
        "This server takes no runs from that site. Its operator can add it with --origin.",
      );
    if (route === "POST /api/runs") return sendJson(response, 201, await this.#post(request));

    const [, kind, id = ""] = /^(\w+ \/api\/\w+\/)([^/]+)$/.exec(route) ?? [];
    const { limits } = boards;
    await admission.read(networkOf(request), async () => {
      if (route === "GET /api/boards") {
        sendJson(response, 200, await boards.list(pagingOf(request, limits)));
      } else if (kind === "GET /api/boards/") {
        sendJson(response, 200, await boards.page(id, pagingOf(request, limits), readerOf(request)));
      } else if (kind === "GET /api/runs/") {
        const { name, replay } = await boards.run(id);
        response.setHeader(nameHeader, encodeURIComponent(name));
        response.setHeader("Content-Disposition", `attachment; filename="${id}.swrp"`);
        send(response, 200, "application/octet-stream", replay);
      } else if (kind === "DELETE /api/runs/") {
        await boards.delete(id, playerOf(request));
        this.#options.monitor?.deleted();
        response.writeHead(204).end();
      } else {
        throw new Refusal("not-found", "The API has no such request.");
      }
    });
  }

  async #post(request: IncomingMessage): Promise<Posted> {
    const { boards, admission } = this.#required();
    const [address, player, root] = [networkOf(request), playerOf(request), rootOf(request)];
    const [name, length] = [nameOf(request, boards.limits), lengthOf(request, boards.limits)];
    const { id, result, ranks } = await admission.upload(address, player, length, async () => {
      const replay = await bodyOf(request, length);
      admission.refund(address, length - replay.length);
      return admission.queue(address, () => boards.post(replay, name, player, address));
    });
    this.#options.monitor?.posted("taken");
    return { id, link: `${root}r/${id}`, result, ranks };
  }

  /** Whatever is wrong with the run, the visitor gets the game, which says what. */
  async #shortLink(id: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { site } = this.#options;
    const index = site && (await readFile(join(site, "index.html"), "utf8").catch(() => undefined));
    if (!index) throw new Refusal("not-found", "This server has no site to show a run in.");
    let status = 200;
    let run: ShownRun | undefined;
    try {
      const { boards, admission } = this.#required();
      run = await admission.read(networkOf(request), () => boards.run(id));
    } catch (error) {
      status = this.#refusalFor(error, response).status;
    }
    send(response, status, "text/html; charset=utf-8", shortLinkPage(index, rootOf(request), id, run));
  }

  #required(): { boards: BoardService; admission: Admission } {
    if (!this.#on) throw new Refusal("no-boards", "This server keeps no boards.");
    return this.#on;
  }

  /** Sets the headers that go with it. */
  #refusalFor(error: unknown, response: ServerResponse): Refusal {
    const refusal = error instanceof Refusal ? error : this.#failure(error);
    if (refusal.retryAfter) response.setHeader("Retry-After", refusal.retryAfter);
    if (refusal.status === 401) response.setHeader("WWW-Authenticate", "Bearer");
    return refusal;
  }

  #failure(error: unknown): Refusal {
    this.#options.monitor?.boardsFailed(error as Error);
    return isDiskFull(error)
      ? new Refusal("full", "The server's disk is full.", { retryAfter: 600 })
      : new Refusal("unavailable", "The boards are out of order just now.");
  }
}
