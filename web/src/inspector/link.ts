// The inspector's calls into the engine.
import type { Calls, Entity, Topic } from "../engine/bridge.ts";
import type { Engine } from "../engine/types.ts";
import type { Listings } from "./model.ts";

/** From an id such as "12v3". The empty id is nobody. */
function entityOf(id: string): Entity {
  const [index = 0, generation = 0] = id.split("v").map(Number);
  return { index, generation };
}

export class Link {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Does nothing once the engine has closed. */
  call<Result>(action: (module: Calls) => Result): Result | undefined {
    return this.#engine.withModule(action);
  }

  list<Asked extends Topic>(topic: Asked, table = 0, first = 0, count = 0): Listings[Asked] {
    return JSON.parse(this.call((module) => module.inspectorList(topic, table, first, count)) ?? "");
  }

  select(id: string): void {
    this.call((module) => module.inspectorSelect(entityOf(id)));
  }

  /** Sets a field of an entity or, with the empty id, of a resource. Returns why it could not, or "". */
  edit(id: string, path: string, value: number): string {
    return this.call((module) => module.inspectorEdit(entityOf(id), path, value)) ?? "";
  }
}
