// A player's last match, stored against a reload or a killed tab. It is in localStorage, since a closing page must
// write it at once, and under the member's token, since two tabs are two players.
import * as v from "valibot";
import { latestRules } from "../engine/run-options.ts";
import { entrySchema, parsed, verdictSchema } from "./note.ts";
import { matchSchema, whole } from "./plan.ts";
import { matchShelf, storedMatches } from "./stored.ts";

const versions = { version: 1, rules: latestRules };

const keptSchema = v.object({
  plan: matchSchema,
  seat: whole(),
  /** By seat. */
  names: v.array(v.string()),
  /** The player is in it until it ends or they quit. */
  standing: v.picklist(["flying", "quit", "ended"]),
  /** The tick from which the player has flown on alone, unranked. */
  aloneFrom: v.optional(whole()),
  verdict: v.optional(verdictSchema),
  /** These four are the engine's. The inputs are in base 64. */
  epoch: whole(0x7fffffff),
  members: whole(0b1111),
  entry: entrySchema,
  inputs: v.string(),
});
const recordSchema = v.pipe(
  v.object({ ...keptSchema.entries, version: v.literal(versions.version), rules: v.literal(versions.rules) }),
  v.check(({ seat, plan }) => seat < plan.members.length),
);

export type KeptMatch = v.InferOutput<typeof keptSchema>;

export class MatchKeeper {
  /** It is held here too, so where storage is refused only a reload loses it. */
  match: KeptMatch | undefined;
  /** Tells other tabs that they may take the seat at once. */
  closed = false;
  /** Another tab has the seat, and the record with it. */
  released = false;

  readonly #key: string;
  readonly #owner: { code: string; token: string };

  constructor(storageKey: string, code: string, token: string) {
    this.#key = `${storageKey}#match-${token}`;
    this.#owner = { code, token };
    for (const { key, expired } of storedMatches(storageKey)) if (expired) matchShelf.remove(key);
    this.match = parsed(recordSchema, matchShelf.get(this.#key));
    if (!this.match) matchShelf.remove(this.#key);
  }

  keep(match: KeptMatch): void {
    if (this.released) return;
    this.match = match;
    const record = { ...match, ...this.#owner, ...versions, at: Date.now(), closed: this.closed };
    // An older record must not stay, since it may say that this player can carry the match on.
    if (!matchShelf.setIfSpare(this.#key, JSON.stringify(record))) matchShelf.remove(this.#key);
  }
}
