// The inspector's calls into the engine, which src/app/web/inspector.cpp exports.
import type { Module } from "../engine/module.ts";
import type { Engine } from "../engine/types.ts";
import type { Listings } from "./model.ts";

interface Exports {
  _sw_inspector_open(open: boolean): void;
  _sw_inspector_list(topic: number, table: number, first: number, count: number): number;
  _sw_inspector_run(running: boolean): void;
  _sw_inspector_step(forwards: boolean): void;
  _sw_inspector_switch(system: number, enabled: boolean): void;
  _sw_inspector_edit(index: number, generation: number, value: number): number;
  _sw_inspector_select(index: number, generation: number): void;
  _sw_inspector_pick(x: number, y: number): void;
  _sw_inspector_show_colliders(show: boolean): void;
}

const topics: (keyof Listings)[] = [
  "status",
  "frameTimes",
  "archetypes",
  "rows",
  "selected",
  "resources",
  "families",
  "systems",
];

/** "12v3" as its index and generation. The empty id is nobody. */
function parts(id: string): [number, number] {
  const [index = 0, generation = 0] = id.split("v").map(Number);
  return [index, generation];
}

export class Link {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Does nothing once the engine has closed. */
  call(action: (exports: Exports & Module) => void, bytes?: Uint8Array): void {
    this.#engine.withModule((module) => action(module as Exports & Module), bytes);
  }

  list<Topic extends keyof Listings>(topic: Topic, table = 0, first = 0, count = 0): Listings[Topic] {
    let text = "";
    this.call((module) => {
      text = module.UTF8ToString(module._sw_inspector_list(topics.indexOf(topic), table, first, count));
    });
    return JSON.parse(text);
  }

  select(id: string): void {
    this.call((module) => module._sw_inspector_select(...parts(id)));
  }

  /** Sets a field of an entity or, with the empty id, of a resource. Returns why it could not, or "". */
  edit(id: string, path: string, value: number): string {
    let refusal = "";
    this.call((module) => {
      refusal = module.UTF8ToString(module._sw_inspector_edit(...parts(id), value));
    }, new TextEncoder().encode(path));
    return refusal;
  }
}
