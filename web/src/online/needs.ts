import type { Engine, HostAttributes } from "../engine/types.ts";
import type { Translator } from "../messages.ts";
import type { Runs } from "../runs/runs.ts";
import type { SaveStore } from "../saves/store.ts";

/** What online play uses of the game around it. */
export interface Needs {
  readonly engine: Engine;
  readonly attributes: HostAttributes;
  readonly saves: SaveStore;
  readonly runs: Runs;
  readonly host: Element;
  readonly signal: AbortSignal;
  readonly t: Translator;
  say(text: string): void;
  reportError(error: Error): void;
  /** In a room, the title is its lobby. */
  showTitle(): void;
}
