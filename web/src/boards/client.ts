// The page's requests to a server's boards. Whatever comes back is checked, since the server is any owner's.

import * as v from "valibot";
import { maxReplayBytes } from "../engine/run-options.ts";
import { Failure } from "../failure.ts";
import { isLabel } from "../messages.ts";
import { type BoardPage, finalRefusals, nameHeader, type Posted } from "./protocol.ts";

/** Verifying may take a while, behind others' runs. */
const milliseconds = { read: 15_000, post: 90_000 };

const token = v.pipe(v.string(), v.regex(/^[\w.-]{1,100}$/));
const date = v.optional(
  v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
);
const entries = v.array(
  v.object({
    place: v.number(),
    name: v.string(),
    score: v.number(),
    run: token,
    own: v.optional(v.literal(true)),
  }),
);
const pageSchema = v.object({
  id: token,
  title: v.optional(v.string()),
  challenge: v.looseObject({ mode: v.string() }),
  assisted: v.boolean(),
  opens: date,
  closes: date,
  entries,
  next: v.optional(v.string()),
  around: v.optional(entries),
});
const postedSchema = v.object({
  id: token,
  link: v.string(),
  result: v.looseObject({}),
  ranks: v.array(v.object({ board: token, place: v.number() })),
});

/** Why the server did not do as it was asked. */
export class Refusal extends Failure {
  /** Asking again will not help. */
  readonly final: boolean;
  readonly retryAfter: number;

  constructor(reason: string, retryAfter = 0) {
    const id = `refused.${reason.replace(/-(.)/, (_, letter: string) => letter.toUpperCase())}`;
    super("board", [isLabel(id) ? id : "refused.unavailable"]);
    this.final = reason === "not-found" || finalRefusals.some((known) => known === reason);
    this.retryAfter = retryAfter;
  }
}

export class Client {
  readonly server: string;

  constructor(server: string) {
    this.server = server;
  }

  /** Undefined if the server cannot be reached. */
  async hasBoards(): Promise<boolean | undefined> {
    const response = await this.#fetch("api").catch(() => undefined);
    if (!response || response.status >= 500) return undefined;
    return (await response.json().catch(() => undefined))?.boards === true;
  }

  /** A player has more than one key after an import, and the entries of each are their own. */
  async board(id: string, keys: string[], after?: string): Promise<BoardPage> {
    const path = `api/boards/${encodeURIComponent(id)}?${new URLSearchParams({ limit: "10", ...(after && { after }) })}`;
    const read = async (key?: string) =>
      (await this.#json(pageSchema, await this.#ask(path, key))) as BoardPage;
    const [first, ...others] = await Promise.all([read(keys[0]), ...keys.slice(1).map(read)]);
    for (const entry of first.entries)
      if (others.some(({ entries }) => entries.some(({ run, own }) => own && run === entry.run)))
        entry.own = true;
    return { ...first, around: [first, ...others].find(({ around }) => around?.length)?.around };
  }

  async run(id: string): Promise<{ name: string; replay: Uint8Array<ArrayBuffer> }> {
    const response = await this.#ask(`api/runs/${encodeURIComponent(id)}`);
    try {
      const replay = new Uint8Array(await response.arrayBuffer()).slice(0, maxReplayBytes + 1);
      return { name: decodeURIComponent(response.headers.get(nameHeader) ?? ""), replay };
    } catch {
      throw new Refusal("unreachable");
    }
  }

  async post(body: Uint8Array<ArrayBuffer>, name: string, key: string): Promise<Posted> {
    return this.#json(
      postedSchema,
      await this.#ask(`api/runs?${new URLSearchParams({ name })}`, key, { method: "POST", body }),
    );
  }

  async remove(id: string, [key, ...others]: string[]): Promise<void> {
    await this.#ask(`api/runs/${encodeURIComponent(id)}`, key, { method: "DELETE" }).catch(
      (refusal: Refusal) => {
        if (others.length === 0 || !refusal.final) throw refusal;
        return this.remove(id, others);
      },
    );
  }

  #fetch(path: string, key?: string, request?: RequestInit): Promise<Response> {
    return fetch(this.server + path, {
      ...request,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      cache: "no-store",
      signal: AbortSignal.timeout(request?.body ? milliseconds.post : milliseconds.read),
    });
  }

  async #ask(path: string, key?: string, request?: RequestInit): Promise<Response> {
    const response = await this.#fetch(path, key, request).catch(() => undefined);
    if (!response) throw new Refusal("unreachable");
    if (response.ok) return response;
    // A proxy's refusal is not JSON.
    const said = (await response.json().catch(() => undefined))?.error;
    // One may answer 404 while the server is down, and a post must outlast that.
    const byStatus = { 404: request ? undefined : "no-boards", 413: "too-large" }[response.status];
    throw new Refusal(String(said ?? byStatus), Number(response.headers.get("Retry-After")) || 0);
  }

  async #json<Schema extends v.GenericSchema>(
    schema: Schema,
    response: Response,
  ): Promise<v.InferOutput<Schema>> {
    const parsed = v.safeParse(schema, await response.json().catch(() => undefined));
    if (!parsed.success) throw new Refusal("unavailable");
    return parsed.output;
  }
}
