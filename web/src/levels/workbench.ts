// One level in the editor, with its undo. Each change is kept in the save as it is made.

import { signal } from "@preact/signals";
import { toBase64 } from "../base64.ts";
import { latestRules } from "../engine/run-options.ts";
import type { Engine } from "../engine/types.ts";
import type { SaveStore } from "../saves/store.ts";
import type { Draft, Edit, Handle } from "./edits.ts";
import { type Level, type LevelData, levelOf } from "./level.ts";

const mostUndone = 200;

export const emptyLevel: LevelData = {
  format: "shardwake-level",
  version: 1,
  rules: latestRules,
  title: "",
  par: 1,
  ship: { x: -60, y: 0, heading: 0 },
  pieces: [],
};

export class Workbench {
  readonly id: string;
  /** Its places are not rounded as a file's are, so that turning a shape again and again does not bend it. */
  readonly draft;
  readonly #needs: { engine: Engine; readonly saves: SaveStore };
  #past: Draft[] = [];
  #future: Draft[] = [];

  constructor(needs: { engine: Engine; readonly saves: SaveStore }, id: string, data: LevelData) {
    this.#needs = needs;
    this.id = id;
    this.draft = signal<Draft>({ data, chosen: [] });
  }

  get level(): Level {
    return levelOf(this.#needs.engine, this.draft.value.data);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  choose(chosen: Handle[]): void {
    this.draft.value = { ...this.draft.value, chosen };
  }

  /** A level that has been changed must be cleared again. Throws, and changes nothing, if it would be no level. */
  apply(edit: Edit): void {
    const before = this.draft.value;
    const { data, chosen } = edit(before);
    if (JSON.stringify(data) === JSON.stringify(before.data)) {
      this.choose(chosen);
      return;
    }
    this.#keep({ data: { ...data, best: undefined, hint: undefined }, chosen });
    this.#past = [...this.#past, before].slice(-mostUndone);
    this.#future = [];
  }

  /** The title is no part of the puzzle, so it is outside undo. */
  rename(title: string): void {
    this.#keep({ ...this.draft.value, data: { ...this.draft.value.data, title } });
  }

  /** Takes the score and the hint of the author's try, if it is their best. */
  cleared({ best = 0, hint }: LevelData): void {
    const { data, chosen } = this.draft.value;
    if (best > (data.best ?? 0)) this.#keep({ data: { ...data, best, hint }, chosen });
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Draft[], to: Draft[]): void {
    const [draft, now] = [from.pop(), this.draft.value];
    if (!draft) return;
    to.push(now);
    this.#keep({ ...draft, data: { ...draft.data, title: now.data.title } });
  }

  #keep(draft: Draft): void {
    const { packed } = levelOf(this.#needs.engine, draft.data);
    this.#needs.saves.keepLevel({ id: this.id, base64: toBase64(packed), own: true });
    this.draft.value = draft;
  }
}
